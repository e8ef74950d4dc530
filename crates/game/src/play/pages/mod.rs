//! The menus that every puzzle has.

mod help;
mod home;
mod pause;
pub(crate) mod picker;
mod records;

use bevy::prelude::*;

use super::Playable;

pub(super) fn plugin<P: Playable>(app: &mut App) {
    app.add_plugins((
        help::plugin::<P>,
        home::plugin::<P>,
        pause::plugin::<P>,
        picker::plugin::<P>,
        records::plugin::<P>,
    ));
}

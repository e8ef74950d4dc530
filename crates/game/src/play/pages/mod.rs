//! The menus that every puzzle has.

mod games;
mod help;
mod home;
mod pause;
mod records;
pub(super) mod title;

use bevy::prelude::*;

use super::playable::Playable;

pub(super) fn plugin<P: Playable>(app: &mut App) {
    app.add_plugins((games::plugin::<P>, help::plugin::<P>, home::plugin::<P>))
        .add_plugins((pause::plugin::<P>, records::plugin::<P>));
}

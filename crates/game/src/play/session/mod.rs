//! The game in play: its moves, its clock, and its place on the stage.

pub(crate) mod clock;
pub(crate) mod controls;
pub(crate) mod cursor;
pub(crate) mod messages;
pub(crate) mod moves;
pub(crate) mod origin;
pub(crate) mod shown;
pub(crate) mod state;
pub(crate) mod version;
mod view;

use bevy::prelude::*;

use crate::play::board::playable::Playable;

pub(super) fn plugin<P: Playable>(app: &mut App) {
    app.add_plugins((shown::plugin::<P>, moves::plugin::<P>, clock::plugin::<P>))
        .add_plugins((view::plugin::<P>, cursor::plugin::<P>));
}

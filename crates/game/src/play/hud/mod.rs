//! What stands around the board: the panel, the ending, the pause menu and speech.

mod celebration;
mod ending;
mod panel;
mod pause;
pub(crate) mod scoreboard;
pub(crate) mod speech;
mod splits;
mod tally;

use bevy::prelude::*;

use crate::play::board::playable::Playable;

pub(super) fn plugin<P: Playable>(app: &mut App) {
    app.add_plugins((celebration::plugin::<P>, scoreboard::plugin::<P>, panel::plugin::<P>))
        .add_plugins((pause::plugin::<P>, speech::plugin::<P>, splits::plugin::<P>));
}

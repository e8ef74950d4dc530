//! The screens without a board that every puzzle has.

pub(crate) mod career;
mod help;
mod home;
mod next_game;
mod title;
mod transfer;
mod unfinished;

use bevy::prelude::*;

use super::board::playable::Playable;

pub(super) fn shared_plugin(app: &mut App) {
    app.add_plugins((title::plugin, transfer::plugin));
}

pub(super) fn plugin<P: Playable>(app: &mut App) {
    app.add_plugins((title::puzzle_plugin::<P>, home::plugin::<P>, help::plugin::<P>))
        .add_plugins((unfinished::plugin::<P>, career::plugin::<P>));
}

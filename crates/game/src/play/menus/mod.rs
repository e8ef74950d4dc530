//! The screens without a board that every puzzle has.

mod help;
mod home;
pub(crate) mod past_games;
mod records;
mod statistics;
mod title;
mod transfer;
mod unfinished;

use bevy::prelude::*;

use crate::play::board::playable::Playable;

pub(super) fn shared_plugin(app: &mut App) {
    app.add_plugins((title::plugin, transfer::plugin));
}

pub(super) fn plugin<P: Playable>(app: &mut App) {
    app.add_plugins((
        title::puzzle_plugin::<P>,
        home::plugin::<P>,
        help::plugin::<P>,
        unfinished::plugin::<P>,
    ))
    .add_plugins((records::plugin::<P>, statistics::plugin::<P>, past_games::plugin::<P>));
}

//! The Progress door: the player's trend, games, records and achievements.

mod achievements;
mod chart;
pub(crate) mod games;
mod kinds;
pub(crate) mod overview;
mod records;
mod spreadsheet;
mod tabs;
mod trend;

use bevy::prelude::*;

use crate::play::board::playable::Playable;

pub(super) fn plugin<P: Playable>(app: &mut App) {
    app.add_plugins((
        overview::plugin::<P>,
        games::plugin::<P>,
        records::plugin::<P>,
        achievements::plugin::<P>,
    ));
}

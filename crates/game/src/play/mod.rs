//! All that a game of any puzzle needs, and then the parts that a puzzle may ask for.

pub(crate) mod arrivals;
pub(crate) mod catalogue;
mod celebration;
mod clock;
pub(crate) mod conditions;
pub(crate) mod controls;
pub(crate) mod cursor;
pub(crate) mod dealer;
mod ending;
pub(crate) mod moves;
mod own_data;
mod pages;
mod panel;
pub(crate) mod parcels;
pub(crate) mod playable;
pub(crate) mod puzzle_plugin;
pub(crate) mod records;
pub(crate) mod registry;
pub(crate) mod saves;
pub(crate) mod scoreboard;
pub(crate) mod session;
pub(crate) mod stage;
pub(crate) mod starting;
mod transfer;
mod view;

pub(crate) mod campaign;
pub(crate) mod coach;
pub(crate) mod daily;
pub(crate) mod editor;
pub(crate) mod lessons;
pub(crate) mod levels;
mod loan;
pub(crate) mod practice;
pub(crate) mod review;
pub(crate) mod sharing;
mod speech;
pub(crate) mod statistics;
mod tally;
pub(crate) mod training;

use bevy::prelude::*;

use self::registry::Puzzles;

/// What all puzzles share. Each adds the rest for itself, as a `PuzzlePlugin`.
pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Puzzles>().add_plugins((
        stage::plugin,
        arrivals::plugin,
        pages::title::plugin,
        transfer::dialog::plugin,
    ));
}

//! All that a game of any puzzle needs. Each folder uses only those before it.

// What every puzzle has.
pub(crate) mod board;

pub(crate) mod session;

pub(crate) mod progress;

pub(crate) mod games;

pub(crate) mod hud;

pub(crate) mod menus;

// What a puzzle may ask for.
pub(crate) mod library;

pub(crate) mod learn;

pub(crate) mod puzzle_plugin;

use bevy::prelude::*;

use self::board::registry::Puzzles;

/// What all puzzles share. Each adds the rest for itself, as a `PuzzlePlugin`.
pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Puzzles>().add_plugins((
        board::stage::plugin,
        progress::shared_plugin,
        menus::shared_plugin,
        library::opening::plugin,
    ));
}

//! Klotski (华容道).

mod cast;
pub(crate) mod controls;
mod draft;
mod draft_file;
pub(crate) mod drag;
mod entry;
mod figure;
mod lift;
mod look;
mod marks;
mod parts;
pub(crate) mod pieces;
mod playable;
mod rack;
mod scoreboard;
mod setup;
mod slips;
mod speech;
pub(crate) mod view;

use crate::prelude::*;
use bevy::prelude::*;
use puzzle_core::klotski::Game;

/// Adds Klotski to the game. Give it to [`run`](crate::run), or add it beside [`ShellPlugin`](crate::ShellPlugin).
pub struct KlotskiPlugin;

static LEVELS: include_dir::Dir =
    include_dir::include_dir!("$CARGO_MANIFEST_DIR/../../levels/klotski");

static ART: include_dir::Dir =
    include_dir::include_dir!("$CARGO_MANIFEST_DIR/../../assets/art/klotski");

impl Plugin for KlotskiPlugin {
    fn build(&self, app: &mut App) {
        let puzzle = PuzzlePlugin::<Game>::default()
            .with_levels(LEVELS.files().map(|file| (file.path(), file.contents())))
            .with_daily()
            .with_review()
            .with_lessons()
            .with_training()
            .with_entering()
            .with_editor();
        let puzzle = ART.files().fold(puzzle, |puzzle, file| {
            puzzle.with_art(&file.path().to_string_lossy(), file.contents())
        });
        app.add_plugins(puzzle).add_plugins((
            controls::plugin,
            view::plugin,
            lift::plugin,
            marks::plugin,
            scoreboard::plugin,
            setup::plugin,
        ));
    }
}

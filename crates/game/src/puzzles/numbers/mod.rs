//! Numbers (数字华容道).

pub(crate) mod controls;
mod entry;
mod look;
mod marks;
mod parts;
pub(crate) mod playable;
mod scoreboard;
mod setup;
mod speech;

pub(crate) mod view;

use bevy::prelude::*;
use puzzle_core::numbers::Game;

use crate::prelude::*;

/// Adds Numbers to the game. Give it to [`run`](crate::run), or add it beside [`ShellPlugin`](crate::ShellPlugin).
pub struct NumbersPlugin;

static LEVELS: include_dir::Dir =
    include_dir::include_dir!("$CARGO_MANIFEST_DIR/../../levels/numbers");

impl Plugin for NumbersPlugin {
    fn build(&self, app: &mut App) {
        let puzzle = PuzzlePlugin::<Game>::default()
            .with_art("pond.svg", include_bytes!("../../../../../assets/art/numbers/pond.svg"))
            .with_art("tiles.svg", include_bytes!("../../../../../assets/art/numbers/tiles.svg"))
            .with_levels(LEVELS.files().map(|file| (file.path(), file.contents())))
            .with_daily()
            .with_feats()
            .with_review()
            .with_lessons()
            .with_training()
            .with_entering();
        app.add_plugins(puzzle).add_plugins((
            controls::plugin,
            view::plugin,
            marks::plugin,
            scoreboard::plugin,
            setup::plugin,
        ));
    }
}

//! Klotski (华容道).

mod cast;
pub(crate) mod controls;
mod draft;
mod draft_file;
pub(crate) mod drag;
mod look;
mod marks;
mod playable;
mod scoreboard;
mod setup;
pub(crate) mod view;

use bevy::prelude::*;
use puzzle_core::klotski::Game;

/// Adds Klotski to the game. Give it to [`run`](crate::run).
pub struct KlotskiPlugin;

impl Plugin for KlotskiPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins(crate::play::plugin::<Game>).add_plugins((
            controls::plugin,
            view::plugin,
            marks::plugin,
            scoreboard::plugin,
            setup::plugin,
        ));
    }
}

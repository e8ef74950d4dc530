//! Star Pop (消灭星星).

mod controls;
mod draft;
mod draft_file;
mod effects;
mod look;
mod marks;
pub(crate) mod modes;
mod playable;
mod scoreboard;
mod setup;
mod stored_rules;
pub(crate) mod view;

use bevy::prelude::*;
use puzzle_core::star_pop::Game;

/// Adds Star Pop to the game. Give it to [`run`](crate::run).
pub struct StarPopPlugin;

impl Plugin for StarPopPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins(crate::play::plugin::<Game>).add_plugins((
            controls::plugin,
            view::plugin,
            effects::plugin,
            marks::plugin,
            scoreboard::plugin,
            setup::plugin,
        ));
    }
}

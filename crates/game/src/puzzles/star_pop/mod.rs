//! Star Pop (消灭星星).

mod controls;
mod draft;
mod draft_file;
mod effects;
mod look;
mod marks;
pub(crate) mod modes;
mod parts;
mod playable;
mod scoreboard;
mod setup;
mod stored_rules;
pub(crate) mod view;

use crate::prelude::*;
use bevy::prelude::*;
use puzzle_core::star_pop::Game;

/// Adds Star Pop to the game. Give it to [`run`](crate::run), or add it beside [`ShellPlugin`](crate::ShellPlugin).
pub struct StarPopPlugin;

static LEVELS: include_dir::Dir =
    include_dir::include_dir!("$CARGO_MANIFEST_DIR/../../levels/star-pop");

impl Plugin for StarPopPlugin {
    fn build(&self, app: &mut App) {
        // The campaign's packs, whose names begin with 0, have tiles that the view cannot draw.
        let plain_packs =
            LEVELS.files().filter(|file| !file.path().to_string_lossy().starts_with('0'));
        let puzzle = PuzzlePlugin::<Game>::default()
            .with_words(
                Language::English,
                include_str!("../../../../../assets/locales/en/star-pop.ftl"),
            )
            .with_words(
                Language::Chinese,
                include_str!("../../../../../assets/locales/zh-CN/star-pop.ftl"),
            )
            .with_levels(plain_packs.map(|file| (file.path(), file.contents())))
            .with_daily()
            .with_review()
            .with_editor();
        app.add_plugins(puzzle).add_plugins((
            controls::plugin,
            view::plugin,
            effects::plugin,
            marks::plugin,
            scoreboard::plugin,
            setup::plugin,
        ));
    }
}

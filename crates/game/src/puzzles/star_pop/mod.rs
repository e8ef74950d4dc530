//! Star Pop (消灭星星).

pub(crate) mod chapters;
mod controls;
mod draft;
mod draft_file;
mod draft_mission;
mod effects;
mod entry;
mod feats;
mod finale;
mod fireworks;
mod look;
pub(crate) mod map;
mod marks;
mod milestones;
mod mission;
mod mission_card;
pub(crate) mod modes;
mod parts;
mod playable;
mod preview;
mod rescue;
mod scoreboard;
mod setup;
mod speech;
mod sprinkle;
mod stored_rules;
mod timeline;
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
        let puzzle = PuzzlePlugin::<Game>::default()
            .with_levels(LEVELS.files().map(|file| (file.path(), file.contents())))
            .with_art("tiles.svg", include_bytes!("../../../../../assets/art/star-pop/tiles.svg"))
            .with_art("icons.svg", include_bytes!("../../../../../assets/art/star-pop/icons.svg"))
            .with_art("scenes.svg", include_bytes!("../../../../../assets/art/star-pop/scenes.svg"))
            .with_art(
                "constellations.svg",
                include_bytes!("../../../../../assets/art/star-pop/constellations.svg"),
            )
            .with_feats()
            .with_daily()
            .with_review()
            .with_lessons()
            .with_training()
            .with_entering()
            .with_editor();
        app.add_plugins(puzzle).add_plugins((
            controls::plugin,
            view::plugin,
            effects::plugin,
            marks::plugin,
            scoreboard::plugin,
            setup::plugin,
        ));
        app.add_plugins((preview::plugin, finale::plugin, milestones::plugin)).add_plugins((
            chapters::plugin,
            map::plugin,
            rescue::plugin,
        ));
    }
}

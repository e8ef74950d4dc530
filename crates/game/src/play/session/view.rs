//! Puts a game on the stage, and again whenever the stage has been cleared.

use bevy::prelude::*;
use bevy_tweening::TweenAnim;

use super::messages::GameChanged;
use super::shown::Play;
use crate::interface::art::outline;
use crate::interface::debug::DebugOverlay;
use crate::interface::geometry::{centre, extent};
use crate::interface::theme::Role;
use crate::platform::schedule::{Respond, Step};
use crate::play::board::conditions::game_is_shown;
use crate::play::board::playable::Playable;
use crate::play::board::stage::{Overlay, Stage, Staging, clear_stage, depth};

pub(super) fn plugin<P: Playable>(app: &mut App) {
    let game_replaced = |mut changes: MessageReader<GameChanged<P>>| {
        changes
            .read()
            .filter(|change| matches!(change, GameChanged::Began | GameChanged::Jumped))
            .count()
            > 0
    };
    app.add_systems(Respond, clear_stage.in_set(Step::Follow).run_if(game_replaced)).add_systems(
        Update,
        (build::<P>.in_set(Staging::Build), show_logical_grid::<P>.in_set(Staging::Mark))
            .run_if(game_is_shown::<P>),
    );
    app.add_systems(Last, log_rest::<P>.run_if(game_is_shown::<P>));
}

/// For tests that play in a real window, which must aim at tiles where they are drawn.
fn log_rest<P: Playable>(
    play: Res<Play<P>>,
    tweens: Query<(), With<TweenAnim>>,
    mut logged: Local<usize>,
) {
    let moves = play.game.moves().len();
    if tweens.is_empty() && std::mem::replace(&mut *logged, moves) != moves {
        debug!(target: "view", "at rest after {moves} moves");
    }
}

fn build<P: Playable>(play: Res<Play<P>>, mut stage: Stage) {
    if stage.root().is_none() {
        let root = stage.renew(play.geometry(&stage.layout));
        play.game.spawn(&mut stage, root);
    }
}

/// The core board's own idea of each cell, over the view of it.
fn show_logical_grid<P: Playable>(
    play: Res<Play<P>>,
    debug: Res<DebugOverlay>,
    mut overlay: Local<Overlay<Vec<String>>>,
    mut stage: Stage,
) {
    let size = play.game.size();
    let labels = size
        .cells()
        .filter(|_| debug.is_on)
        .map(|cell| format!("{cell} {}", play.game.cell_label(cell)));
    overlay.show(&mut stage, labels.collect(), |stage, root, labels| {
        if labels.is_empty() {
            return Vec::new();
        }
        let area = Rect::from_corners(Vec2::ZERO, extent(size));
        let sprite = stage.sprite(root, labels, area, |canvas| {
            for (cell, label) in size.cells().zip(labels) {
                let square = outline([cell], 0.0, 0.0);
                canvas.fill(&square, canvas.colour(Role::Well).with_alpha(0.88));
                canvas.stroke(&square, 0.02, canvas.colour(Role::Good));
                canvas.label(label, centre(cell), 0.22, 0.8, canvas.colour(Role::Text));
            }
        });
        vec![stage.place(root, Vec2::ZERO, depth::DEBUG, sprite).id()]
    });
}

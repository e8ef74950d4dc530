//! Draws what the coach is speaking of: a ring round each thing, and dashes where it is going.

use bevy::prelude::*;
use puzzle_core::teaching::Mark;

use super::coachable::Coachable;
use super::hints::Suggestion;
use crate::interface::art::{Canvas, outline};
use crate::interface::geometry::centre;
use crate::interface::theme::rgb;
use crate::play::board::conditions::game_is_shown;
use crate::play::board::stage::{Overlay, Stage, Staging, depth};

/// Told apart from the gold of a hinted move, on any board and in either theme.
const INK: Color = rgb(0x7df0ff);
const SHADOW: Color = Color::srgba(0.0, 0.05, 0.12, 0.85);

pub(super) fn plugin<P: Coachable>(app: &mut App) {
    app.add_systems(Update, show::<P>.in_set(Staging::Mark).run_if(game_is_shown::<P>));
}

fn show<P: Coachable>(
    suggestion: Res<Suggestion<P>>,
    mut overlay: Local<Overlay<Vec<Mark>>>,
    mut stage: Stage,
) {
    overlay.show(&mut stage, suggestion.1.clone(), |stage, root, marks| {
        let spawn = |mark: &Mark| {
            let squares = mark
                .cells
                .iter()
                .chain(&mark.to)
                .map(|&cell| Rect::from_center_size(centre(cell), Vec2::splat(1.2)));
            let sprite =
                stage.sprite(root, mark, squares.reduce(|all, it| all.union(it))?, |canvas| {
                    paint_mark(canvas, mark)
                });
            Some(
                stage.place(root, Vec2::ZERO, depth::MARKS - 1.0, (Name::new("Mark"), sprite)).id(),
            )
        };
        marks.iter().filter_map(spawn).collect()
    });
}

/// In board space.
pub(crate) fn paint_mark(canvas: &mut Canvas, Mark { cells, to, .. }: &Mark) {
    let ring = outline(cells.iter().copied(), 0.03, 0.15);
    canvas.stroke(&ring, 0.1, SHADOW);
    canvas.stroke(&ring, 0.055, INK);
    if to.is_empty() || cells.is_empty() {
        return;
    }
    let place = outline(to.iter().copied(), 0.11, 0.12);
    canvas.fill(&place, INK.with_alpha(0.1));
    canvas.stroke(&place, 0.07, SHADOW.with_alpha(0.55));
    canvas.dashes(&place, 0.04, INK);
    let [from, to] = [cells, to]
        .map(|cells| cells.iter().copied().map(centre).sum::<Vec2>() / cells.len() as f32);
    let way = [from + (to - from).clamp_length_max(0.32), to];
    canvas.arrow(&way, 0.12, 0.085, SHADOW);
    canvas.arrow(&way, 0.12, 0.045, INK);
}

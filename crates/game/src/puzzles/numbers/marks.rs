//! What is drawn over the tiles: the hint, and the sparkle of a finished row.

use std::f32::consts::PI;

use bevy::prelude::*;
use puzzle_core::numbers::{Board, Game};
use puzzle_core::{Cell, Direction, Puzzle};

use super::look;
use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let marks = (show_hint, greet_finished_rows);
    app.add_systems(Update, marks.in_set(Staging::Mark).run_if(game_is_shown::<Game>));
}

fn show_hint(
    play: Res<Play<Game>>,
    suggestion: Res<Suggestion<Game>>,
    mut overlay: Local<Overlay<Option<(Cell, Cell, Direction)>>>,
    mut stage: Stage,
) {
    let board = play.game.board();
    let slide = suggestion.0.and_then(|(action, _)| {
        let further = |cell, _| board.size().neighbour(cell, action.way.opposite());
        Some(((0..action.tiles).try_fold(board.gap(), further)?, board.gap(), action.way))
    });
    overlay.show(&mut stage, slide, |stage, root, slide| {
        let Some((last, gap, way)) = *slide else { return Vec::new() };
        // Painted about the gap, so that one picture serves wherever that is.
        let area = Rect::from_corners(centre(last) - centre(gap), Vec2::ZERO).inflate(0.6);
        let subject =
            ("numbers hint", way, last.row.abs_diff(gap.row), last.column.abs_diff(gap.column));
        let sprite = stage.sprite(root, subject, area, |canvas| {
            canvas.within(-centre(gap), 1.0, |canvas| look::paint_slide(canvas, last, gap, way));
        });
        vec![stage.place(root, centre(gap), depth::MARKS, (Name::new("Hint"), sprite)).id()]
    });
}

/// Counted from the top. A solved board has finished its last row too.
fn finished_rows(board: &Board) -> usize {
    let size = board.size();
    let in_order = size.cells().take_while(|&cell| board.is_in_place(cell)).count();
    if board.is_solved() { size.height() } else { in_order / size.width() }
}

fn greet_finished_rows(
    mut changes: MessageReader<GameChanged<Game>>,
    play: Res<Play<Game>>,
    settings: Res<Settings>,
    mut greeted: Local<usize>,
    mut stage: Stage,
) {
    let was_played = changes.read().last().is_some_and(|it| matches!(it, GameChanged::Played(_)));
    let (game, finished) = (&play.game, finished_rows(play.game.board()));
    let before = std::mem::replace(&mut *greeted, finished);
    let Some(root) = stage.root().filter(|_| was_played && finished > before) else { return };
    if !game.is_over() {
        stage.commands.write_message(Sound::Goal);
    }
    let rows = if game.is_over() { 0..finished } else { before..finished };
    let area = Rect::new(-0.5, -0.5, 0.5, 0.5);
    let sparkle =
        stage.sprite(root, "numbers sparkle", area, |it| it.icon("numbers-sparkle", area));
    let tiles = game.board().tiles().filter(|(cell, _)| rows.contains(&cell.row));
    for (cell, _) in tiles.filter(|_| !settings.reduced_motion) {
        let delay = 0.05 * (cell.column + cell.row - rows.start) as f32;
        let at = centre(cell) + Vec2::new(0.28, -0.28);
        let twinkle = move |time: f32| Pose::at(at).scaled((PI * time).sin()).turned(time);
        stage.place(
            root,
            at,
            depth::EFFECTS,
            (sparkle.clone(), Flourish::new(delay, 0.5, twinkle)),
        );
    }
}

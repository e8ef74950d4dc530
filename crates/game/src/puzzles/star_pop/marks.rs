//! What is drawn over the tiles whatever is pointed at: the hint, and the way out for gems.

use std::collections::BTreeSet;

use bevy::prelude::*;
use puzzle_core::Cell;
use puzzle_core::star_pop::{Game, Move, Tile};

use super::look;
use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (mark_outlets, mark_hint).in_set(Staging::Mark).run_if(game_is_shown::<Game>),
    );
}

fn mark_outlets(
    play: Res<Play<Game>>,
    mut overlay: Local<Overlay<BTreeSet<usize>>>,
    mut stage: Stage,
) {
    let gems = play.game.board().tiles().filter(|&(_, tile)| tile == Tile::Gem);
    overlay.show(
        &mut stage,
        gems.map(|(cell, _)| cell.column).collect(),
        |stage, root, columns| {
            let (area, foot) =
                (look::TILE.inflate(-0.18), extent(root.geometry.size).y + look::BORDER);
            let outlet = |&column: &usize| {
                let sprite =
                    stage.sprite(root, "outlet", area, |canvas| canvas.icon("outlet", area));
                stage.place(root, Vec2::new(column as f32 + 0.5, foot), depth::MARKS, sprite).id()
            };
            columns.iter().map(outlet).collect()
        },
    );
}

/// Dims every other tile and draws one line round the group, so the hint needs no colour to be seen.
fn mark_hint(
    suggestion: Res<Suggestion<Game>>,
    play: Res<Play<Game>>,
    mut overlay: Local<Overlay<(Vec<Cell>, Vec<Cell>)>>,
    mut stage: Stage,
) {
    let board = play.game.board();
    let group = match suggestion.0 {
        Some((Move::Pop(cell), _)) if board.get(cell).is_some_and(Tile::is_explosive) => {
            vec![cell]
        }
        Some((Move::Pop(cell), _)) => board.group_at(cell),
        _ => Vec::new(),
    };
    let prepared = suggestion.1.iter().flat_map(|mark| mark.cells.clone()).collect();
    overlay.show(&mut stage, (group, prepared), |stage, root, (group, prepared)| {
        if group.is_empty() {
            return Vec::new();
        }
        let whole = Rect::from_corners(Vec2::ZERO, extent(board.size())).inflate(look::BORDER);
        let sprite = stage.sprite(root, ("hint", group, prepared, board), whole, |canvas| {
            let others = board
                .tiles()
                .map(|(cell, _)| cell)
                .filter(|cell| !group.contains(cell) && !prepared.contains(cell));
            // Blending is in linear light, where a pale veil hides more than a dark one.
            let veil = if canvas.theme == Theme::Night { 0.55 } else { 0.3 };
            canvas.fill(&outline(others, 0.0, 0.17), canvas.colour(Role::Well).with_alpha(veil));
            let edge = outline(group.iter().copied(), -0.02, 0.2);
            canvas.stroke(&edge, 0.22, canvas.colour(Role::Highlight).with_alpha(0.25));
            canvas.stroke(&edge, 0.08, canvas.colour(Role::Highlight));
        });
        vec![stage.place(root, Vec2::ZERO, depth::PIECES + 1.0, sprite).id()]
    });
}

//! The pieces as entities, and which of them is under a point.

use bevy::prelude::*;
use puzzle_core::klotski::Board;

use crate::prelude::*;

/// Shows the core board's piece with this index.
#[derive(Component, Reflect)]
#[reflect(Component)]
#[require(Sprite)]
pub(crate) struct PieceView(pub usize);

/// The piece that is drawn at a point of board space, which may be one on its way elsewhere.
pub(super) fn piece_drawn_at(
    point: Vec2,
    board: &Board,
    views: &Query<(&PieceView, &Drawn)>,
) -> Option<usize> {
    if views.is_empty() {
        return board.piece_at(cell_of(point)?);
    }
    let covers = |&(view, drawn): &(&PieceView, &Drawn)| {
        let shape = board.pieces().get(view.0).map(|piece| piece.shape());
        shape.zip(cell_of(point - **drawn)).is_some_and(|(shape, cell)| shape.contains(&cell))
    };
    views.iter().find(covers).map(|(view, _)| view.0)
}

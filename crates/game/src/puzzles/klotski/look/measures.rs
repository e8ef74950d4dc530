//! The sizes, colours and outlines that the parts of the set share.

use bevy::prelude::*;
use puzzle_core::Cell;
use puzzle_core::klotski::Piece;

use crate::prelude::*;

/// The room around the cells, for the frame and the exit.
pub(in super::super) const BORDER: f32 = 0.36;
/// How far the road from the exit runs, as it fades into the scene.
pub(in super::super) const OUTSKIRTS: f32 = 0.72;
/// Marks stand on the dark floor in either theme.
pub(in super::super) const MARK: Color = rgb(0xf7c954);
pub(super) const FLOOR: Color = rgb(0x22160f);
pub(super) const GILT: Color = rgb(0xe9c877);
pub(super) const FRAME: f32 = 0.23;
/// From the edge of a piece's cells to its body, and to the line on its face.
pub(super) const PLAY: f32 = 0.026;
pub(super) const INLAY: f32 = 0.07;
/// The scale of the drawings in `ornaments.svg`.
pub(super) const ORNAMENT: f32 = 1.0 / 122.0;

/// The piece's bounding box, with its place for the origin.
pub(in super::super) fn bounds(piece: &Piece) -> Rect {
    Rect::new(0.0, 0.0, piece.width() as f32, piece.height() as f32)
}

pub(in super::super) fn silhouette(piece: &Piece, inset: f32) -> Shape {
    outline(piece.shape().iter().copied(), inset, (0.11 - inset).max(0.04))
}

/// The middle of a block, or else of the cell nearest to the middle of a bent piece.
pub(in super::super) fn heart_of(piece: &Piece) -> Vec2 {
    let middle = bounds(piece).center();
    if is_block(piece) {
        return middle;
    }
    let mass = piece.shape().iter().copied().map(centre).sum::<Vec2>() / piece.shape().len() as f32;
    let nearest = piece
        .shape()
        .iter()
        .min_by(|&&a, &&b| centre(a).distance(mass).total_cmp(&centre(b).distance(mass)));
    centre(nearest.copied().unwrap_or(Cell::new(0, 0)))
}

pub(super) fn is_block(piece: &Piece) -> bool {
    piece.shape().len() == piece.width() * piece.height()
}

//! How the tray and the pieces are painted, in board space.

mod face;
mod gateway;
mod measures;
mod ornament;
mod piece;
mod tray;

use bevy::prelude::*;
use puzzle_core::klotski::Board;

use self::measures::FLOOR;
use super::cast::cast;
use crate::prelude::*;

pub(super) use self::face::paint_face;
pub(super) use self::gateway::exit;
pub(super) use self::measures::{BORDER, MARK, OUTSKIRTS, bounds, heart_of, silhouette};
pub(super) use self::piece::{paint_piece, paint_shadow};
pub(super) use self::tray::{paint_targets, paint_tray};

/// The whole board in one picture. `start` decides who the pieces are, and `now` where they stand.
pub(super) fn paint_position(canvas: &mut Canvas, start: &Board, now: &Board, locale: &Locale) {
    paint_tray(canvas, start.ground(), start.pieces(), locale);
    for (piece, costume) in now.pieces().iter().zip(cast(start.pieces())) {
        canvas.within(corner(piece.place()), 1.0, |canvas| {
            paint_piece(canvas, piece, costume, locale)
        });
    }
}

/// An arrow with a dark edge, so that it shows over pieces too.
pub(super) fn paint_arrow(canvas: &mut Canvas, way: &[Vec2], width: f32) {
    canvas.arrow(way, width * 2.4, width * 1.6, FLOOR.with_alpha(0.75));
    canvas.arrow(way, width * 2.4, width, MARK);
}

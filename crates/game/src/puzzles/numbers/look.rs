//! How Numbers looks: porcelain tiles in a lacquer tray, which turn to jade in their places.

use bevy::prelude::*;
use puzzle_core::numbers::Board;
use puzzle_core::{Cell, Direction, Size};

use crate::prelude::*;

pub(super) const BORDER: f32 = 0.34;
pub(super) const TILE: Rect = Rect { min: Vec2::ZERO, max: Vec2::ONE };

const FRAME: f32 = 0.26;
const GOLD: u32 = 0xe6c374;

pub(super) fn paint_board(canvas: &mut Canvas, board: &Board) {
    paint_tray(canvas, board.size());
    for (cell, number) in board.tiles() {
        let is_home = board.is_in_place(cell);
        canvas.within(corner(cell), 1.0, |canvas| paint_tile(canvas, number, is_home));
    }
}

pub(super) fn paint_tray(canvas: &mut Canvas, size: Size) {
    let well = Rect::from_corners(Vec2::ZERO, extent(size));
    let frame = well.inflate(FRAME);
    for spread in [0.05, 0.035, 0.02, 0.005] {
        let shadow = Rect { min: frame.min + Vec2::Y * 0.06, max: frame.max + Vec2::Y * 0.025 };
        canvas.fill(&rounded(shadow.inflate(spread), 0.16 + spread), Color::BLACK.with_alpha(0.1));
    }
    let lacquer = [0x9c3526, 0x74201a, 0x8a2a1e, 0x531412].map(rgb);
    canvas.gradient(&rounded(frame, 0.14), frame.min, frame.max, &lacquer);
    canvas.stroke(&rounded(frame.inflate(-0.012), 0.13), 0.016, rgb(0xd9795a).with_alpha(0.6));
    paint_fret(canvas, well);

    let floor = rounded(well.inflate(0.04), 0.13);
    canvas.gradient(&floor, well.min, well.max, &[rgb(0x0a1a24), rgb(0x11303a)]);
    canvas.stroke(&floor, 0.018, rgb(GOLD));
    for cell in size.cells() {
        canvas.icon("numbers-lotus", Rect::from_corners(corner(cell), corner(cell) + 1.0));
    }
    let corners = [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)].map(Vec2::from);
    for (index, side) in corners.into_iter().enumerate() {
        const SIDE: f32 = 0.72;
        let at = frame.min - 0.03 + side * (frame.size() + 0.06 - SIDE);
        canvas.icon(&format!("numbers-corner-{index}"), Rect::from_corners(at, at + SIDE));
    }
}

/// A key pattern (回纹) along each side of the frame, between the brass corners.
fn paint_fret(canvas: &mut Canvas, well: Rect) {
    const KEY: [(f32, f32); 8] =
        [(0., 0.), (0., 3.), (3., 3.), (3., 1.), (2., 1.), (2., 2.), (1., 2.), (1., 0.)];
    const THREAD: f32 = 0.036;
    let sides = [
        (well.min, Vec2::X, well.width()),
        (Vec2::new(well.max.x, well.min.y), Vec2::Y, well.height()),
        (well.max, Vec2::NEG_X, well.width()),
        (Vec2::new(well.min.x, well.max.y), Vec2::NEG_Y, well.height()),
    ];
    for (start, along, length) in sides {
        let keys = ((length - 0.96) / (4.0 * THREAD)) as usize;
        let margin = (length - (4 * keys - 1) as f32 * THREAD) / 2.0;
        let point = |key: usize, (x, y): (f32, f32)| {
            let forward = margin + (4.0 * key as f32 + x) * THREAD;
            start + along * forward - along.perp() * (0.095 + y * THREAD)
        };
        let points = (0..keys).flat_map(|key| KEY.map(|corner| point(key, corner)));
        canvas.stroke(&line(points), 0.011, rgb(GOLD).with_alpha(0.75));
    }
}

/// In the unit square.
pub(super) fn paint_tile(canvas: &mut Canvas, number: usize, is_home: bool) {
    let (face, ink) = match is_home {
        true => ("numbers-tile-home", [0xfffdf0, 0xffe7a3, 0x0d5344]),
        false => ("numbers-tile", [0x2f5cb0, 0x172f6e, 0xffffff]),
    };
    canvas.icon(face, TILE);
    canvas.headline(&number.to_string(), Vec2::new(0.5, 0.485), 0.5, 0.62, ink.map(rgb));
}

/// A ring round the tiles from `last` up to the gap, and an arrow into the gap.
pub(super) fn paint_slide(canvas: &mut Canvas, last: Cell, gap: Cell, way: Direction) {
    let (middle, forward) = (centre(gap), unit(way));
    let tiles = Rect::from_corners(centre(last), middle - forward).inflate(0.48);
    for (width, alpha) in [(0.16, 0.14), (0.11, 0.25), (0.055, 1.0)] {
        canvas.stroke(&rounded(tiles, 0.14), width, rgb(0xffcf45).with_alpha(alpha));
    }
    let place = Rect::from_center_size(middle, Vec2::splat(0.86));
    canvas.dashes(&rounded(place, 0.12), 0.022, rgb(0xffcf45));
    let arrow = [middle - forward * 0.52, middle + forward * 0.14];
    canvas.arrow(&arrow, 0.17, 0.135, rgb(0x4a2508));
    canvas.arrow(&arrow, 0.17, 0.09, rgb(0xffdf6b));
}

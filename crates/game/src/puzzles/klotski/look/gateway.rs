//! The exit: a gap in the frame between two posts, and the road beyond it.

use bevy::prelude::*;
use puzzle_core::klotski::{Ground, Piece};
use puzzle_core::{Direction, Grid};

use super::measures::{FLOOR, FRAME, GILT, MARK, OUTSKIRTS, bounds, is_block};
use super::ornament::is_ornate;
use crate::prelude::*;

/// The way out through the frame: there is one where a single goal lies flat against it.
pub(in super::super) fn exit(
    ground: &Grid<Ground>,
    pieces: &[Piece],
) -> Option<(usize, Direction)> {
    let mut goals =
        pieces.iter().enumerate().filter_map(|(index, piece)| Some((index, piece, piece.goal()?)));
    let (index, piece, goal) = goals.next().filter(|_| goals.next().is_none())?;
    let size = ground.size();
    let mut sides = [
        (Direction::Down, goal.row + piece.height() == size.height()),
        (Direction::Right, goal.column + piece.width() == size.width()),
        (Direction::Left, goal.column == 0),
        (Direction::Up, goal.row == 0),
    ];
    // A goal in a corner has two sides, and a gate that stands upright leads sideways.
    let gates: Vec<_> =
        ground.iter().filter(|(_, it)| **it == Ground::Gate).map(|it| it.0).collect();
    if gates.len() > 1 && gates.iter().all(|gate| gate.column == gates[0].column) {
        sides.rotate_left(1);
    }
    sides
        .into_iter()
        .find(|&(_, touches)| touches && is_block(piece))
        .map(|(side, _)| (index, side))
}

pub(super) fn paint_exit(canvas: &mut Canvas, piece: &Piece, side: Direction, locale: &Locale) {
    const SILL: f32 = FRAME + 0.05;
    let (half, outward) = (bounds(piece).half_size(), unit(side));
    let middle = corner(piece.goal().unwrap_or_default()) + half + outward * half;
    let edge = half.dot(outward.perp().abs());
    // So far along the frame from the middle of the gap, and so far out.
    let at = |along: f32, out: f32| middle + outward.perp() * along + outward * out;
    let slab = |from: Vec2, to: Vec2, radius| rounded(Rect::from_corners(from, to), radius);

    if is_ornate(canvas) {
        let far = edge + 0.2;
        let road = [at(-edge, SILL), at(edge, SILL), at(far, OUTSKIRTS), at(-far, OUTSKIRTS)];
        let sand = [0.8, 0.25, 0.0].map(|alpha| rgb(0xcaa25a).with_alpha(alpha));
        canvas.gradient(&line(road), at(0.0, SILL), at(0.0, OUTSKIRTS), &sand);
    }
    let gap = slab(at(-edge, 0.0), at(edge, SILL), 0.0);
    canvas.gradient(&gap, middle, at(0.0, SILL), &[FLOOR, rgb(0x3a2716), rgb(0x5c421d)]);
    let has_word = is_ornate(canvas) && outward.x == 0.0;
    if has_word {
        canvas.label(&tr!(locale, "klotski-exit"), at(0.0, 0.15), 0.16, edge * 1.2, rgb(0xf7dfa0));
    }
    let chevrons: &[f32] = match (has_word, edge >= 1.0) {
        (false, _) => &[0.0],
        (true, true) => &[-0.52, 0.52],
        (true, false) => &[],
    };
    for &along in chevrons {
        let (size, width) = if has_word { (0.075, 0.02) } else { (0.13, 0.05) };
        let back = 0.15 - size / 2.0;
        let points = [at(along - size, back), at(along, back + size), at(along + size, back)];
        canvas.stroke(&line(points), width, MARK);
    }
    if canvas.is_plain {
        return;
    }
    for sign in [-1.0, 1.0] {
        let across = |from: f32, to: f32, out: f32, end: f32| {
            slab(at(sign * (edge + from), out), at(sign * (edge + to), end), 0.015)
        };
        let (inner, outer) = (at(sign * edge, 0.0), at(sign * (edge + 0.12), 0.0));
        let vermilion = [0xb02a20, 0xd8432f, 0x8c1816].map(rgb);
        canvas.gradient(&across(0.0, 0.12, 0.02, SILL), inner, outer, &vermilion);
        for out in [0.01, SILL - 0.02] {
            let brass = [rgb(0xb07c2c), rgb(0xf8e4a4), GILT];
            canvas.gradient(&across(-0.012, 0.135, out, out + 0.05), inner, outer, &brass);
        }
    }
}

#[cfg(test)]
mod tests {
    use puzzle_core::klotski::Board;

    use super::*;

    #[test]
    fn the_exit_of_a_corner_goal_faces_as_the_gate_does() {
        let side = |text: &str| {
            let board: Board = text.parse().unwrap();
            exit(board.ground(), board.pieces()).map(|(_, side)| side)
        };
        assert_eq!(side("A-./.-.\ngoal: A=1,2"), Some(Direction::Right));
        assert_eq!(side("A./--/..\ngoal: A=2,1"), Some(Direction::Down));
    }
}

//! How the tray and the pieces are painted, in board space.

use bevy::prelude::*;
use puzzle_core::klotski::{Board, Ground, Piece};
use puzzle_core::{Cell, Direction, Grid};

use super::cast::{Badge, Costume, cast};
use crate::prelude::*;

/// The room around the cells, for the frame and the exit.
pub(super) const BORDER: f32 = 0.42;
/// Marks stand on the dark floor in either theme.
pub(super) const MARK: Color = rgb(0xf7c954);
const FLOOR: Color = rgb(0x26170e);
const FRAME: f32 = 0.22;
const CLEARANCE: f32 = 0.05;

/// The way out through the frame: there is one where a single goal lies flat against it.
pub(super) fn exit(ground: &Grid<Ground>, pieces: &[Piece]) -> Option<(usize, Direction)> {
    let mut goals =
        pieces.iter().enumerate().filter_map(|(index, piece)| Some((index, piece, piece.goal()?)));
    let (index, piece, goal) = goals.next().filter(|_| goals.next().is_none())?;
    let size = ground.size();
    let sides = [
        (Direction::Down, goal.row + piece.height() == size.height()),
        (Direction::Right, goal.column + piece.width() == size.width()),
        (Direction::Left, goal.column == 0),
        (Direction::Up, goal.row == 0),
    ];
    let is_block = piece.shape().len() == piece.width() * piece.height();
    sides.into_iter().find(|&(_, touches)| touches && is_block).map(|(side, _)| (index, side))
}

/// The piece's bounding box, with its place for the origin.
pub(super) fn bounds(piece: &Piece) -> Rect {
    Rect::new(0.0, 0.0, piece.width() as f32, piece.height() as f32)
}

pub(super) fn silhouette(piece: &Piece, inset: f32) -> Shape {
    outline(piece.shape().iter().copied(), inset, (0.15 - inset).max(0.05))
}

/// The whole board in one picture.
pub(super) fn paint_board(canvas: &mut Canvas, board: &Board, locale: &Locale) {
    paint_tray(canvas, board.ground(), board.pieces());
    for (piece, costume) in board.pieces().iter().zip(cast(board.ground(), board.pieces())) {
        canvas.within(corner(piece.place()), 1.0, |canvas| {
            paint_piece(canvas, piece, costume, locale)
        });
    }
}

pub(super) fn paint_tray(canvas: &mut Canvas, ground: &Grid<Ground>, pieces: &[Piece]) {
    let cells = Rect::from_corners(Vec2::ZERO, extent(ground.size()));
    let wood =
        if canvas.theme == Theme::Night { [0x8a5a33, 0x5f3a20] } else { [0xc8955c, 0x9c6a3a] }
            .map(rgb);
    for spread in [0.09, 0.06, 0.03] {
        let shadow = Rect::from_center_size(
            cells.center() + Vec2::Y * 0.06,
            cells.inflate(FRAME + spread).size(),
        );
        canvas.fill(&rounded(shadow, 0.2 + spread), Color::BLACK.with_alpha(0.07));
    }
    canvas.gradient(&rounded(cells.inflate(FRAME), 0.2), cells.min, cells.max, &wood);
    let of_kind = |wanted: fn(Ground) -> bool| {
        ground.iter().filter(move |&(_, &kind)| wanted(kind)).map(|(cell, _)| cell)
    };
    canvas.fill(&outline(of_kind(|kind| kind != Ground::Wall), -CLEARANCE, 0.11), FLOOR);

    for gate in of_kind(|kind| kind == Ground::Gate) {
        canvas.fill(&outline([gate], 0.04, 0.08), rgb(0x54201a));
        for bar in [-0.26, 0.0, 0.26] {
            let ends = [Vec2::new(bar, -0.34), Vec2::new(bar, 0.34)];
            canvas.stroke(&line(ends.map(|end| centre(gate) + end)), 0.07, rgb(0xd0553f));
        }
    }
    for (piece, costume) in pieces.iter().zip(cast(ground, pieces)) {
        let Some(goal) = piece.goal() else { continue };
        canvas.within(corner(goal), 1.0, |canvas| {
            canvas.fill(&silhouette(piece, 0.05), rgb(costume.colour).with_alpha(0.12));
            if let Badge::Symbol(symbol) = costume.badge {
                canvas.symbol(symbol, heart_of(piece), 0.5, MARK.with_alpha(0.4));
            }
        });
    }
    if let Some((piece, side)) = exit(ground, pieces) {
        paint_exit(canvas, &pieces[piece], unit(side));
    }
}

fn paint_exit(canvas: &mut Canvas, piece: &Piece, outward: Vec2) {
    let (half, across) = (bounds(piece).half_size(), outward.perp());
    let sill = corner(piece.goal().unwrap_or_default()) + half + outward * half;
    let half_width = across * half.dot(across.abs());
    let opening = |from: f32, to: f32| {
        rounded(
            Rect::from_corners(
                sill - half_width + outward * from,
                sill + half_width + outward * to,
            ),
            0.0,
        )
    };
    canvas.fill(&opening(0.0, FRAME), FLOOR);
    let glow = [0.0, 0.3, 0.0].map(|alpha| MARK.with_alpha(alpha));
    canvas.gradient(&opening(-0.1, BORDER), sill - outward * 0.1, sill + outward * BORDER, &glow);
    let chevron = [
        sill + outward * 0.09 - across * 0.17,
        sill + outward * 0.23,
        sill + outward * 0.09 + across * 0.17,
    ];
    canvas.stroke(&line(chevron), 0.05, MARK);
}

/// The targets' edges, to go over the pieces that would otherwise hide them.
pub(super) fn paint_targets(canvas: &mut Canvas, ground: &Grid<Ground>, pieces: &[Piece]) {
    for (piece, costume) in pieces.iter().zip(cast(ground, pieces)) {
        let Some(goal) = piece.goal() else { continue };
        canvas.within(corner(goal), 1.0, |canvas| {
            canvas.stroke(&silhouette(piece, 0.02), 0.075, FLOOR.with_alpha(0.8));
            canvas.dashes(&silhouette(piece, 0.02), 0.045, rgb(0xff8a70));
            if let Badge::Symbol(symbol) = costume.badge {
                let tag = corner(piece.shape()[0]) + 0.17;
                canvas.disc(tag, 0.17, FLOOR);
                canvas.symbol(symbol, tag, 0.22, rgb(0xff8a70));
            }
        });
    }
}

/// Paints a piece with its place for the origin.
pub(super) fn paint_piece(canvas: &mut Canvas, piece: &Piece, costume: Costume, locale: &Locale) {
    const THICKNESS: f32 = 0.024;
    let (colour, ink) = (rgb(costume.colour), rgb(costume.ink));
    let body = silhouette(piece, 0.036);
    canvas.within(Vec2::Y * THICKNESS, 1.0, |canvas| canvas.fill(&body, shade(colour, -0.42)));
    canvas.within(Vec2::Y * -THICKNESS, 1.0, |canvas| {
        let face = [shade(colour, 0.22), colour, shade(colour, -0.05), shade(colour, -0.14)];
        canvas.gradient(&body, Vec2::ZERO, Vec2::Y * piece.height() as f32, &face);
        canvas.stroke(&silhouette(piece, 0.105), 0.014, ink.with_alpha(0.5));
        match costume.badge {
            Badge::None => {}
            Badge::Symbol(symbol) => canvas.symbol(symbol, heart_of(piece), 0.52, ink),
            Badge::Name(key) => paint_name(canvas, piece, &format!("klotski-{key}"), ink, locale),
        }
    });
}

/// The Chinese name is the piece's face in both languages; in English it has a caption.
fn paint_name(canvas: &mut Canvas, piece: &Piece, key: &str, ink: Color, locale: &Locale) {
    let characters = tr!(Locale(Language::Chinese), key);
    let has_caption = locale.0 != Language::Chinese;
    let (area, is_big) = (bounds(piece), piece.shape().len() == 4);
    let size = match (is_big, has_caption && piece.height() == 1) {
        (true, _) => 0.72,
        (false, true) => 0.42,
        (false, false) => 0.5,
    };
    let middle = area.center() - Vec2::Y * if has_caption { 0.09 } else { 0.0 };
    let mut bottom = middle.y + size / 2.0;
    if piece.height() > piece.width() {
        for (character, offset) in characters.chars().zip([-0.28, 0.28]) {
            canvas.label(&character.to_string(), middle + Vec2::Y * offset, size, 1.0, ink);
        }
        bottom += 0.32;
    } else {
        canvas.label(&characters, middle, size, area.width(), ink);
    }
    if has_caption {
        let size = if is_big { 0.24 } else { 0.16 };
        canvas.label(
            &tr!(locale, key),
            Vec2::new(middle.x, bottom + size * 0.72),
            size,
            area.width() - 0.28,
            ink,
        );
    }
}

/// The middle of a block, or else of the cell nearest to the middle of a bent piece.
pub(super) fn heart_of(piece: &Piece) -> Vec2 {
    let middle = bounds(piece).center();
    if piece.shape().len() == piece.width() * piece.height() {
        return middle;
    }
    let mass = piece.shape().iter().copied().map(centre).sum::<Vec2>() / piece.shape().len() as f32;
    let nearest = piece
        .shape()
        .iter()
        .min_by(|&&a, &&b| centre(a).distance(mass).total_cmp(&centre(b).distance(mass)));
    centre(nearest.copied().unwrap_or(Cell::new(0, 0)))
}

/// An arrow with a dark edge, so that it shows over pieces too.
pub(super) fn paint_arrow(canvas: &mut Canvas, way: &[Vec2], width: f32) {
    canvas.arrow(way, width * 2.4, width * 1.6, FLOOR.with_alpha(0.75));
    canvas.arrow(way, width * 2.4, width, MARK);
}

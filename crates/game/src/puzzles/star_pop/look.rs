//! How tiles are painted: each colour has a shape of its own, around the tile's centre.

use bevy::prelude::*;
use puzzle_core::Size;
use puzzle_core::star_pop::{Colour, Tile};

use crate::prelude::*;

pub(super) const BORDER: f32 = 0.16;
/// A tile's cell.
pub(super) const TILE: Rect = Rect { min: Vec2::splat(-0.5), max: Vec2::splat(0.5) };
/// The same, with the dark rim that parts a tile from the scene.
pub(super) const RIMMED: Rect = Rect { min: Vec2::splat(-0.53), max: Vec2::splat(0.53) };

/// For each colour: its face, its symbol, and the colour of that.
const TILES: [(u32, &str, u32); Colour::COUNT] = [
    (0xe2474f, "star", 0xfff6f4),
    (0xf2c23e, "sun", 0x7d5606),
    (0x22a374, "triangle", 0xf2fff9),
    (0x4380f5, "sparkle", 0xf2f7ff),
    (0xb068ee, "ring", 0xfcf6ff),
    (0xf7a1c4, "heart", 0x94204f),
    (0x5fd4e0, "square", 0x0b5560),
    (0x8a5a3a, "moon", 0xfff1dc),
    (0xd9dce6, "cross", 0x3d4356),
];

pub(super) fn tint(colour: Colour) -> Color {
    rgb(TILES[colour.index()].0)
}

pub(super) fn symbol(colour: Colour) -> &'static str {
    TILES[colour.index()].1
}

pub(super) fn tile_shape() -> Shape {
    rounded(TILE.inflate(-0.03), 0.17)
}

/// The drawing of a special tile, which is also its name among the texts.
pub(super) fn drawing_of(tile: Tile) -> &'static str {
    match tile {
        Tile::Rainbow => "rainbow",
        Tile::RowRocket => "row-rocket",
        Tile::ColumnRocket => "column-rocket",
        Tile::Bomb => "bomb",
        Tile::Gem => "gem",
        _ => "stone",
    }
}

/// A glass that is open at the top, so that the scene shows as the tiles go.
pub(super) fn paint_well(canvas: &mut Canvas, size: Size) {
    let well = Rect::from_corners(Vec2::ZERO, extent(size)).inflate(BORDER);
    let (top, bottom) = (Vec2::Y * well.min.y, Vec2::Y * well.max.y);
    let depth = [0.0, 0.3, 0.6].map(|alpha| canvas.colour(Role::Well).with_alpha(alpha));
    canvas.gradient(&rounded(well, 0.3), top, bottom, &depth);
    let rim = [0.0, 0.25, 0.5].map(|alpha| canvas.colour(Role::Muted).with_alpha(alpha));
    canvas.gradient(&rounded(well, 0.3).traced(0.025), top, bottom, &rim);
}

/// A tile as it stands on the board. It reaches to [`RIMMED`].
pub(super) fn paint_rimmed(canvas: &mut Canvas, tile: Tile) {
    canvas.fill(&rounded(RIMMED, 0.19), canvas.colour(Role::Well));
    paint_tile(canvas, tile);
}

pub(super) fn paint_tile(canvas: &mut Canvas, tile: impl Into<Tile>) {
    match tile.into() {
        Tile::Plain(colour) => paint_plain(canvas, colour),
        special => canvas.icon(drawing_of(special), TILE),
    }
}

fn paint_plain(canvas: &mut Canvas, colour: Colour) {
    let (face, symbol, ink) = TILES[colour.index()];
    let (face, top) = (rgb(face), Rect::new(-0.47, -0.47, 0.47, 0.41));
    canvas.fill(&tile_shape(), shade(face, -0.32));
    canvas.gradient(
        &rounded(top, 0.17),
        Vec2::Y * top.min.y,
        Vec2::Y * top.max.y,
        &[shade(face, 0.24), face, shade(face, -0.06)],
    );
    let gleam = [0.5, 0.0, 0.0].map(|alpha| Color::WHITE.with_alpha(alpha));
    canvas.gradient(
        &rounded(top.inflate(-0.015), 0.16).traced(0.025),
        Vec2::Y * top.min.y,
        Vec2::ZERO,
        &gleam,
    );
    canvas.symbol(symbol, top.center() + Vec2::Y * 0.02, 0.52, shade(face, -0.14));
    canvas.symbol(symbol, top.center(), 0.52, rgb(ink));
}

/// Reaches a little beyond [`TILE`].
pub(super) fn paint_ring(canvas: &mut Canvas, role: Role) {
    let (edge, colour) = (rounded(TILE.inflate(-0.025), 0.18), canvas.colour(role));
    canvas.stroke(&edge, 0.17, colour.with_alpha(0.2));
    canvas.stroke(&edge, 0.055, colour);
}

/// A tile for a button.
pub(super) fn swatch(tile: impl Into<Tile>, side: f32) -> Widget {
    let tile = tile.into();
    picture(("swatch", tile), Vec2::splat(side), move |canvas| {
        canvas.within(Vec2::splat(side / 2.0), side, |canvas| paint_tile(canvas, tile));
    })
}

//! How tiles are painted: each colour has a shape of its own, around the tile's centre.

use bevy::prelude::*;
use puzzle_core::Size;
use puzzle_core::star_pop::Colour;

use crate::prelude::*;

pub(super) const BORDER: f32 = 0.16;
/// All that a tile's sprite covers.
pub(super) const TILE: Rect = Rect { min: Vec2::splat(-0.5), max: Vec2::splat(0.5) };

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

pub(super) fn paint_well(canvas: &mut Canvas, size: Size) {
    let well = Rect::from_corners(Vec2::ZERO, extent(size)).inflate(BORDER);
    canvas.fill(&rounded(well, 0.28), canvas.colour(Role::Well));
}

pub(super) fn paint_tile(canvas: &mut Canvas, colour: Colour) {
    let (face, symbol, ink) = TILES[colour.index()];
    let (face, top) = (rgb(face), Rect::new(-0.47, -0.47, 0.47, 0.41));
    canvas.fill(&tile_shape(), shade(face, -0.32));
    canvas.gradient(
        &rounded(top, 0.17),
        Vec2::Y * top.min.y,
        Vec2::Y * top.max.y,
        &[shade(face, 0.24), face, shade(face, -0.06)],
    );
    canvas.symbol(symbol, top.center(), 0.52, rgb(ink));
}

/// Reaches a little beyond [`TILE`].
pub(super) fn paint_ring(canvas: &mut Canvas, role: Role) {
    let (edge, colour) = (rounded(TILE.inflate(-0.025), 0.18), canvas.colour(role));
    canvas.stroke(&edge, 0.17, colour.with_alpha(0.2));
    canvas.stroke(&edge, 0.055, colour);
}

/// A tile for a button.
pub(super) fn swatch(colour: Colour, side: f32) -> Widget {
    picture(("swatch", colour), Vec2::splat(side), move |canvas| {
        canvas.within(Vec2::splat(side / 2.0), side, |canvas| paint_tile(canvas, colour));
    })
}

//! A piece: a lacquered block of any shape, with a gilt line round its face.

use bevy::prelude::*;

use puzzle_core::klotski::Piece;

use super::face::paint_figure;
use super::measures::{GILT, INLAY, PLAY, bounds, heart_of, is_block, silhouette};
use super::ornament::{is_ornate, paint_cloud, paint_halo};
use crate::prelude::*;
use crate::puzzles::klotski::cast::{Badge, Costume};

/// Paints a piece with its place for the origin.
pub(in super::super) fn paint_piece(
    canvas: &mut Canvas,
    piece: &Piece,
    costume: Costume,
    locale: &Locale,
) {
    let (colour, ink) = (rgb(costume.colour), rgb(costume.ink));
    let (body, bottom) = (silhouette(piece, PLAY), Vec2::Y * piece.height() as f32);
    let is_wood = colour.luminance() > 0.4;
    canvas.within(Vec2::Y * 0.024, 1.0, |canvas| canvas.fill(&body, shade(colour, -0.55)));
    canvas.within(Vec2::Y * -0.016, 1.0, |canvas| {
        let depth = if is_wood || canvas.is_plain { -0.15 } else { -0.42 };
        canvas.gradient(&body, Vec2::ZERO, bottom, &[shade(colour, 0.04), shade(colour, depth)]);
        if is_wood && is_ornate(canvas) {
            paint_grain(canvas);
        }
        let inlay = if is_wood { rgb(0x8a6230) } else { GILT };
        canvas.stroke(&silhouette(piece, INLAY), 0.009, inlay.with_alpha(0.8));
        match costume.badge {
            Badge::Figure(character) if canvas.is_plain => {
                paint_name(canvas, piece, &character.name(), ink, locale)
            }
            Badge::Figure(character) => paint_figure(canvas, piece, character, costume, locale),
            Badge::Symbol(symbol) if canvas.is_plain => {
                canvas.symbol(symbol, heart_of(piece), 0.52, ink)
            }
            Badge::Symbol(symbol) => paint_medallion(canvas, piece, symbol, ink),
            Badge::None if canvas.is_plain => {}
            Badge::None if is_wood => canvas.stamp("klotski-soldier", vec2(0.5, 0.08), 0.0032),
            Badge::None => paint_clouds(canvas, piece, None),
        }
        let gloss = [0.12, 0.02, 0.0, 0.0].map(|alpha| Color::WHITE.with_alpha(alpha));
        canvas.gradient(&body, Vec2::ZERO, bottom + Vec2::X * 0.6, &gloss);
        canvas.stroke(&silhouette(piece, PLAY + 0.006), 0.011, Color::WHITE.with_alpha(0.16));
    });
}

/// What a piece that is held up casts on the others.
pub(in super::super) fn paint_shadow(canvas: &mut Canvas, piece: &Piece) {
    for spread in [0.0, 0.02, 0.04, 0.06, 0.08] {
        canvas.fill(&silhouette(piece, 0.04 - spread), Color::BLACK.with_alpha(0.16));
    }
}

fn paint_grain(canvas: &mut Canvas) {
    for fibre in (0..12u8).map(f32::from) {
        let x = 0.1 + fibre * 0.072 + (fibre * 2.4).sin() * 0.018;
        let points = (0..=12u8).map(|step| f32::from(step) / 12.0);
        let points = points.map(|along| vec2(x + (along * 5.0).sin() * 0.012, 0.05 + along * 0.9));
        canvas.stroke(&line(points), 0.006, rgb(0xa67c3f).with_alpha(0.22));
    }
}

fn paint_medallion(canvas: &mut Canvas, piece: &Piece, symbol: &str, ink: Color) {
    let is_broad = is_block(piece) && piece.width().min(piece.height()) > 1;
    let (middle, radius) = (heart_of(piece), if is_broad { 0.58 } else { 0.34 });
    if piece.shape().len() > 2 && !is_broad {
        paint_clouds(canvas, piece, Some(middle));
    }
    canvas.disc(middle, radius, Color::BLACK.with_alpha(0.22));
    paint_halo(canvas, middle, radius);
    canvas.symbol(symbol, middle, radius * 1.25, ink);
    if is_broad {
        let far = bounds(piece).max;
        paint_cloud(canvas, vec2(0.36, 0.3), 0.65);
        paint_cloud(canvas, far - vec2(0.32, 0.26), 0.65);
    }
}

/// A cloud on every cell, but for any that `emblem` is on.
fn paint_clouds(canvas: &mut Canvas, piece: &Piece, emblem: Option<Vec2>) {
    for &cell in piece.shape() {
        if emblem.is_none_or(|emblem| emblem.distance(centre(cell)) > 0.7) {
            let drift = if (cell.row + cell.column) % 2 == 0 { 0.0 } else { 0.09 };
            paint_cloud(canvas, centre(cell) + vec2(drift, 0.02), 1.1);
        }
    }
}

/// The Chinese name is the piece's face in both languages; in English it has a caption.
fn paint_name(canvas: &mut Canvas, piece: &Piece, name: &Phrase, ink: Color, locale: &Locale) {
    let characters = &Locale(Language::Chinese).say(name);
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
        canvas.label(characters, middle, size, area.width(), ink);
    }
    if has_caption {
        let size = if is_big { 0.24 } else { 0.16 };
        canvas.label(
            &locale.say(name),
            Vec2::new(middle.x, bottom + size * 0.72),
            size,
            area.width() - 0.28,
            ink,
        );
    }
}

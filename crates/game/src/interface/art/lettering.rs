//! Text as outlines, for words that are part of a painting.

use std::sync::{LazyLock, OnceLock};

use bevy::prelude::*;
use resvg::tiny_skia::{PathBuilder, Transform};
use ttf_parser::{Face, OutlineBuilder};

use super::canvas::Canvas;
use super::outline::Shape;
use crate::interface::assets::{DISPLAY_FONT, TEXT_FONT};

/// From the middle of a Chinese character down to its baseline, in ems.
const BASELINE: f32 = 0.35;

/// Takes the place of the embedded text face, where that is only a part of it.
pub(crate) static WHOLE_FACE: OnceLock<Face> = OnceLock::new();
pub(crate) static FACE: LazyLock<Face> =
    LazyLock::new(|| Face::parse(TEXT_FONT, 0).expect("the embedded font parses"));
static DISPLAY_FACE: LazyLock<Face> =
    LazyLock::new(|| Face::parse(DISPLAY_FONT, 0).expect("the embedded font parses"));

/// Whether the display face has every character of `words`. The text face has more.
pub(crate) fn can_display(words: &str) -> bool {
    words.chars().all(|it| it.is_ascii() || DISPLAY_FACE.glyph_index(it).is_some())
}

/// The width of one line of `words`, in ems.
pub(crate) fn width_of(words: &str, is_display: bool) -> f32 {
    let face = face_for(words, is_display);
    let advance = |it| face.glyph_hor_advance(face.glyph_index(it).unwrap_or_default());
    words.chars().filter_map(advance).map(f32::from).sum::<f32>() / f32::from(face.units_per_em())
}

fn face_for(words: &str, is_display: bool) -> &'static Face<'static> {
    if is_display && can_display(words) { &DISPLAY_FACE } else { WHOLE_FACE.get().unwrap_or(&FACE) }
}

impl Canvas<'_> {
    /// One line of text, `size` high, or smaller where it would be wider than `room`.
    pub fn label(&mut self, words: &str, centre: Vec2, size: f32, room: f32, colour: Color) {
        let size = size.min(room / width_of(words, false));
        self.within(centre, size, |canvas| {
            canvas.fill_letters(&lettering(words, false), [colour; 2])
        });
    }

    /// Like a [`label`](Self::label), in the display face, shaded from top to bottom and outlined.
    pub fn headline(
        &mut self,
        words: &str,
        centre: Vec2,
        size: f32,
        room: f32,
        [top, bottom, edge]: [Color; 3],
    ) {
        let (letters, size) =
            (lettering(words, true), size.min(room / (width_of(words, true) + 0.2)));
        self.within(centre, size, |canvas| {
            canvas.within(Vec2::Y * 0.07, 1.0, |canvas| canvas.stroke(&letters, 0.19, edge));
            canvas.stroke(&letters, 0.19, edge);
            canvas.fill_letters(&letters, [top, bottom]);
        });
    }
}

/// `words` one em high, centred on the origin.
fn lettering(words: &str, is_display: bool) -> Shape {
    let (face, mut pen) =
        (face_for(words, is_display), Pen { path: PathBuilder::new(), advance: 0.0 });
    for glyph in words.chars().filter_map(|character| face.glyph_index(character)) {
        face.outline_glyph(glyph, &mut pen);
        pen.advance += f32::from(face.glyph_hor_advance(glyph).unwrap_or(0));
    }
    let unit = 1.0 / f32::from(face.units_per_em());
    let upright =
        Transform::from_translate(-pen.advance * unit / 2.0, BASELINE).pre_scale(unit, -unit);
    Shape(pen.path.finish().and_then(|path| path.transform(upright)))
}

struct Pen {
    path: PathBuilder,
    advance: f32,
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(x + self.advance, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(x + self.advance, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(x1 + self.advance, y1, x + self.advance, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_to(x1 + self.advance, y1, x2 + self.advance, y2, x + self.advance, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}

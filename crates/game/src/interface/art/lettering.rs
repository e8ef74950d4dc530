//! Text as outlines, for names that are part of a painted piece.

use std::sync::LazyLock;

use resvg::tiny_skia::{PathBuilder, Transform};
use ttf_parser::{Face, OutlineBuilder};

use super::outline::Shape;
use crate::interface::assets::FONT;

/// From the middle of a Chinese character down to its baseline, in ems.
const BASELINE: f32 = 0.35;

pub(crate) static FACE: LazyLock<Face> =
    LazyLock::new(|| Face::parse(FONT, 0).expect("the embedded font parses"));

/// `words` one em high, starting at the origin and centred on its height, with their width.
pub(super) fn lettering(words: &str) -> (Shape, f32) {
    let mut pen = Pen { path: PathBuilder::new(), advance: 0.0 };
    for glyph in words.chars().filter_map(|character| FACE.glyph_index(character)) {
        FACE.outline_glyph(glyph, &mut pen);
        pen.advance += f32::from(FACE.glyph_hor_advance(glyph).unwrap_or(0));
    }
    let unit = 1.0 / f32::from(FACE.units_per_em());
    let upright = Transform::from_translate(0.0, BASELINE).pre_scale(unit, -unit);
    (Shape(pen.path.finish().and_then(|path| path.transform(upright))), pen.advance * unit)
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

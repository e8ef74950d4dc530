//! Drawings that are painted many times over, such as the faces on a page of small boards.

use std::sync::PoisonError;

use bevy::prelude::*;
use resvg::tiny_skia::{self as skia, Pixmap};
use resvg::usvg;

use super::canvas::Canvas;
use super::outline::Shape;

/// A drawing with a longer side than this, in pixels, is painted afresh.
const LARGEST: f32 = 160.0;
const MOST_KEPT: usize = 96;

impl Canvas<'_> {
    /// How many pixels the present unit spans, which tells how much detail can be seen.
    pub fn pixels_per_unit(&self) -> f32 {
        self.transform.sy
    }

    /// A [`drawing`](Self::drawing) that is quick to repeat when small, on the nearest pixel.
    pub fn stamp(&mut self, id: &str, origin: Vec2, scale: f32) {
        let (symbols, pixels) = (self.symbols, self.pixels_per_unit() * scale);
        let bounds = match symbols.drawings.get(id) {
            Some(usvg::Node::Group(group)) => Some(group.layer_bounding_box()),
            _ => None,
        };
        let area = bounds.map(|it| {
            let (min, max) = (vec2(it.left(), it.top()), vec2(it.right(), it.bottom()));
            Rect { min: (min * pixels).floor() - 1.0, max: (max * pixels).ceil() + 1.0 }
        });
        let Some(area) = area.filter(|area| area.size().max_element() <= LARGEST) else {
            return self.drawing(id, origin, scale);
        };
        let mut stamps = symbols.stamps.lock().unwrap_or_else(PoisonError::into_inner);
        if stamps.len() >= MOST_KEPT {
            stamps.clear();
        }
        let stamp = stamps.entry((id.to_owned(), pixels.to_bits())).or_insert_with(|| {
            let mut canvas = Canvas::new(area, 1.0, symbols, self.theme);
            canvas.drawing(id, Vec2::ZERO, pixels);
            canvas.pixmap
        });
        let mut at = skia::Point::from_xy(origin.x, origin.y);
        self.transform.map_point(&mut at);
        let corner = (vec2(at.x, at.y).round() + area.min).as_ivec2();
        self.pixmap.draw_pixmap(corner.x, corner.y, stamp.as_ref(), &default(), default(), None);
    }

    /// The part `from` of a photograph, in fractions of it, stretched over `to`.
    pub(crate) fn photograph(&mut self, size: [u32; 2], rgba: &[u8], from: Rect, to: Rect) {
        let Some(pixels) = skia::PixmapRef::from_bytes(rgba, size[0], size[1]) else { return };
        let whole = to.size() / from.size();
        let (scale, corner) = (whole / UVec2::from(size).as_vec2(), to.min - from.min * whole);
        let transform =
            self.transform.pre_translate(corner.x, corner.y).pre_scale(scale.x, scale.y);
        let paint = skia::PixmapPaint { quality: skia::FilterQuality::Bilinear, ..default() };
        self.pixmap.draw_pixmap(0, 0, pixels, &paint, transform, None);
    }

    /// Paints only within `shape`.
    pub fn clipped(&mut self, shape: &Shape, paint: impl FnOnce(&mut Self)) {
        let Some(path) = shape.0.clone().and_then(|path| path.transform(self.transform)) else {
            return;
        };
        let Some(area) = path.bounds().round_out() else { return };
        let Some(layer) = Pixmap::new(area.width(), area.height()) else { return };
        let (corner, outer) = (vec2(area.x() as f32, area.y() as f32), self.transform);
        self.transform = outer.post_translate(-corner.x, -corner.y);
        let below = std::mem::replace(&mut self.pixmap, layer);
        paint(self);
        let layer = std::mem::replace(&mut self.pixmap, below);
        self.transform = outer;
        let (edges, quality) = (skia::SpreadMode::Pad, skia::FilterQuality::Nearest);
        let place = skia::Transform::from_translate(corner.x, corner.y);
        let shader = skia::Pattern::new(layer.as_ref(), edges, quality, 1.0, place);
        let paint = skia::Paint { shader, ..default() };
        self.pixmap.fill_path(&path, &paint, skia::FillRule::EvenOdd, default(), None);
    }
}

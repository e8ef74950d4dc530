//! Painting the full-colour drawings of the SVG files.

use bevy::prelude::*;
use resvg::usvg;

use super::canvas::Canvas;

/// The side of the box that an icon is drawn in.
const ICON: f32 = 128.0;

impl Canvas<'_> {
    /// The top-level group with this `id` in any SVG file of the art, with its origin at `origin`.
    ///
    /// The group's own `transform` only gives it a place on its sheet, and is ignored.
    pub fn drawing(&mut self, id: &str, origin: Vec2, scale: f32) {
        let node = self.symbols.drawings.get(id);
        assert!(!cfg!(test) || node.is_some(), "there is no drawing {id}");
        let Some(node @ usvg::Node::Group(group)) = node else { return };
        let (corner, off_sheet) = (group.abs_layer_bounding_box(), group.transform().invert());
        // resvg moves the corner of what it paints to the origin, which the last step undoes.
        let transform = (self.transform.pre_translate(origin.x, origin.y).pre_scale(scale, scale))
            .pre_concat(off_sheet.unwrap_or_default())
            .pre_translate(corner.x(), corner.y());
        resvg::render_node(node, transform, &mut self.pixmap.as_mut());
    }

    /// A [`drawing`](Self::drawing) made in a box of 128 by 128, as wide as `frame`.
    pub fn icon(&mut self, id: &str, frame: Rect) {
        self.drawing(id, frame.min, frame.width() / ICON);
    }

    /// Whether the art has a [`drawing`](Self::drawing) with this `id`.
    pub fn has_drawing(&self, id: &str) -> bool {
        self.symbols.drawings.contains_key(id)
    }
}

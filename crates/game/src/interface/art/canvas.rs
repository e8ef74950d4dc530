//! A surface to paint shapes on, in the painter's own units.

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use resvg::tiny_skia::{self as skia, Pixmap, Shader};
use resvg::usvg;

use super::outline::{Shape, rounded};
use super::symbols::Symbols;
use crate::interface::theme::{Role, Theme};

/// Every adapter takes a texture of this size.
const LONGEST_SIDE: f32 = 8192.0;

/// What a picture is painted on, in the units of whatever is being painted.
pub struct Canvas<'a> {
    pub(super) pixmap: Pixmap,
    pub(super) transform: skia::Transform,
    pub(super) symbols: &'a Symbols,
    /// The theme that it is painted for.
    pub theme: Theme,
    /// Whether the player has asked for pieces without pictures or carving.
    pub is_plain: bool,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(area: Rect, pixels: f32, symbols: &'a Symbols, theme: Theme) -> Self {
        let size = (area.size() * pixels).round().clamp(Vec2::ONE, Vec2::splat(LONGEST_SIDE));
        let scale = size / area.size();
        let transform =
            skia::Transform::from_scale(scale.x, scale.y).pre_translate(-area.min.x, -area.min.y);
        Self { pixmap: pixmap(size.as_uvec2()), transform, symbols, theme, is_plain: false }
    }

    /// The pixels of a whole SVG drawing, as a square.
    pub(crate) fn rgba_of(drawing: &usvg::Tree, side: u32) -> Vec<u8> {
        let mut pixmap = pixmap(UVec2::splat(side));
        let scale = side as f32 / drawing.size().width();
        resvg::render(drawing, skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        straight_alpha(pixmap)
    }

    pub(super) fn into_image(self) -> Image {
        let size =
            Extent3d { width: self.pixmap.width(), height: self.pixmap.height(), ..default() };
        let format = TextureFormat::Rgba8UnormSrgb;
        Image::new(
            size,
            TextureDimension::D2,
            straight_alpha(self.pixmap),
            format,
            RenderAssetUsages::default(),
        )
    }

    /// The theme's colour for `role`.
    pub fn colour(&self, role: Role) -> Color {
        self.theme.colour(role)
    }

    /// Paints with the origin moved to `offset` and the unit scaled.
    pub fn within(&mut self, offset: Vec2, scale: f32, paint: impl FnOnce(&mut Self)) {
        let outer = self.transform;
        self.transform = outer.pre_translate(offset.x, offset.y).pre_scale(scale, scale);
        paint(self);
        self.transform = outer;
    }

    /// Paints `content` as large as it fits in the middle of `frame`.
    pub fn fitted(&mut self, content: Rect, frame: Rect, paint: impl FnOnce(&mut Self)) {
        let scale = (frame.size() / content.size()).min_element();
        self.within(frame.center() - content.center() * scale, scale, paint);
    }

    /// Fills `shape` with one colour.
    pub fn fill(&mut self, shape: &Shape, colour: Color) {
        self.fill_with(shape, Shader::SolidColor(skia_colour(colour)));
    }

    /// Fills with colours spread evenly from one point to another.
    pub fn gradient(&mut self, shape: &Shape, from: Vec2, to: Vec2, colours: &[Color]) {
        let (pad, same) = (skia::SpreadMode::Pad, skia::Transform::identity());
        if let Some(shader) =
            skia::LinearGradient::new(point(from), point(to), stops(colours), pad, same)
        {
            self.fill_with(shape, shader);
        }
    }

    /// Fills a circle with colours spread from its centre outward.
    pub fn glow(&mut self, centre: Vec2, radius: f32, colours: [Color; 2]) {
        let (pad, same) = (skia::SpreadMode::Pad, skia::Transform::identity());
        if let Some(shader) = skia::RadialGradient::new(
            point(centre),
            point(centre),
            radius,
            stops(&colours),
            pad,
            same,
        ) {
            self.fill_with(
                &rounded(Rect::from_center_half_size(centre, Vec2::splat(radius)), 0.0),
                shader,
            );
        }
    }

    /// Gives all that has been painted one colour, keeping how opaque each part is.
    pub fn recolour(&mut self, colour: Color) {
        let (shader, blend_mode) =
            (Shader::SolidColor(skia_colour(colour)), skia::BlendMode::SourceIn);
        let (width, height) = (self.pixmap.width() as f32, self.pixmap.height() as f32);
        if let Some(whole) = skia::Rect::from_xywh(0.0, 0.0, width, height) {
            self.pixmap.fill_rect(
                whole,
                &skia::Paint { shader, blend_mode, ..default() },
                default(),
                None,
            );
        }
    }

    /// A filled circle.
    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Color) {
        self.fill(&Shape(skia::PathBuilder::from_circle(centre.x, centre.y, radius)), colour);
    }

    /// Draws along `shape`, with round ends.
    pub fn stroke(&mut self, shape: &Shape, width: f32, colour: Color) {
        self.stroke_with(shape, width, colour, None);
    }

    /// Draws along `shape` in dashes.
    pub fn dashes(&mut self, shape: &Shape, width: f32, colour: Color) {
        self.stroke_with(
            shape,
            width,
            colour,
            skia::StrokeDash::new(vec![width * 2.4, width * 2.6], 0.0),
        );
    }

    /// A line with a head at its last point.
    pub fn arrow(&mut self, points: &[Vec2], head: f32, width: f32, colour: Color) {
        let [.., before, tip] = *points else { return };
        let back = (before - tip).normalize_or_zero() * head;
        self.stroke(&super::line(points.iter().copied()), width, colour);
        self.stroke(
            &super::line([tip + back + back.perp(), tip, tip + back - back.perp()]),
            width,
            colour,
        );
    }

    /// The path with this `id` in any SVG file of `assets/art`, `size` across.
    pub fn symbol(&mut self, id: &str, centre: Vec2, size: f32, colour: Color) {
        let shape = Shape(self.symbols.outlines.get(id).cloned());
        assert!(!cfg!(test) || shape.0.is_some(), "there is no symbol {id}");
        self.within(centre - size / 2.0, size / 100.0, |canvas| {
            canvas.fill(&shape, colour);
            // Rounds the points.
            canvas.stroke(&shape, 5.0, colour);
        });
    }

    /// Letters overlap themselves, so they are filled by winding. They are one unit high.
    pub(super) fn fill_letters(&mut self, letters: &Shape, colours: [Color; 2]) {
        let (top, bottom) = (point(Vec2::Y * -0.3), point(Vec2::Y * 0.35));
        let shading = skia::LinearGradient::new(top, bottom, stops(&colours), default(), default());
        if let (Some(path), Some(shader)) = (&letters.0, shading) {
            let paint = skia::Paint { shader, ..default() };
            self.pixmap.fill_path(path, &paint, skia::FillRule::Winding, self.transform, None);
        }
    }

    fn fill_with(&mut self, shape: &Shape, shader: Shader) {
        if let Some(path) = &shape.0 {
            let paint = skia::Paint { shader, ..default() };
            self.pixmap.fill_path(path, &paint, skia::FillRule::EvenOdd, self.transform, None);
        }
    }

    fn stroke_with(
        &mut self,
        shape: &Shape,
        width: f32,
        colour: Color,
        dash: Option<skia::StrokeDash>,
    ) {
        if let Some(path) = &shape.0 {
            let paint =
                skia::Paint { shader: Shader::SolidColor(skia_colour(colour)), ..default() };
            let (line_cap, line_join) = (skia::LineCap::Round, skia::LineJoin::Round);
            let stroke = skia::Stroke { width, line_cap, line_join, dash, ..default() };
            self.pixmap.stroke_path(path, &paint, &stroke, self.transform, None);
        }
    }
}

/// Mixes in white for an `amount` above zero, or black for one below.
pub fn shade(colour: Color, amount: f32) -> Color {
    let towards = if amount > 0.0 { Srgba::WHITE } else { Srgba::BLACK };
    colour.to_srgba().mix(&towards, amount.abs()).into()
}

fn pixmap(size: UVec2) -> Pixmap {
    Pixmap::new(size.x, size.y).expect("the size is neither zero nor huge")
}

fn straight_alpha(pixmap: Pixmap) -> Vec<u8> {
    let mut bytes = pixmap.take();
    // A slice pattern, since iterators over millions of pixels crawl in an unoptimised build.
    let mut rest = &mut bytes[..];
    while let [red, green, blue, alpha, later @ ..] = rest {
        if *alpha != 0 && *alpha != u8::MAX {
            let straight = |it: u8| ((it as u16 * 255 + *alpha as u16 / 2) / *alpha as u16) as u8;
            (*red, *green, *blue) = (straight(*red), straight(*green), straight(*blue));
        }
        rest = later;
    }
    bytes
}

fn point(at: Vec2) -> skia::Point {
    skia::Point::from_xy(at.x, at.y)
}

fn stops(colours: &[Color]) -> Vec<skia::GradientStop> {
    let last = (colours.len() - 1) as f32;
    let stop = |(index, &colour)| skia::GradientStop::new(index as f32 / last, skia_colour(colour));
    colours.iter().enumerate().map(stop).collect()
}

fn skia_colour(colour: Color) -> skia::Color {
    let [red, green, blue, alpha] = colour.to_srgba().to_u8_array();
    skia::Color::from_rgba8(red, green, blue, alpha)
}

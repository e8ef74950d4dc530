//! Shapes, and ways to fill them.

use std::f32::consts::TAU;

use puzzle_vision::learning::Point;
use resvg::tiny_skia::{
    self as skia, BlendMode, Color, FillRule, FilterQuality, GradientStop, LinearGradient, Paint,
    Path, PathBuilder, Pattern, Pixmap, RadialGradient, Shader, SpreadMode, Stroke, Transform,
};

use super::dice::{Dice, Rgb};

/// A rectangle, in pixels.
#[derive(Clone, Copy)]
pub struct Area {
    pub centre: Point,
    pub size: Point,
}

impl Area {
    pub fn from_corner([x, y]: Point, size: Point) -> Self {
        Self { centre: [x + size[0] / 2.0, y + size[1] / 2.0], size }
    }

    /// The point that is these shares of the size from the centre.
    pub fn at(&self, shares: Point) -> Point {
        [0, 1].map(|axis| self.centre[axis] + shares[axis] * self.size[axis])
    }

    pub fn anywhere(&self, dice: &mut Dice) -> Point {
        self.at([dice.around(0.5), dice.around(0.5)])
    }

    pub fn shorter(&self) -> f32 {
        self.size[0].min(self.size[1])
    }

    pub fn grown(&self, by: f32) -> Self {
        Self { size: self.size.map(|side| (side + 2.0 * by).max(0.5)), ..*self }
    }

    pub fn moved(&self, [x, y]: Point) -> Self {
        Self { centre: [self.centre[0] + x, self.centre[1] + y], ..*self }
    }

    pub fn corners(&self) -> [Point; 4] {
        [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]].map(|shares| self.at(shares))
    }

    pub fn path(&self) -> Path {
        polygon(&self.corners())
    }

    pub fn rounded(&self, radius: f32) -> Path {
        self.with_corners([radius.min(self.shorter() / 2.0); 2])
    }

    pub fn oval(&self) -> Path {
        self.with_corners(self.size.map(|side| side / 2.0))
    }

    fn with_corners(&self, radii: Point) -> Path {
        let corners = [[0.5, 0.5], [-0.5, 0.5], [-0.5, -0.5], [0.5, -0.5_f32]];
        let arc = |(quarter, shares): (usize, Point)| {
            (0..=5).map(move |step| {
                let (sin, cos) = ((quarter as f32 + step as f32 / 5.0) * TAU / 4.0).sin_cos();
                let inwards = [cos - shares[0].signum(), sin - shares[1].signum()];
                [0, 1].map(|axis| self.at(shares)[axis] + radii[axis] * inwards[axis])
            })
        };
        polygon(&corners.into_iter().enumerate().flat_map(arc).collect::<Vec<_>>())
    }

    /// With a `waist` of 1 it is a regular polygon.
    pub fn star(&self, points: usize, waist: f32) -> Path {
        let corner = |corner: usize| {
            let (sin, cos) = (corner as f32 * TAU / (2 * points) as f32).sin_cos();
            let between = waist * (TAU / (2 * points) as f32).cos();
            let reach = if corner.is_multiple_of(2) { 0.5 } else { 0.5 * between };
            self.at([reach * sin, -reach * cos])
        };
        polygon(&(0..2 * points).map(corner).collect::<Vec<_>>())
    }

    /// `path`, as large as fits.
    pub fn holding(&self, path: Path) -> Path {
        let bounds = path.bounds();
        let scale = (self.size[0] / bounds.width()).min(self.size[1] / bounds.height());
        centred(path, self.centre, [scale; 2])
    }
}

pub fn polygon(corners: &[Point]) -> Path {
    let mut path = PathBuilder::new();
    path.move_to(corners[0][0], corners[0][1]);
    corners[1..].iter().for_each(|&[x, y]| path.line_to(x, y));
    path.close();
    path.finish().expect("the corners are finite")
}

pub fn centred(path: Path, [x, y]: Point, [across, down]: Point) -> Path {
    let bounds = path.bounds();
    let x = x - across * bounds.left().midpoint(bounds.right());
    let y = y - down * bounds.top().midpoint(bounds.bottom());
    path.transform(Transform::from_row(across, 0.0, 0.0, down, x, y)).expect("the scale is finite")
}

fn colour(rgb: Rgb, alpha: f32) -> Color {
    let [red, green, blue, alpha] = [rgb[0], rgb[1], rgb[2], alpha].map(|it| it.clamp(0.0, 1.0));
    Color::from_rgba(red, green, blue, alpha).expect("the parts are within range")
}

pub struct Canvas {
    pub pixmap: Pixmap,
    pub blend: BlendMode,
}

impl Canvas {
    pub fn new(size: Point) -> Self {
        let pixmap = Pixmap::new(size[0].ceil() as u32, size[1].ceil() as u32);
        Self { pixmap: pixmap.expect("a canvas has a size"), blend: BlendMode::SourceOver }
    }

    pub fn area(&self) -> Area {
        Area::from_corner([0.0; 2], [self.pixmap.width() as f32, self.pixmap.height() as f32])
    }

    fn shade(&mut self, path: &Path, shader: Option<Shader>) {
        let Some(shader) = shader else { return };
        let paint = Paint { shader, blend_mode: self.blend, ..Paint::default() };
        self.pixmap.fill_path(path, &paint, FillRule::Winding, Transform::identity(), None);
    }

    pub fn fill(&mut self, path: &Path, rgb: Rgb, alpha: f32) {
        self.shade(path, Some(Shader::SolidColor(colour(rgb, alpha))));
    }

    pub fn stroke(&mut self, path: &Path, width: f32, rgb: Rgb, alpha: f32) {
        let shader = Shader::SolidColor(colour(rgb, alpha));
        let paint = Paint { shader, blend_mode: self.blend, ..Paint::default() };
        let stroke = Stroke { width, ..Stroke::default() };
        self.pixmap.stroke_path(path, &paint, &stroke, Transform::identity(), None);
    }

    pub fn ramp(&mut self, path: &Path, ends: [Point; 2], colours: [(Rgb, f32); 2]) {
        let [from, to] = ends.map(|[x, y]| skia::Point::from_xy(x, y));
        let (mode, identity) = (SpreadMode::Pad, Transform::identity());
        self.shade(path, LinearGradient::new(from, to, stops(colours), mode, identity));
    }

    pub fn glow(&mut self, path: &Path, [x, y]: Point, radius: f32, colours: [(Rgb, f32); 2]) {
        let (at, mode, identity) =
            (skia::Point::from_xy(x, y), SpreadMode::Pad, Transform::identity());
        self.shade(path, RadialGradient::new(at, at, radius, stops(colours), mode, identity));
    }

    /// Smooth noise in `rgb`, with blotches of about `grain` pixels.
    pub fn mottle(&mut self, path: &Path, grain: Point, rgb: Rgb, alpha: f32, dice: &mut Dice) {
        let mut noise = Self::new([23.0, 29.0]).pixmap;
        for pixel in noise.pixels_mut() {
            *pixel = colour(rgb, dice.between(-0.2, 1.0) * alpha).premultiply().to_color_u8();
        }
        let stretch = Transform::from_scale(grain[0], grain[1]);
        let (mode, quality) = (SpreadMode::Repeat, FilterQuality::Bilinear);
        self.shade(path, Some(Pattern::new(noise.as_ref(), mode, quality, 1.0, stretch)));
    }

    /// Streaks, as of wood.
    pub fn grain(&mut self, path: &Path, cell: f32, dice: &mut Dice) {
        let mut streak = [cell * dice.scale(0.02, 0.12), cell * dice.scale(0.5, 5.0)];
        streak.rotate_left(dice.below(2));
        self.mottle(path, streak, [0.2, 0.08, 0.0], dice.between(0.08, 0.45), dice);
    }

    /// Fills `area` with `picture`, from its top left.
    pub fn inlay(&mut self, picture: &Self, area: Area) {
        let [x, y] = area.corners()[0].map(f32::floor);
        let (mode, shift) = (SpreadMode::Pad, Transform::from_translate(x, y));
        let pattern =
            Pattern::new(picture.pixmap.as_ref(), mode, FilterQuality::Nearest, 1.0, shift);
        self.shade(&area.path(), Some(pattern));
    }

    /// Lays `sprite` over this, centred to the nearest pixel.
    pub fn stamp(&mut self, sprite: &Self, centre: Point) {
        let corner = [0, 1].map(|axis| (centre[axis] - sprite.area().centre[axis]).round() as i32);
        let [width, height] = self.area().size.map(|side| side as i32);
        let pixels = self.pixmap.data_mut().as_chunks_mut::<4>().0;
        let rows = sprite.pixmap.data().as_chunks::<4>().0.chunks(sprite.pixmap.width() as usize);
        for (y, row) in (corner[1]..height).zip(rows).filter(|&(y, _)| y >= 0) {
            for (x, over) in (corner[0]..width).zip(row).filter(|&(x, _)| x >= 0) {
                for (under, part) in pixels[(y * width + x) as usize].iter_mut().zip(over) {
                    *under =
                        part.saturating_add((u16::from(*under) * u16::from(!over[3]) / 255) as u8);
                }
            }
        }
    }
}

fn stops([from, to]: [(Rgb, f32); 2]) -> Vec<GradientStop> {
    vec![GradientStop::new(0.0, colour(from.0, from.1)), GradientStop::new(1.0, colour(to.0, to.1))]
}

//! The body of a tile, a piece or a button, in one of many styles.

use puzzle_vision::learning::Point;
use resvg::tiny_skia::{BlendMode, Path};

use super::canvas::{Area, Canvas, centred, polygon};
use super::dice::{BLACK, Dice, Rgb, WHITE, shade};

/// A sprite whose face is ready to be drawn on.
pub struct Block {
    pub canvas: Canvas,
    pub face: Area,
    /// Whether two of one colour could be told apart, side by side.
    pub is_distinct: bool,
    outline: Path,
    cell: f32,
    colour: Rgb,
    style: Dice,
}

impl Block {
    /// It fills `size` but for a gap. A `token` may be a ball or a star rather than a slab.
    pub fn new(size: Point, cell: f32, colour: Rgb, mut style: Dice, is_token: bool) -> Self {
        let mut canvas = Canvas::new(size.map(|side| side + 2.0 * (cell * 0.15).ceil()));
        let gap = if style.chance(0.25) { 0.0 } else { style.scale(0.006, 0.09) };
        let gap = if is_token && style.chance(0.1) { style.between(0.08, 0.17) } else { gap };
        let face = Area { size, ..canvas.area() }.grown(-gap * cell);
        let radius = if style.chance(0.45) { 0.0 } else { style.scale(0.04, 0.3) };
        let outline = match style.below(20) {
            0..=4 if is_token => face.oval(),
            5 if is_token => face.grown(cell * 0.04).star(5, 0.75),
            // Each colour has a shape of its own.
            6 if is_token => face.star(4 + (colour[0] * 97.0) as usize % 5, 1.0),
            7 if is_token => face.star(3 + (colour[1] * 97.0) as usize % 6, 0.8),
            _ => face.rounded(radius * cell),
        };
        canvas.fill(&outline, colour, 1.0);
        canvas.blend = BlendMode::SourceAtop;
        let mut block =
            Self { canvas, face, is_distinct: gap > 0.012, outline, cell, colour, style };
        block.relief(radius * cell);
        block
    }

    fn relief(&mut self, radius: f32) {
        let Self { canvas, face, outline, cell, style, .. } = self;
        let (depth, mut own) = (style.between(0.15, 0.6), style.fork());
        match style.below(12) {
            0 | 1 => {
                let lean = own.pick(&[0.0, 0.0, 0.5]);
                let ends = [face.at([-lean, -0.5]), face.at([lean, 0.5])];
                canvas.ramp(outline, ends, [(WHITE, depth), (BLACK, depth / 2.0)]);
            }
            2 | 3 => {
                let lit = face.at(own.pick(&[[0.0, 0.0], [-0.2, -0.2], [0.0, 0.2]]));
                let reach = face.size[0].max(face.size[1]) * own.between(0.4, 0.8);
                canvas.glow(outline, lit, reach, [(WHITE, depth), (BLACK, own.between(0.0, 0.6))]);
            }
            4..=6 => {
                let width =
                    if own.chance(0.12) { face.shorter() } else { *cell * own.scale(0.025, 0.22) };
                let (outer, inner) = (face.corners(), face.grown(-width).corners());
                let inner = if width >= face.shorter() { [face.centre; 4] } else { inner };
                for (side, (ink, share)) in
                    [(WHITE, 1.2), (BLACK, 0.7), (BLACK, 1.0), (WHITE, 0.7)].into_iter().enumerate()
                {
                    let next = (side + 1) % 4;
                    canvas.fill(
                        &polygon(&[outer[side], outer[next], inner[next], inner[side]]),
                        ink,
                        depth * share,
                    );
                }
                self.is_distinct = true;
            }
            7 => canvas.grain(outline, *cell, &mut own),
            _ => {}
        }
        if style.chance(0.18) {
            let panel = face.grown(-*cell * own.between(0.05, 0.2)).rounded(radius * 0.7);
            canvas.fill(&panel, own.pick(&[WHITE, BLACK]), own.between(-0.2, 0.3));
            canvas.stroke(&panel, *cell * own.scale(0.01, 0.05), own.pick(&[WHITE, BLACK]), depth);
        }
        if style.chance(0.15) {
            let size = [face.size[0] * own.between(0.2, 0.9), *cell * own.between(0.12, 0.4)];
            let gloss = Area { centre: face.at([own.between(-0.15, 0.0), -0.28]), size };
            canvas.fill(&gloss.rounded(*cell * 0.2), WHITE, depth);
        }
    }

    /// Adds its border and its shadow.
    pub fn finish(self) -> Canvas {
        let Self { mut canvas, outline, cell, colour, mut style, is_distinct, .. } = self;
        let inks = [
            shade(colour, -style.between(0.25, 0.7)),
            shade(colour, 0.6),
            BLACK,
            WHITE,
            style.colour(),
        ];
        let (ink, width) = (style.pick(&inks), cell * style.scale(0.015, 0.14));
        if style.chance(if is_distinct { 0.4 } else { 0.8 }) {
            canvas.stroke(&outline, width, ink, 1.0);
        }
        if style.chance(0.3) {
            canvas.blend = BlendMode::DestinationOver;
            let (fall, lean) = (cell * style.between(0.0, 0.09), style.pick(&[0.0, 1.0]));
            let to = canvas.area().moved([fall * lean, fall]).centre;
            let (shadow, alpha) = (centred(outline, to, [1.0; 2]), style.between(0.15, 0.9));
            canvas.fill(&shadow, BLACK, alpha);
            canvas.stroke(&shadow, cell * 0.05, BLACK, alpha / 3.0);
        }
        canvas
    }
}

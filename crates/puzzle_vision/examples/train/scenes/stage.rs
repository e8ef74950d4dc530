//! A canvas with surroundings and an empty tray, ready for a board.

use puzzle_vision::learning::{Lattice, Point};

use super::block::Block;
use super::canvas::{Area, Canvas};
use super::dice::{BLACK, Dice, Rgb, WHITE, shade};
use super::fonts::Fonts;
use super::scenery::{backdrop, buttons, caption, clutter, rule};

pub struct Stage<'a> {
    pub canvas: Canvas,
    pub fonts: &'a Fonts,
    pub board: Area,
    pub size: [usize; 2],
    pub pitch: Point,
    /// The colour that shows through empty cells.
    pub floor: Rgb,
    /// The style of the tiles.
    pub style: Dice,
}

impl<'a> Stage<'a> {
    /// `margins` is the least and the most room on each side, as shares of the board's longer side.
    pub fn new(
        fonts: &'a Fonts,
        size: [usize; 2],
        cell: f32,
        margins: Point,
        dice: &mut Dice,
    ) -> Self {
        let aspect = if dice.chance(0.8) { 1.0 } else { dice.scale(0.72, 1.45) };
        let pitch = [(cell * aspect).round(), cell.round()];
        let extent = [0, 1].map(|axis| pitch[axis] * size[axis] as f32);
        let [left, right, top, bottom] = [0.25, 0.25, 0.1, 0.15].map(|tight| {
            let share = if dice.chance(tight) { 0.0 } else { dice.between(0.0, 1.0).powi(2) };
            ((margins[0] + margins[1] * share) * extent[0].max(extent[1])).round()
        });
        let mut canvas = Canvas::new([left + extent[0] + right, top + extent[1] + bottom]);
        let (whole, floor) = (canvas.area(), dice.colour());
        backdrop(&mut canvas, whole, cell, floor, dice.chance(0.45), dice);
        let board = Area::from_corner([left, top], extent);
        Self { canvas, fonts, board, size, pitch, floor, style: dice.fork() }
    }

    pub fn cell(&self) -> f32 {
        self.pitch[0].min(self.pitch[1])
    }

    pub fn lattice(&self) -> Lattice {
        Lattice::within(self.board.corners(), self.size)
    }

    /// The cells from the one at `index` on, `span` columns and rows of them.
    pub fn cells(&self, index: usize, span: [usize; 2]) -> Area {
        let (place, corner) =
            ([index % self.size[0], index / self.size[0]], self.board.corners()[0]);
        let corner = [0, 1].map(|axis| corner[axis] + place[axis] as f32 * self.pitch[axis]);
        Area::from_corner(corner, [0, 1].map(|axis| span[axis] as f32 * self.pitch[axis]))
    }

    /// Adds controls and words around the board, and a tray under it.
    pub fn furnish(&mut self, dice: &mut Dice) {
        let (cell, board, bare) = (self.cell(), self.board, self.canvas.pixmap.clone());
        clutter(&mut self.canvas, self.fonts, cell, dice.below(12), dice);
        if dice.chance(0.3) {
            let size =
                [self.pitch[0] * dice.pick(&[1.0, 1.0, 1.3, 2.0]), cell * dice.between(0.4, 1.0)];
            let beyond =
                dice.pick(&[-1.0, 1.0]) * (board.size[1] / 2.0 + cell * dice.between(0.6, 1.1));
            let centre = [board.corners()[0][0] + size[0] / 2.0, board.centre[1] + beyond];
            let style = if dice.chance(0.5) { self.style } else { dice.fork() };
            buttons(&mut self.canvas, self.fonts, Area { centre, size }, style, dice);
        }
        for side in [-0.5_f32, 0.5] {
            if dice.chance(0.5) {
                let [x, y] = board.at([dice.around(0.4), side]);
                let centre = [x, y + side * cell * dice.between(0.7, 2.0)];
                caption(&mut self.canvas, self.fonts, centre, cell * dice.scale(0.15, 0.5), dice);
            }
        }
        if dice.chance(0.4) {
            self.uncover(bare.data());
        } else {
            self.tray(dice);
        }
        if dice.chance(0.12) {
            let colour = shade(self.floor, dice.pick(&[-1.0, 1.0]) * dice.between(0.1, 0.4));
            rule(&mut self.canvas, board, self.size, cell * dice.scale(0.015, 0.1), colour);
        }
    }

    /// Shows the `bare` backdrop again behind the board.
    fn uncover(&mut self, bare: &[u8]) {
        let [[left, top], _, [right, bottom], _] =
            self.board.corners().map(|it| it.map(|at| at as usize));
        let width = self.canvas.pixmap.width() as usize;
        for run in (top..bottom).map(|y| (y * width + left) * 4..(y * width + right) * 4) {
            self.canvas.pixmap.data_mut()[run.clone()].copy_from_slice(&bare[run]);
        }
    }

    fn tray(&mut self, dice: &mut Dice) {
        let cell = self.cell();
        let inner = self.board.grown(cell * dice.between(-0.05, 0.15).max(0.0));
        if dice.chance(0.6) {
            let outer = inner.grown(cell * dice.scale(0.04, 0.8));
            let rim = Block::new(outer.size, cell, dice.colour(), dice.fork(), false);
            self.canvas.stamp(&rim.finish(), outer.centre);
        }
        self.floor =
            if dice.chance(0.3) { shade(self.floor, dice.around(0.4)) } else { dice.colour() };
        let mut floor = Canvas::new(inner.size.map(|side| (side / 2.0).round() * 2.0));
        let whole = floor.area();
        backdrop(&mut floor, whole, cell, self.floor, dice.chance(0.15), dice);
        if dice.chance(0.15) {
            floor.grain(&whole.path(), cell, dice);
        }
        if dice.chance(0.12) {
            let (sheen, reach) = (dice.pick(&[WHITE, BLACK]), cell * dice.between(1.0, 4.0));
            floor.glow(&whole.path(), whole.anywhere(dice), reach, [(sheen, 0.5), (sheen, 0.0)]);
        }
        self.canvas.stamp(&floor, inner.centre);
        if dice.chance(0.3) {
            self.canvas.stroke(&inner.path(), cell * dice.scale(0.015, 0.08), dice.colour(), 1.0);
        }
    }

    /// Draws every cell as a faint socket, or every other one, as some programs do.
    pub fn sockets(&mut self, dice: &mut Dice) {
        let colour = shade(self.floor, dice.pick(&[-1.0, 1.0]) * dice.between(0.05, 0.25));
        let (gap, radius) = (dice.between(0.02, 0.08), dice.pick(&[0.0, 0.1]));
        let (is_chequered, columns) = (dice.chance(0.25), self.size[0]);
        let gap = if is_chequered { 0.0 } else { gap };
        let is_drawn =
            |index: &usize| !is_chequered || (index % columns + index / columns).is_multiple_of(2);
        for index in (0..columns * self.size[1]).filter(is_drawn) {
            let socket = self.cells(index, [1, 1]).grown(-gap * self.cell());
            self.canvas.fill(&socket.rounded(radius * self.cell()), colour, 1.0);
        }
    }
}

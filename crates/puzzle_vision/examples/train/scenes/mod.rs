//! Made-up screenshots and photographs of boards, each from a seed, with the truth about them.

mod block;
mod camera;
mod canvas;
mod collage;
mod dice;
mod emblem;
mod fonts;
mod klotski;
mod numbers;
mod scenery;
mod stage;
mod star_pop;

pub use dice::Dice;
pub use fonts::Fonts;
pub use numbers::Numeral;
use puzzle_vision::learning::Lattice;

use puzzle_vision::{Kind, Picture, Reading};
use stage::Stage;

pub struct Scene {
    pub picture: Picture,
    /// Where the board is, or would be.
    pub lattice: Lattice,
    /// As in a [`Reading`]. A menu has none.
    pub cells: Vec<u8>,
    pub numerals: Vec<Numeral>,
    pub is_photograph: bool,
}

/// How large a scene is.
#[derive(Clone, Copy, PartialEq)]
pub enum Framing {
    /// The board and a little more, in as few pixels as a network needs.
    Close,
    /// As a player would send it.
    Whole,
}

impl Scene {
    /// A board of `kind`, or a menu.
    pub fn new(kind: Option<Kind>, framing: Framing, fonts: &Fonts, dice: &mut Dice) -> Self {
        Self::drawn(kind, klotski::draw, framing, fonts, dice)
    }

    /// A Klotski board of the hardest kind.
    pub fn collage(fonts: &Fonts, dice: &mut Dice) -> Self {
        Self::drawn(Some(Kind::Klotski), collage::draw, Framing::Close, fonts, dice)
    }

    fn drawn(
        kind: Option<Kind>,
        pieces: fn(&mut Stage, &mut Dice) -> Vec<u8>,
        framing: Framing,
        fonts: &Fonts,
        dice: &mut Dice,
    ) -> Self {
        let (size, cell) = match kind {
            Some(Kind::StarPop) => (star_pop::size(dice), dice.scale(14.0, 26.0)),
            Some(Kind::Klotski) | None => (klotski::SIZE, dice.scale(24.0, 46.0)),
            Some(Kind::Numbers) => {
                let size = numbers::size(dice);
                (size, dice.scale(55.0, 115.0) / (size[0] as f32).sqrt())
            }
        };
        let is_photograph = dice.chance(0.22);
        let least = if is_photograph { 0.2 } else { 0.0 };
        let (zoom, most) = if framing == Framing::Close { (1.0, 0.55) } else { (1.9, 0.8) };
        let mut stage = Stage::new(fonts, size, cell * zoom, [least, most - least], dice);
        if kind.is_some() {
            stage.furnish(dice);
        }
        let (cells, numerals) = match kind {
            Some(Kind::StarPop) => (star_pop::draw(&mut stage, dice), Vec::new()),
            Some(Kind::Klotski) => (pieces(&mut stage, dice), Vec::new()),
            Some(Kind::Numbers) => numbers::draw(&mut stage, dice),
            None => {
                scenery::clutter(&mut stage.canvas, fonts, cell * zoom, 8 + dice.below(16), dice);
                (Vec::new(), Vec::new())
            }
        };
        let drawn = stage.lattice().plane;
        let (picture, camera) = camera::capture(stage.canvas, is_photograph, dice);
        let lattice = Lattice { plane: camera.after(drawn), size };
        Self { picture, lattice, cells, numerals, is_photograph }
    }

    /// What a faultless reader would say, but for the numbers of colours and pieces.
    pub fn truth(&self, kind: Kind) -> Reading {
        let [width, height] = self.picture.size().map(|side| side as f32);
        let corners = self.lattice.corners().map(|[x, y]| [x / width, y / height]);
        Reading {
            kind,
            corners,
            size: self.lattice.size,
            cells: self.cells.clone(),
            doubtful: Vec::new(),
        }
    }
}

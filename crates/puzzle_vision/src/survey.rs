//! What a puzzle's network sees in each cell of a lattice.

use std::sync::LazyLock;

use crate::Kind;
use crate::features::{CHANNELS, features};
use crate::lattice::{Lattice, Place};
use crate::network::Role::{Answer, Halve, Refine};
use crate::network::{LANES, Network, Shape, sigmoid};
use crate::pyramid::Pyramid;

/// Three halvings take 8×8 blocks to one cell, and then each cell hears of those up to three away.
pub const SURVEYOR: Shape = Shape(
    CHANNELS,
    &[
        (Halve, 32),
        (Halve, 32),
        (Refine, 32),
        (Halve, 48),
        (Refine, 48),
        (Refine, 48),
        (Refine, 48),
        (Answer, LANES),
    ],
);

/// Where each answer is among a surveyor's outputs.
pub mod output {
    /// The logit that this is a board's cell of about the right size. In Star Pop, a tile.
    pub const ON_BOARD: usize = 0;
    /// For each axis, the cosine and sine of how far it is past the true cell, one cell to a turn.
    pub const PHASES: usize = 1;
    /// In Klotski, the logit of each part.
    pub const PARTS: usize = 5;
    /// In Numbers, the numeral's offset from the cell's centre, and the logarithm of its height.
    pub const NUMERAL: usize = 5;
}

static SURVEYORS: [LazyLock<Network>; 3] = [
    LazyLock::new(|| Network::from_bytes(&SURVEYOR, include_bytes!("../networks/star-pop.i8"))),
    LazyLock::new(|| Network::from_bytes(&SURVEYOR, include_bytes!("../networks/klotski.i8"))),
    LazyLock::new(|| Network::from_bytes(&SURVEYOR, include_bytes!("../networks/numbers.i8"))),
];

/// The outputs for one cell.
#[derive(Clone, Copy)]
pub struct Sight(pub [f32; LANES]);

impl Sight {
    /// The logit of being on a board, held in so that no one cell outweighs many.
    pub fn evidence(&self) -> f32 {
        self.0[output::ON_BOARD].clamp(-5.0, 5.0)
    }

    pub fn chance(&self) -> f32 {
        sigmoid(self.0[output::ON_BOARD])
    }

    /// Shorter than 1 as far as the network is unsure.
    pub fn phase(&self, axis: usize) -> [f32; 2] {
        [0, 1].map(|part| self.0[output::PHASES + 2 * axis + part])
    }

    /// From 0 to 1, how surely this is exactly a board's cell.
    pub fn fit(&self) -> f32 {
        self.chance() * self.phase(0)[0].midpoint(self.phase(1)[0]).clamp(0.0, 1.0)
    }
}

pub struct Survey {
    pub lattice: Lattice,
    pub sights: Vec<Sight>,
}

impl Survey {
    pub fn at(&self, place: Place) -> Sight {
        let mut nothing = Sight([0.0; LANES]);
        nothing.0[output::ON_BOARD] = -20.0;
        self.lattice.index(place).map_or(nothing, |index| self.sights[index])
    }
}

/// A picture, and the puzzle to look for in it.
pub struct Surveyor {
    pub kind: Kind,
    pub pyramid: Pyramid,
}

impl Surveyor {
    pub fn survey(&self, lattice: Lattice) -> Survey {
        let seen = SURVEYORS[self.kind as usize].run(features(self.kind, &self.pyramid, &lattice));
        Survey { lattice, sights: seen.values.as_chunks().0.iter().copied().map(Sight).collect() }
    }

    /// The cells of `lattice`, seen with what lies around them.
    pub fn survey_within(&self, lattice: Lattice) -> Survey {
        let wider = self.survey(lattice.grown());
        let sights = lattice.places().map(|[x, y]| wider.at([x + 1, y + 1])).collect();
        Survey { lattice, sights }
    }
}

//! The steps that each puzzle takes in its own way.

use crate::board::Board;
use crate::lattice::Lattice;
use crate::survey::{Survey, Surveyor};
use crate::{Kind, klotski, numbers, star_pop};

/// The likeliest board's own cells, among those surveyed.
pub fn outline(surveyor: &Surveyor, survey: &Survey) -> Option<Lattice> {
    match surveyor.kind {
        Kind::StarPop => star_pop::outline(&surveyor.pyramid, survey),
        Kind::Klotski => klotski::outline(survey),
        Kind::Numbers => numbers::outline(&surveyor.pyramid, survey),
    }
}

pub fn read_cells(surveyor: &Surveyor, lattice: Lattice) -> Board {
    match surveyor.kind {
        Kind::StarPop => star_pop::read(surveyor, lattice),
        Kind::Klotski => klotski::read(surveyor, lattice),
        Kind::Numbers => numbers::read(surveyor, lattice),
    }
}

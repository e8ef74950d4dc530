//! Finding the number within each cell. Those of one board share a size and a place on the tile.

use std::array::from_fn;

use super::numeral::{Glance, Spot, glance};
use crate::lattice::{Place, centre};
use crate::pyramid::Pyramid;
use crate::survey::{Survey, output};

/// How many cells are asked where the numbers are.
const WITNESSES: usize = 9;

fn medians(triples: &[[f32; 3]]) -> [f32; 3] {
    from_fn(|part| {
        let mut values: Vec<_> = triples.iter().map(|triple| triple[part]).collect();
        values.sort_by(f32::total_cmp);
        values.get(values.len() / 2).copied().unwrap_or(0.0)
    })
}

/// `shared`, which is relative to a cell's centre, in the cell at `place`.
fn in_cell(shared: Spot, place: Place) -> Spot {
    Spot { centre: [0, 1].map(|axis| centre(place)[axis] + shared.centre[axis]), ..shared }
}

/// Where the numbers are, relative to the centre of a cell.
fn shared_spot(pyramid: &Pyramid, survey: &Survey) -> Spot {
    let plane = &survey.lattice.plane;
    let mut witnesses: Vec<_> = survey.lattice.places().collect();
    witnesses.sort_by(|&a, &b| survey.at(b).fit().total_cmp(&survey.at(a).fit()));
    witnesses.truncate(WITNESSES);
    let guess = |&place: &Place| from_fn(|part| survey.at(place).0[output::NUMERAL + part]);
    let [x, y, height] = medians(&witnesses.iter().map(guess).collect::<Vec<_>>());
    let guessed = Spot { centre: [x, y], height: height.exp().clamp(0.08, 0.9) };
    // How clearly the witnesses read at a spot, and where they would have it.
    let trial = |shared: Spot| {
        let glances = witnesses.iter().map(|&it| glance(pyramid, plane, &in_cell(shared, it)));
        let glances: Vec<_> = glances.collect();
        let clarity = |it: &Glance| it.numbers.iter().copied().fold(0.0, f32::max);
        let corrections: Vec<_> =
            glances.iter().filter(|it| it.blank < 0.5).map(|it| it.correction).collect();
        let clarity = glances.iter().map(clarity).sum::<f32>() / glances.len() as f32;
        (clarity, shared.corrected(plane, medians(&corrections)))
    };
    let mut best = trial(trial(guessed).1);
    for height in [0.2, 0.35, 0.6, 0.11] {
        if best.0 < 0.7 {
            let other = trial(trial(Spot { centre: [0.0; 2], height }).1);
            best = if other.0 > best.0 { other } else { best };
        }
    }
    best.1
}

/// A glance at each cell, row by row. A careful one looks again where the first saw the number.
pub fn glances(pyramid: &Pyramid, survey: &Survey, is_careful: bool) -> Vec<Glance> {
    let (plane, shared) = (&survey.lattice.plane, shared_spot(pyramid, survey));
    let look = |place| {
        let spot = in_cell(shared, place);
        let first = glance(pyramid, plane, &spot);
        if !is_careful || first.blank > 0.9 {
            return first;
        }
        let second = glance(pyramid, plane, &spot.corrected(plane, first.correction));
        let mix = |first: f32, second: f32| 0.3 * first + 0.7 * second;
        let numbers = from_fn(|number| mix(first.numbers[number], second.numbers[number]));
        Glance { blank: mix(first.blank, second.blank), numbers, ..second }
    };
    survey.lattice.places().map(look).collect()
}

//! Straight lines between cells, measured more finely than the network sees them.

use super::part::Part;
use super::tiling::{CELLS, SIZE, Scores};
use crate::lattice::{Lattice, Place, places};
use crate::plane::Plane;
use crate::pyramid::Pyramid;

/// The samples across a seam and along it, and the cells that they span.
const SAMPLES: [usize; 2] = [23, 24];
const SPAN: [f32; 2] = [0.36, 0.76];
/// The most that a seam, or the lack of one, adds to a score.
const WEIGHT: f32 = 7.0;

/// The logarithm of how much the best line between `place` and the next cell along `axis` stands out.
fn strength(pyramid: &Pyramid, lattice: &Lattice, place: Place, axis: usize) -> f32 {
    let mut centre = place.map(|at| at as f32 + 0.5);
    centre[axis] += 0.5;
    let step = Plane::scale([0, 1].map(|it| SPAN[it] / SAMPLES[it] as f32));
    let centred = step.after(Plane::shift(SAMPLES.map(|count| count as f32 / -2.0)));
    let turned = Plane::turn(axis as f32 * std::f32::consts::FRAC_PI_2).after(centred);
    let samples = pyramid.patch(lattice.plane.after(Plane::shift(centre)).after(turned), SAMPLES);
    let change =
        |a: usize, b: usize| (0..3).map(|it| (samples[a][it] - samples[b][it]).abs()).sum();
    let quantile = |mut values: Vec<f32>, share: f32| {
        values.sort_by(f32::total_cmp);
        values[(values.len() as f32 * share) as usize]
    };
    // A seam is a step for nearly all of its length. An edge in a picture soon bends away.
    let line = |column: usize| {
        let firsts = (column..samples.len()).step_by(SAMPLES[0]);
        quantile(firsts.map(|at| change(at, at + 2)).collect(), 0.25)
    };
    let lines: Vec<_> = (0..SAMPLES[0] - 2).map(line).collect();
    let best = lines.iter().copied().fold(0.0, f32::max);
    let texture = (SAMPLES[0]..samples.len()).map(|at| change(at - SAMPLES[0], at)).collect();
    // Shading and stripes are steps all over, where a seam is narrow.
    let usual = quantile(texture, 0.5).max(2.0 * quantile(lines, 0.4));
    ((best + 0.02) / (usual + 0.02)).ln()
}

fn median(mut values: Vec<f32>) -> f32 {
    values.sort_by(f32::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(0.0)
}

/// Favours parts that go on where there is no seam. A first tiling, `pieces`, tells how strong the
/// seams of this picture are, and so whether they can be trusted.
pub fn weigh(scores: &mut Scores, pyramid: &Pyramid, lattice: &Lattice, pieces: &[u8; CELLS]) {
    let mut seams = Vec::new();
    for ((cell, place), axis) in places(SIZE).enumerate().flat_map(|it| [(it, 0), (it, 1)]) {
        if place[axis] as usize + 1 < SIZE[axis] {
            let cells = [cell, cell + [1, SIZE[0]][axis]];
            seams.push((cells, axis, strength(pyramid, lattice, place, axis)));
        }
    }
    let typical = |is_joined: bool| {
        let counts = |[a, b]: [u8; 2]| a > 0 && b > 0 && (a == b) == is_joined;
        median(
            seams
                .iter()
                .filter(|it| counts(it.0.map(|cell| pieces[cell])))
                .map(|it| it.2)
                .collect(),
        )
    };
    let (joined, parted) = (typical(true), typical(false));
    let (border, trust) =
        (joined + ((parted - joined) * 0.4).min(0.9), (parted - joined).clamp(0.0, 1.0));
    for (cells, axis, strength) in seams {
        let sign = ((border - strength) / (border - joined).max(0.3)).clamp(-0.6, 1.0);
        let joining = WEIGHT * trust * sign / 2.0;
        for (cell, side) in cells.into_iter().zip([2 * axis + 1, 2 * axis]) {
            for part in Part::ALL.into_iter().filter(|part| part.joins()[side]) {
                scores[cell][part as usize] += joining;
            }
            // Two gaps have no seam between them either.
            scores[cell][Part::Empty as usize] += joining.max(0.0);
        }
    }
}

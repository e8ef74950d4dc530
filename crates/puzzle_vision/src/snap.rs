//! Moving a lattice onto the cells that a survey saw.

use std::f32::consts::TAU;

use crate::lattice::{Lattice, Place, centre};
use crate::plane::{Plane, Point};
use crate::survey::{Survey, Surveyor};

/// The surveyed lattice, with the cells around `places` moved onto the nearest true ones.
pub fn snap(survey: &Survey, places: &[Place]) -> Lattice {
    let count = places.len().max(1) as f32;
    let middle = [0, 1].map(|axis| places.iter().map(|&it| centre(it)[axis]).sum::<f32>() / count);
    let waves = [0, 1].map(|axis| Wave::fit(survey, places, middle, axis));
    let pairs = places.iter().map(|&place| {
        let (sight, seen) = (survey.at(place), from(middle, place));
        let (mut truly, mut weight) = (seen, sight.chance());
        for (axis, wave) in waves.iter().enumerate() {
            let ([cos, sin], expected) = (sight.phase(axis), wave.at(seen));
            let error = turns([cos, sin]) - expected;
            let error = error - error.round();
            truly[axis] += expected + error;
            weight *= cos.hypot(sin).min(1.0) / (1.0 + (error / 0.12).powi(2));
        }
        (truly, seen, weight)
    });
    let correction = Plane::fit(pairs).after(Plane::shift(middle.map(|at| -at)));
    let plane = survey.lattice.plane.after(Plane::shift(middle).after(correction));
    Lattice { plane, size: survey.lattice.size }
}

/// A whole board's lattice, snapped unless that would take it over half a cell from where it was.
pub fn settle(surveyor: &Surveyor, start: Lattice) -> Lattice {
    let (mut lattice, places) = (start, start.places().collect::<Vec<_>>());
    for _ in 0..3 {
        let snapped = snap(&surveyor.survey_within(lattice), &places);
        let (is_near, is_still) =
            (start.distance(&snapped) < 0.7, lattice.distance(&snapped) < 0.05);
        if is_near {
            lattice = snapped;
        }
        if is_still || !is_near {
            break;
        }
    }
    lattice.levelled()
}

fn from(middle: Point, place: Place) -> Point {
    [0, 1].map(|axis| centre(place)[axis] - middle[axis])
}

fn turns([cos, sin]: [f32; 2]) -> f32 {
    sin.atan2(cos) / TAU
}

/// The sum of each first phase less its second, as vectors.
fn mean_difference(pairs: impl Iterator<Item = ([f32; 2], [f32; 2])>) -> f32 {
    turns(pairs.fold([1e-6, 0.0], |[cos, sin], (a, b)| {
        [cos + a[0] * b[0] + a[1] * b[1], sin + a[1] * b[0] - a[0] * b[1]]
    }))
}

/// An offset that drifts evenly over the cells. It tells how many whole turns a phase has made.
struct Wave {
    offset: f32,
    drift: [f32; 2],
}

impl Wave {
    fn fit(survey: &Survey, places: &[Place], middle: Point, axis: usize) -> Self {
        let phase = |place| survey.at(place).phase(axis).map(|it| it * survey.at(place).chance());
        let drift = [[1, 0], [0, 1]].map(|[dx, dy]| {
            mean_difference(places.iter().map(|&[x, y]| (phase([x + dx, y + dy]), phase([x, y]))))
        });
        let drifting = Self { offset: 0.0, drift };
        let offset = mean_difference(places.iter().map(|&place| {
            let (sin, cos) = (drifting.at(from(middle, place)) * TAU).sin_cos();
            (phase(place), [cos, sin])
        }));
        Self { offset, drift }
    }

    fn at(&self, [x, y]: Point) -> f32 {
        self.offset + self.drift[0] * x + self.drift[1] * y
    }
}

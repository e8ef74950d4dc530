//! The look of a cell, and how two looks differ.

use std::array::from_fn;

use crate::lattice::{Lattice, Place, centre};
use crate::plane::Plane;
use crate::pyramid::Pyramid;

const SPOTS: usize = 16;
const VALUES: usize = SPOTS * 3;
/// The side of the middle of a cell, which even a round tile fills.
pub const MIDDLE: f32 = 0.64;
/// The side of nearly all of a cell.
pub const WHOLE: f32 = 0.92;

/// The colours of 4×4 spots in a cell.
#[derive(Clone, Copy)]
pub struct Look([f32; VALUES]);

impl Look {
    pub fn at(pyramid: &Pyramid, lattice: &Lattice, place: Place, side: f32) -> Self {
        let fine = Plane::scale([side / 12.0; 2]).after(Plane::shift([-6.0; 2]));
        let plane = lattice.plane.after(Plane::shift(centre(place))).after(fine);
        let mut values = [0.0; VALUES];
        for (at, sample) in pyramid.patch(plane, [12, 12]).iter().enumerate() {
            let spot = at / 36 * 4 + at % 12 / 3;
            (0..3).for_each(|channel| values[spot * 3 + channel] += sample[channel] / 9.0);
        }
        // The pattern counts for less than the colour, since a slight shift changes it.
        let colour = Self(values).colour();
        Self(from_fn(|at| 0.4 * colour[at % 3] + 0.6 * values[at]))
    }

    pub fn mean(looks: impl ExactSizeIterator<Item = Self>) -> Self {
        let count = looks.len() as f32;
        Self(looks.fold([0.0; VALUES], |sum, look| from_fn(|at| sum[at] + look.0[at] / count)))
    }

    fn colour(&self) -> [f32; 3] {
        from_fn(|channel| self.0[channel..].iter().step_by(3).sum::<f32>() / SPOTS as f32)
    }

    /// The colour that it would be called by: that of its most vivid spots.
    pub fn tint(&self) -> [f32; 3] {
        let (mut sum, mut total) = ([0.0; 3], 0.0);
        for &[red, green, blue] in self.0.as_chunks().0 {
            let weight = (red.max(green).max(blue) - red.min(green).min(blue) + 0.01).powi(3);
            sum = from_fn(|channel| sum[channel] + weight * [red, green, blue][channel]);
            total += weight;
        }
        sum.map(|sum| sum / total)
    }

    /// The root mean square difference, with half of what more or less light would explain let off.
    pub fn distance(&self, other: &Self) -> f32 {
        let (mut apart, mut along, mut light) = ([0.0; 8], [0.0; 8], [1e-4; 8]);
        for (a, b) in self.0.as_chunks::<8>().0.iter().zip(other.0.as_chunks::<8>().0) {
            apart = from_fn(|i| apart[i] + (a[i] - b[i]) * (a[i] - b[i]));
            along = from_fn(|i| along[i] + (a[i] - b[i]) * (a[i] + b[i]));
            light = from_fn(|i| light[i] + (a[i] + b[i]) * (a[i] + b[i]));
        }
        let [apart, along, light] = [apart, along, light].map(|sums| sums.iter().sum::<f32>());
        ((apart - 0.75 * along * along / light).max(0.0) / VALUES as f32).sqrt()
    }

    /// About the angle between their hues, which fading a tile to black or to white keeps.
    pub fn hue_distance(&self, other: &Self) -> f32 {
        let [a, b] = [self, other].map(|look| {
            let [red, green, blue] = look.colour();
            // The third part tells a grey from any hue.
            let hue = [0.87 * (red - green), red.midpoint(green) - blue, 0.05];
            hue.map(|part| part / hue[0].hypot(hue[1]).hypot(hue[2]))
        });
        (0..3).map(|part| (a[part] - b[part]).powi(2)).sum::<f32>().sqrt()
    }
}

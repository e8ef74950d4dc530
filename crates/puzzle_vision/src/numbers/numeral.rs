//! Reading the number at one spot.

use std::array::from_fn;
use std::sync::LazyLock;

use crate::network::Role::{Answer, Gather, Halve, Refine};
use crate::network::{Network, Shape, Tensor, sigmoid, softmax};
use crate::plane::{Plane, Point};
use crate::pyramid::Pyramid;

pub const SHAPE: Shape =
    Shape(1, &[(Halve, 16), (Halve, 32), (Refine, 32), (Halve, 48), (Gather, 96), (Answer, 32)]);
/// The logits of the first digit of two. A lone digit has 0.
pub const TENS: usize = 0;
pub const UNITS: usize = 10;
/// The logit that there is no number.
pub const BLANK: usize = 20;
/// Where the number truly is, as [`Spot::correction`] gives it.
pub const CORRECTION: usize = 21;

const SIDE: usize = 32;
/// The side of what is looked at, in heights of a digit.
const VIEW: f32 = 2.3;

static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(&SHAPE, include_bytes!("../../networks/numerals.i8")));

/// The centre of a number and the height of its digits, in cells.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub centre: Point,
    pub height: f32,
}

impl Spot {
    /// One height along each axis, in cells, which need not be square.
    fn unit(&self, plane: &Plane) -> Point {
        let [across, down] = plane.pitch(self.centre);
        [self.height * down / across, self.height]
    }

    /// The way to `truth` in heights, and the logarithm of how much taller it is.
    pub fn correction(&self, plane: &Plane, truth: &Self) -> [f32; 3] {
        let way = |axis: usize| (truth.centre[axis] - self.centre[axis]) / self.unit(plane)[axis];
        [way(0), way(1), (truth.height / self.height).ln()]
    }

    pub fn corrected(&self, plane: &Plane, correction: [f32; 3]) -> Self {
        let centre =
            [0, 1].map(|axis| self.centre[axis] + correction[axis] * self.unit(plane)[axis]);
        Self { centre, height: self.height * correction[2].exp() }
    }

    /// Ink as high values and the tile as low ones, whatever their colours.
    pub fn view(&self, pyramid: &Pyramid, plane: &Plane) -> Tensor {
        let step = Plane::scale(self.unit(plane).map(|unit| unit * VIEW / SIDE as f32));
        let centred = step.after(Plane::shift([SIDE as f32 / -2.0; 2]));
        let samples =
            pyramid.patch(plane.after(Plane::shift(self.centre)).after(centred), [SIDE; 2]);
        let colours: Vec<[f32; 3]> = samples.iter().map(|it| [it[0], it[1], it[2]]).collect();
        Tensor { size: [SIDE; 2], channels: 1, values: contrast(&colours) }
    }
}

/// The colours along their principal axis, as the middle of the view has it.
fn contrast(colours: &[[f32; 3]]) -> Vec<f32> {
    let bell: [f32; SIDE] = from_fn(|at| (-((at as f32 - 15.5) / 8.0).powi(2)).exp());
    let total = bell.iter().sum::<f32>().powi(2);
    let weights: Vec<_> = bell.iter().flat_map(|y| bell.map(|x| x * y / total)).collect();
    let (mut mean, mut spread) = ([0.0; 3], [[0.0; 3]; 3]);
    for (colour, weight) in colours.iter().zip(&weights) {
        mean = from_fn(|i| mean[i] + weight * colour[i]);
        spread = from_fn(|i| from_fn(|j| spread[i][j] + weight * colour[i] * colour[j]));
    }
    let spread: [[f32; 3]; 3] = from_fn(|i| from_fn(|j| spread[i][j] - mean[i] * mean[j]));
    let dot = |a: [f32; 3], b: [f32; 3]| a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    let (mut axis, mut variance) = ([0.5, 0.8, 0.2], 0.0);
    for _ in 0..6 {
        let next = spread.map(|row| dot(row, axis));
        variance = dot(next, next).sqrt();
        axis = next.map(|part| part / (variance + 1e-9));
    }
    let (middle, gain) = (dot(mean, axis), 1.0 / (variance.sqrt() + 0.015));
    let values = colours.iter().map(|&it| ((dot(it, axis) - middle) * gain).clamp(-3.0, 3.0));
    // There is less ink than tile, so it is the long tail.
    let skew: f32 =
        values.clone().zip(&weights).map(|(value, weight)| weight * value.powi(3)).sum();
    values.map(|value| value * skew.signum()).collect()
}

/// What the network makes of a spot.
pub struct Glance {
    pub blank: f32,
    /// The probability of each number up to 99. With `blank`, they make 1.
    pub numbers: [f32; 100],
    pub correction: [f32; 3],
}

pub fn glance(pyramid: &Pyramid, plane: &Plane, spot: &Spot) -> Glance {
    let outputs = NETWORK.run(spot.view(pyramid, plane)).values;
    let [tens, units] = [TENS, UNITS].map(|first| softmax::<10>(&outputs[first..]));
    let blank = sigmoid(outputs[BLANK]);
    Glance {
        blank,
        numbers: from_fn(|number| (1.0 - blank) * tens[number / 10] * units[number % 10]),
        correction: from_fn(|part| outputs[CORRECTION + part].clamp(-0.5, 0.5)),
    }
}

//! What a surveyor is shown: the colour, edges and straight lines of 8×8 blocks in each cell.

use std::array::from_fn;

use crate::Kind;
use crate::lattice::Lattice;
use crate::network::Tensor;
use crate::plane::Plane;
use crate::pyramid::{Pyramid, Sample};

pub const CHANNELS: usize = 8;
/// The two channels that turn with the hue.
pub const CHROMA: [usize; 2] = [2, 3];
const BLOCKS: usize = 8;

pub fn features(kind: Kind, pyramid: &Pyramid, lattice: &Lattice) -> Tensor {
    match kind {
        // Portraits may be parted by no more than a hairline.
        Kind::Klotski => of_blocks::<3>(pyramid, lattice),
        Kind::StarPop | Kind::Numbers => of_blocks::<2>(pyramid, lattice),
    }
}

/// Each block is `FINE` samples a side.
fn of_blocks<const FINE: usize>(pyramid: &Pyramid, lattice: &Lattice) -> Tensor {
    let size = lattice.size.map(|side| side * BLOCKS);
    // A border of one sample gives the outer blocks their edges.
    let bordered = size.map(|side| side * FINE + 2);
    let fine = Plane::scale([1.0 / (BLOCKS * FINE) as f32; 2]).after(Plane::shift([-1.0; 2]));
    let samples = pyramid.patch(lattice.plane.after(fine), bordered);
    let upright = Edges::<FINE>::new(&samples, size, [1, bordered[0]]);
    let level = Edges::<FINE>::new(&samples, [size[1], size[0]], [bordered[0], 1]);
    let mut values = Vec::with_capacity(size[0] * size[1] * CHANNELS);
    for y in 0..size[1] {
        for x in 0..size[0] {
            let mut sum = [0.0; 4];
            for row in y * FINE..(y + 1) * FINE {
                for sample in &samples[(row + 1) * bordered[0] + x * FINE + 1..][..FINE] {
                    sum = from_fn(|channel| sum[channel] + sample[channel]);
                }
            }
            let [red, green, blue, inside] = sum.map(|sum| sum / (FINE * FINE) as f32);
            let light = red + green + blue - 1.5;
            let chroma = [1.73 * (red - green), red + green - 2.0 * blue];
            let ([a, b], [c, d]) = (upright.at(x, y), level.at(y, x));
            values.extend([0.5, light, chroma[0], chroma[1], a, b, c, d].map(|it| it * inside));
        }
    }
    Tensor { size, channels: CHANNELS, values }
}

/// The steps in colour across one axis. Each strip is one block long in the other axis.
struct Edges<const FINE: usize> {
    /// Steps in a strip.
    width: usize,
    strips: usize,
    /// The mean size of a step, and the size of its mean, in which texture cancels out.
    steps: Vec<[f32; 2]>,
}

impl<const FINE: usize> Edges<FINE> {
    fn new(samples: &[Sample], [blocks, strips]: [usize; 2], [across, along]: [usize; 2]) -> Self {
        let width = blocks * FINE + 1;
        let mut steps = Vec::with_capacity(width * strips);
        for strip in 0..strips {
            steps.extend((0..width).map(|step| {
                let (mut busy, mut steady) = ([0.0; 4], [0.0_f32; 4]);
                for line in 0..FINE {
                    let at = (strip * FINE + line + 1) * along + step * across;
                    let (before, after) = (samples[at], samples[at + across]);
                    let change: Sample = from_fn(|channel| after[channel] - before[channel]);
                    busy = from_fn(|channel| busy[channel] + change[channel].abs());
                    steady = from_fn(|channel| steady[channel] + change[channel]);
                }
                let size = |sum: Sample| sum[0].abs() + sum[1].abs() + sum[2].abs();
                [size(busy), size(steady)].map(|size| size / (3 * FINE) as f32)
            }));
        }
        Self { width, strips, steps }
    }

    /// How much edge a block has, and its strongest line that runs on into both neighbours.
    #[inline]
    fn at(&self, block: usize, strip: usize) -> [f32; 2] {
        let steps = |strip: usize| &self.steps[strip * self.width + block * FINE..][..=FINE];
        let (before, after) = (strip.saturating_sub(1), (strip + 1).min(self.strips - 1));
        let (mut edge, mut line) = (0.0, 0.0_f32);
        for ((own, before), after) in steps(strip).iter().zip(steps(before)).zip(steps(after)) {
            edge += own[0] / FINE as f32;
            line = line.max(own[1].min(before[1]).min(after[1]));
        }
        // A faint edge says nearly as much as a bold one.
        [edge, line].map(|strength| 2.0 * strength / (strength + 0.07))
    }
}

//! A picture at halving sizes, to be sampled at any scale.

use std::array::from_fn;

use crate::Picture;
use crate::plane::{Plane, Point};

/// Red, green and blue from 0 to 1, then 1 within the picture and 0 beyond it.
pub type Sample = [f32; 4];

pub struct Pyramid(Vec<Level>);

struct Level {
    size: [usize; 2],
    /// Row by row, and then a spare row, so that every pixel has one to its right and one below.
    pixels: Vec<[u8; 4]>,
}

impl Pyramid {
    pub fn new(picture: &Picture) -> Self {
        let whole = Level::new(picture.size().map(|side| side as usize), picture.rgba());
        Self(std::iter::successors(Some(whole), Level::halved).collect())
    }

    pub fn size(&self) -> Point {
        self.0[0].size.map(|side| side as f32)
    }

    /// `size` samples, row by row, each of the unit square that `plane` takes into the picture.
    pub fn patch(&self, plane: Plane, size: [usize; 2]) -> Vec<Sample> {
        let [across, down] = plane.pitch(size.map(|side| side as f32 / 2.0));
        // Steps of under one and a half pixels miss no thin line.
        let depth = (((across * down).sqrt() / 0.75).log2() as usize).min(self.0.len() - 1);
        let (level, shrink) = (&self.0[depth], 0.5_f32.powi(depth as i32));
        let plane = Plane::scale([shrink; 2]).after(plane);
        let extent = self.size().map(|side| side * shrink);
        let (mut samples, mut spots) =
            (Vec::with_capacity(size[0] * size[1]), vec![[0; 3]; size[0]]);
        for row in 0..size[1] as i32 {
            // Apart from the lookups, this loop becomes vector instructions.
            for (column, spot) in spots.iter_mut().enumerate() {
                let [x, y] = plane.at([column as i32 as f32 + 0.5, row as f32 + 0.5]);
                let is_inside = (x >= 0.0) & (y >= 0.0) & (x < extent[0]) & (y < extent[1]);
                *spot =
                    [sixteenths(x, level.size[0]), sixteenths(y, level.size[1]), is_inside.into()];
            }
            samples.extend(spots.iter().map(|&spot| level.at(spot)));
        }
        samples
    }
}

/// How far `at` is past the centre of the first pixel of `side`, held within them.
#[inline]
fn sixteenths(at: f32, side: usize) -> u32 {
    // Adding this leaves the sixteenths in the lowest bits.
    const ROUNDER: f32 = (1 << 19) as f32;
    let last = (side - 1) as f32;
    let within = if at > 0.5 { at - 0.5 } else { 0.0 };
    (if within < last { within } else { last } + ROUNDER).to_bits() - ROUNDER.to_bits()
}

impl Level {
    fn new(size: [usize; 2], mut pixels: Vec<[u8; 4]>) -> Self {
        pixels.resize(size[0] * (size[1] + 1) + 1, [0; 4]);
        Self { size, pixels }
    }

    fn halved(&self) -> Option<Self> {
        let size = self.size.map(|side| side / 2);
        let mut pixels = Vec::with_capacity(size[0] * size[1]);
        for rows in self.pixels.chunks_exact(self.size[0] * 2).take(size[1]) {
            let (upper, lower) = rows.split_at(self.size[0]);
            let blocks = upper.as_chunks().0.iter().zip(lower.as_chunks().0);
            pixels.extend(blocks.map(|([a, b], [c, d])| {
                let sum = |i: usize| [a[i], b[i], c[i], d[i]].map(u16::from).iter().sum::<u16>();
                from_fn::<_, 4, _>(|channel| ((sum(channel) + 2) / 4) as u8)
            }));
        }
        (!pixels.is_empty()).then(|| Self::new(size, pixels))
    }

    /// Bilinear, in fixed point with the four channels in one word.
    #[inline]
    fn at(&self, [x, y, inside]: [u32; 3]) -> Sample {
        let (across, down) = (u64::from(x % 16), u64::from(y % 16));
        let first = (y / 16) as usize * self.size[0] + (x / 16) as usize;
        let pixel = |at: usize| {
            let packed = u64::from(u32::from_le_bytes(self.pixels[at]));
            (packed | packed << 24) & 0x00ff_00ff_00ff_00ff
        };
        let line = |at: usize| pixel(at) * (16 - across) + pixel(at + 1) * across;
        let mixed = line(first) * (16 - down) + line(first + self.size[0]) * down;
        let [red, blue, green] = [0, 16, 32].map(|at| (mixed >> at) as u16);
        [red, green, blue, inside as u16 * 0xff00].map(|it| f32::from(it) * (1.0 / 65280.0))
    }
}

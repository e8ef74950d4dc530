//! How a board's value changes with each weight.

use crate::cpu::each;
use crate::numbers::board::GAP;
use crate::numbers::search::estimate::{COST_ONE, Estimate, HIDDEN, HIDDEN_ONE, Hidden, Square};
use crate::numbers::search::network::{Network, OF_WALL, Place, UNITS};
use crate::{Direction, Size};

type Vector = [f32; HIDDEN];

/// A board, and what the network makes of it.
pub struct Judged<'a> {
    board: &'a [Square],
    gap: usize,
    hidden: Hidden,
    /// In steps.
    pub value: f32,
}

impl<'a> Judged<'a> {
    #[inline(always)]
    pub fn new(estimate: &Estimate, board: &'a [Square]) -> Self {
        let gap = board.iter().position(|it| it.tile == GAP).expect("a board has a gap");
        let (hidden, tally) = (estimate.hidden(board), estimate.tally(board));
        let value = estimate.value(&hidden, tally.cost, gap as u8);
        Self { board, gap, hidden, value: value as f32 / (HIDDEN_ONE * COST_ONE) as f32 }
    }
}

/// The slopes of a loss by each part of an [`Estimate`].
pub struct Gradient {
    size: Size,
    vectors: Vec<Vector>,
    terms: Vec<f32>,
    outputs: Vec<Vector>,
    neighbours: Vec<[[f32; 2]; OF_WALL + 1]>,
}

#[inline(always)]
fn add<const N: usize>(sum: &mut [f32; N], scale: f32, vector: &[f32; N]) {
    *sum = each(|unit| sum[unit] + scale * vector[unit]);
}

impl Gradient {
    pub fn new(size: Size) -> Self {
        let area = size.area();
        Self {
            size,
            vectors: vec![[0.0; HIDDEN]; area * area],
            terms: vec![0.0; area * area],
            outputs: vec![[0.0; HIDDEN]; area],
            neighbours: vec![[[0.0; 2]; OF_WALL + 1]; OF_WALL + 1],
        }
    }

    /// Adds boards with the slope of the loss by each one's value. They share most tiles with the
    /// first, and those are done once for all.
    #[inline(always)]
    pub fn add(&mut self, estimate: &Estimate, boards: &[Judged], slopes: &[f32]) {
        let (area, first) = (estimate.area, &boards[0].board[..estimate.area]);
        let (mut total, mut total_slope) = ([0.0; HIDDEN], 0.0);
        for (judged, &slope) in boards.iter().zip(slopes) {
            let (units, weights) = (&judged.hidden.0, &estimate.outputs[judged.gap].0);
            let active = each(|unit| f32::from(units[unit].max(0)));
            add(&mut self.outputs[judged.gap], slope / HIDDEN_ONE as f32, &active);
            let open = each(|unit| f32::from(weights[unit] * i16::from(units[unit] > 0)));
            let scale = slope / COST_ONE as f32;
            add(&mut total, scale, &open);
            total_slope += slope;
            for (cell, (square, usual)) in judged.board.iter().zip(first).enumerate() {
                if square != usual {
                    for (tile, sign) in [(square.tile, 1.0), (usual.tile, -1.0)] {
                        add(
                            &mut self.vectors[usize::from(tile) * area + cell],
                            sign * scale,
                            &open,
                        );
                        self.terms[usize::from(tile) * area + cell] += sign * slope;
                    }
                }
            }
            estimate.each_two(judged.board, |[first, second], way| {
                self.neighbours[first][second][usize::from(way == Direction::Down)] += slope;
            });
        }
        for (cell, &Square { tile, .. }) in first.iter().enumerate() {
            add(&mut self.vectors[usize::from(tile) * area + cell], 1.0, &total);
            self.terms[usize::from(tile) * area + cell] += total_slope;
        }
    }

    /// Adds to `slopes`, which has a place for each weight of `network`.
    #[inline(always)]
    pub fn pass_to(&self, network: &Network, slopes: &mut [f32]) {
        let (area, tables) = (self.size.area(), &network.tables);
        let place = |cell| Place::of(cell, self.size);
        for (half, is_mirrored) in [false, true].into_iter().enumerate() {
            let rows = slopes.as_chunks_mut::<UNITS>().0;
            let place = |cell| place(cell).mirrored(is_mirrored);
            let half_of = |vector: &Vector| vector.as_chunks::<UNITS>().0[half];
            for cell in 0..area {
                // Every board has one gap, so the gap's slopes sum to those of the extent.
                let [up, left] = tables.of_extent(place(0));
                for row in [tables.of_gap(place(cell)), up, left] {
                    add(&mut rows[row], 1.0, &half_of(&self.vectors[cell]));
                }
                for row in tables.of_output(place(cell)) {
                    add(&mut rows[row], 1.0, &half_of(&self.outputs[cell]));
                }
            }
            for index in area..area * area {
                let slope = half_of(&self.vectors[index]);
                for [one, other] in tables.of_tile(place(index / area - 1), place(index % area)) {
                    for (row, factor) in [(one, network.row(other)), (other, network.row(one))] {
                        add(&mut rows[row], 1.0, &each(|unit| slope[unit] * factor[unit]));
                    }
                }
            }
        }
        for (index, slope) in self.terms.iter().enumerate().skip(area) {
            slopes[tables.of_way(place(index / area - 1), place(index % area))] += slope;
        }
        for (first, seconds) in self.neighbours.iter().enumerate() {
            for (second, &[beside, above]) in seconds.iter().enumerate() {
                for (slope, is_above) in [(beside, false), (above, true)] {
                    if let Some(index) = tables.of_neighbours([first, second], is_above) {
                        slopes[index] += slope;
                    }
                }
            }
        }
    }
}

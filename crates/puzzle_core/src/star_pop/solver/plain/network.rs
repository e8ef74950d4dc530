//! A small network that foresees how much of what is at stake good play will win.
//!
//! One layer reads each colour, with the same weights for all. The sum of what it finds gives a
//! view of the whole board, and from both come a share for each colour, of the points it would
//! score in one pop, and a share of the end bonus.

use super::batch::{LANES, Lanes};
use super::features::{BOARD_INPUTS, COLOUR_INPUTS, Features};
use crate::cpu::{Arithmetic, each, turn_by_turn};
use crate::star_pop::Colour;

/// The units of each layer.
pub const UNITS: usize = 24;

/// The units summed at a time. With more, a release build does not make vector instructions of them.
const BLOCK: usize = 4;

/// One number for each unit.
pub type Row = [f32; UNITS];

/// Where each part of the weights starts.
pub mod part {
    use super::{BOARD_INPUTS, COLOUR_INPUTS, UNITS};

    pub const COLOUR_TO_UNITS: usize = 0;
    pub const BOARD_TO_UNITS: usize = COLOUR_TO_UNITS + COLOUR_INPUTS;
    pub const BOARD_TO_VIEW: usize = BOARD_TO_UNITS + BOARD_INPUTS;
    pub const UNITS_TO_VIEW: usize = BOARD_TO_VIEW + BOARD_INPUTS;
    pub const VIEW_TO_READER: usize = UNITS_TO_VIEW + UNITS;
    pub const READER: usize = VIEW_TO_READER + UNITS;
    pub const VIEW_TO_BONUS: usize = READER + 1;
    pub const END: usize = VIEW_TO_BONUS + 1;
}

#[derive(Clone)]
#[repr(align(64))]
pub struct Network(pub [Row; part::END]);

/// The output of one layer for a batch of positions.
type Layer = [Lanes<f32>; UNITS];

/// Everything worked out for a batch of positions; training needs the inner values too.
#[repr(align(64))]
pub struct Activity {
    pub units: [Layer; Colour::COUNT],
    pub pooled: Layer,
    pub view: Layer,
    /// The weights, made from the view, that turn a colour's units into its share.
    pub reader: Layer,
    pub shares: [Lanes<f32>; Colour::COUNT],
    pub bonus_share: Lanes<f32>,
    /// The points still to come, end bonus included.
    pub points: Lanes<f32>,
}

impl Activity {
    pub fn new() -> Self {
        let layer = [[0.0; LANES]; UNITS];
        Self {
            units: [layer; _],
            pooled: layer,
            view: layer,
            reader: layer,
            shares: [[0.0; LANES]; _],
            bonus_share: [0.0; LANES],
            points: [0.0; LANES],
        }
    }
}

impl Network {
    /// Reads little-endian weights, unless there are too few or too many.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut network = Self([[0.0; UNITS]; part::END]);
        for (weight, bytes) in network.0.as_flattened_mut().iter_mut().zip(bytes.as_chunks().0) {
            *weight = f32::from_le_bytes(*bytes);
        }
        (bytes.len() == size_of_val(&network.0)).then_some(network)
    }

    /// Fills in `activity`.
    #[inline(always)]
    pub fn foresee(&self, features: &Features, activity: &mut Activity, arithmetic: Arithmetic) {
        let Activity { units, pooled, view, reader, shares, bonus_share, points } = activity;
        let sums = Sums { network: self, arithmetic };
        let zero = [[0.0; LANES]; UNITS];
        let mut common = zero;
        sums.add(&zero, part::BOARD_TO_UNITS, &features.of_board, &mut common);
        *pooled = zero;
        for (colour, units) in units.iter_mut().enumerate().take(features.colours) {
            sums.add(&common, part::COLOUR_TO_UNITS, &features.of_colour[colour], units);
            let present: Lanes<f32> = each(|lane| f32::from(features.counts[colour][lane].min(1)));
            for (unit, pooled) in units.iter_mut().zip(&mut *pooled) {
                turn_by_turn();
                let (input, sum) = (*unit, *pooled);
                let output: Lanes<f32> = each(|lane| rectify(input[lane]) * present[lane]);
                (*unit, *pooled) = (output, each(|lane| sum[lane] + output[lane]));
            }
        }
        sums.add(&zero, part::BOARD_TO_VIEW, &features.of_board, &mut common);
        sums.add(&common, part::UNITS_TO_VIEW, pooled, view);
        view.as_flattened_mut().iter_mut().for_each(|value| *value = rectify(*value));
        let mut bonus = [0.0; LANES];
        for (view, weight) in view.iter().zip(self.0[part::VIEW_TO_BONUS]) {
            bonus = each(|lane| arithmetic.mul_add(view[lane], weight, bonus[lane]));
        }
        for (common, weight) in common.iter_mut().zip(self.0[part::READER]) {
            turn_by_turn();
            *common = [weight; LANES];
        }
        sums.add(&common, part::VIEW_TO_READER, view, reader);

        *bonus_share = each(|lane| squash(bonus[lane]));
        let mut total: Lanes<f32> = each(|lane| bonus_share[lane] * features.bonus[lane]);
        for colour in 0..features.colours {
            let mut sum = [0.0; LANES];
            for (unit, reader) in units[colour].iter().zip(&*reader) {
                sum = each(|lane| arithmetic.mul_add(unit[lane], reader[lane], sum[lane]));
            }
            let share: Lanes<f32> = each(|lane| squash(sum[lane]));
            total = each(|lane| total[lane] + share[lane] * features.stakes[colour][lane]);
            shares[colour] = share;
        }
        *points = total;
    }
}

/// The weighted sums that make a layer.
struct Sums<'a> {
    network: &'a Network,
    arithmetic: Arithmetic,
}

impl Sums<'_> {
    /// Sets `output` to `base` plus each input times its row of the weights from `start`.
    #[inline(always)]
    fn add(&self, base: &Layer, start: usize, inputs: &[Lanes<f32>], output: &mut Layer) {
        for (block, output) in output.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
            let mut sums = base.as_chunks::<BLOCK>().0[block];
            for (input, row) in inputs.iter().zip(&self.network.0[start..]) {
                for unit in 0..BLOCK {
                    let weight = row[block * BLOCK + unit];
                    for lane in 0..LANES {
                        sums[unit][lane] =
                            self.arithmetic.mul_add(input[lane], weight, sums[unit][lane]);
                    }
                }
            }
            *output = sums;
        }
    }
}

#[inline(always)]
fn rectify(value: f32) -> f32 {
    if value > 0.0 { value } else { 0.0 }
}

/// An S-curve from 0 to 1 that needs no exponential.
#[inline(always)]
fn squash(value: f32) -> f32 {
    0.5 + 0.5 * value / (4.0 + value * value).sqrt()
}

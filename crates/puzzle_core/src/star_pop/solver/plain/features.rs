//! What the network is told about a position.
//!
//! Networks are trained on exactly these inputs, so any change here calls for training them anew.

use super::batch::{Batch, LANES, Lanes};
use super::column::Column;
use super::goal::Goal;
use super::patterns::Counts;
use super::position::UNLIMITED;
use super::{lookahead, patterns};
use crate::cpu::{each, turn_by_turn};
use crate::star_pop::{Collapse, Colour};

const PRESENT: usize = patterns::PATTERNS + patterns::PAIRINGS;
const PATTERNS: usize = PRESENT + lookahead::PATTERNS + lookahead::PAIRINGS;
pub const COLOUR_INPUTS: usize = PATTERNS + 5;
pub const BOARD_INPUTS: usize = 10;

/// These bring each pattern's input to about the same spread.
const PRESENT_SCALES: [f32; PRESENT] =
    [3., 3., 6., 3., 5., 3., 5., 2., 8., 8., 5., 3., 8., 12., 6., 1.5, 1.5, 5., 1.2, 6., 4., 8.];
const AFTERMATH_SCALES: [f32; PATTERNS - PRESENT] = [5., 3., 2.5, 3., 8., 6.];

/// The inputs for a batch of positions. All are ratios, so that one network serves boards of any size.
#[derive(Clone)]
#[repr(align(64))]
pub struct Features {
    pub of_colour: [[Lanes<f32>; COLOUR_INPUTS]; Colour::COUNT],
    pub of_board: [Lanes<f32>; BOARD_INPUTS],
    pub counts: [Lanes<u16>; Colour::COUNT],
    /// What each colour would score in one pop.
    pub stakes: [Lanes<f32>; Colour::COUNT],
    /// The best end bonus still in reach.
    pub bonus: Lanes<f32>,
    pub colours: usize,
}

/// The tiles of each position in a batch.
#[derive(Default)]
struct Census {
    tiles: Lanes<u16>,
    /// The commonest colour, and its tiles.
    held: Lanes<u16>,
    most: Lanes<u16>,
}

impl Features {
    pub fn new(colours: usize) -> Self {
        Self {
            of_colour: [[[0.0; LANES]; COLOUR_INPUTS]; Colour::COUNT],
            of_board: [[0.0; LANES]; BOARD_INPUTS],
            counts: [[0; LANES]; Colour::COUNT],
            stakes: [[0.0; LANES]; Colour::COUNT],
            bonus: [0.0; LANES],
            colours,
        }
    }

    /// Measures every position of `batch`; `bonus` must be filled in already.
    #[inline(always)]
    pub fn measure<C: Column>(&mut self, batch: &mut Batch<C>, goal: Goal) {
        self.counts = batch.counts;
        let mut census = Census::default();
        for (colour, counts) in self.counts.iter().enumerate().take(self.colours) {
            let Census { tiles, held, most } = &mut census;
            for lane in 0..LANES {
                held[lane] = if counts[lane] > most[lane] { colour as u16 } else { held[lane] };
                most[lane] = most[lane].max(counts[lane]);
                tiles[lane] += counts[lane];
            }
            self.stakes[colour] = goal.stakes(counts);
        }
        batch.hold(census.held);
        for colour in 0..self.colours {
            batch.attend_to(colour);
            let (present, later) = (patterns::count(batch), lookahead::count(batch));
            let per_tile = each(|lane| 1.0 / (f32::from(self.counts[colour][lane]) + 6.0));
            let inputs = &mut self.of_colour[colour];
            describe_counts(&present, &PRESENT_SCALES, per_tile, inputs);
            describe_counts(&later, &AFTERMATH_SCALES, per_tile, &mut inputs[PRESENT..]);
            self.describe_colour(colour, per_tile, &census);
        }
        self.describe_board(batch, goal, &census);
    }

    #[inline(always)]
    fn describe_colour(&mut self, colour: usize, per_tile: Lanes<f32>, census: &Census) {
        let inputs = &mut self.of_colour[colour];
        let [count, tiles, most] =
            [floats(self.counts[colour]), floats(census.tiles), floats(census.most)];
        inputs[PATTERNS..].copy_from_slice(&[
            each(|lane| 12.0 * per_tile[lane] - 0.5),
            each(|lane| 4.0 * count[lane] / (count[lane] + 40.0) - 1.5),
            each(|lane| 4.0 * count[lane] / (tiles[lane] + 1.0) - 1.0),
            each(|lane| 2.0 * count[lane] / (most[lane] + 1.0) - 1.0),
            floats(each(|lane| u16::from(census.held[lane] == colour as u16))),
        ]);
    }

    #[inline(always)]
    fn describe_board<C: Column>(&mut self, batch: &Batch<C>, goal: Goal, census: &Census) {
        let mut at_stake = self.bonus;
        for stakes in &self.stakes[..self.colours] {
            at_stake = each(|lane| at_stake[lane] + stakes[lane]);
        }
        let [tiles, most] = [floats(census.tiles), floats(census.most)];
        let [width, moves] = [floats(batch.widths), floats(batch.moves_left)];
        let limited = floats(each(|lane| u16::from(batch.moves_left[lane] != UNLIMITED)));
        let others: Lanes<f32> = each(|lane| tiles[lane] - most[lane]);
        self.of_board = [
            [1.0; LANES],
            each(|lane| 2.0 * tiles[lane] / (tiles[lane] + 100.0) - 1.0),
            each(|lane| 2.0 * others[lane] / (others[lane] + 20.0) - 1.0),
            each(|lane| 4.0 * most[lane] / (tiles[lane] + 1.0) - 1.5),
            each(|lane| 4.0 * width[lane] / (width[lane] + 10.0) - 2.0),
            each(|lane| 4.0 * tiles[lane] / (tiles[lane] + 6.0 * width[lane] + 1.0) - 2.0),
            each(|lane| 2.0 * self.bonus[lane] / (at_stake[lane] + 1.0) - 1.0),
            [f32::from(u8::from(goal.collapse == Collapse::Rows)); LANES],
            each(|lane| {
                limited[lane] * 3.0 * tiles[lane] / (tiles[lane] + 4.0 * moves[lane] + 1.0)
            }),
            each(|lane| limited[lane] * 4.0 / (moves[lane] + 1.0)),
        ];
    }
}

/// Fills the first of the `inputs`.
#[inline(always)]
fn describe_counts<const PATTERNS: usize, const PAIRINGS: usize>(
    counts: &Counts<PATTERNS, PAIRINGS>,
    scales: &[f32],
    per_tile: Lanes<f32>,
    inputs: &mut [Lanes<f32>],
) {
    for index in 0..PATTERNS {
        turn_by_turn();
        let found = floats(counts.patterns[index]);
        inputs[index] = each(|lane| found[lane] * per_tile[lane] * scales[index] - 0.5);
    }
    let per_pair: Lanes<f32> = each(|lane| per_tile[lane] * per_tile[lane]);
    for index in PATTERNS..PATTERNS + PAIRINGS {
        let found = floats(counts.pairs[index - PATTERNS]);
        inputs[index] = each(|lane| found[lane] * per_pair[lane] * scales[index] - 0.5);
    }
}

#[inline(always)]
fn floats(counts: Lanes<u16>) -> Lanes<f32> {
    each(|lane| f32::from(counts[lane]))
}

//! What the network is told about a position.
//!
//! Networks are trained on exactly these inputs, so any change here calls for training them anew.

use super::column::Column;
use super::cpu::each;
use super::goal::Goal;
use super::patterns::{Batch, CHAINS, LANES, Lanes, MATCHES, PATTERNS};
use super::position::UNLIMITED;
use crate::star_pop::{Collapse, Colour};

pub const COLOUR_INPUTS: usize = PATTERNS + 5;
pub const BOARD_INPUTS: usize = 10;

/// Brings each pattern's input to about the same spread.
const PATTERN_SCALES: [f32; PATTERNS] =
    [3., 3., 6., 3., 5., 8., 3., 5., 5., 8., 2., 4., 8., 8., 5., 3., 8., 12., 6., 6., 5., 4.];

/// The inputs for `N` positions. All are ratios, so that one network serves boards of any size.
#[derive(Clone)]
#[repr(align(32))]
pub struct Features<const N: usize> {
    pub of_colour: [[[f32; N]; COLOUR_INPUTS]; Colour::COUNT],
    pub of_board: [[f32; N]; BOARD_INPUTS],
    pub counts: [[u16; N]; Colour::COUNT],
    /// What each colour would score in one pop.
    pub stakes: [[f32; N]; Colour::COUNT],
    /// The best end bonus still in reach.
    pub bonus: [f32; N],
    pub is_over: [bool; N],
    pub colours: usize,
}

impl<const N: usize> Features<N> {
    pub fn new(colours: usize) -> Self {
        Self {
            of_colour: [[[0.0; N]; COLOUR_INPUTS]; Colour::COUNT],
            of_board: [[0.0; N]; BOARD_INPUTS],
            counts: [[0; N]; Colour::COUNT],
            stakes: [[0.0; N]; Colour::COUNT],
            bonus: [0.0; N],
            is_over: [false; N],
            colours,
        }
    }
}

/// The tiles of each position in a batch.
#[derive(Default)]
struct Census {
    tiles: Lanes<u16>,
    /// The commonest colour, and its tiles.
    held: Lanes<u16>,
    most: Lanes<u16>,
}

impl Features<LANES> {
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
        let mut matches = [0u16; LANES];
        for colour in 0..self.colours {
            let patterns = batch.patterns(colour);
            for lane in 0..LANES {
                matches[lane] += patterns[MATCHES[0]][lane] + patterns[MATCHES[1]][lane];
            }
            self.describe_colour(colour, &patterns, &census);
        }
        self.is_over = each(|lane| (matches[lane] == 0) | (batch.moves_left[lane] == 0));
        self.describe_board(batch, goal, &census);
    }

    #[inline(always)]
    fn describe_colour(
        &mut self,
        colour: usize,
        patterns: &[Lanes<u16>; PATTERNS],
        census: &Census,
    ) {
        let inputs = &mut self.of_colour[colour];
        let [count, tiles, most] =
            [floats(self.counts[colour]), floats(census.tiles), floats(census.most)];
        let per_tile: Lanes<f32> = each(|lane| 1.0 / (count[lane] + 6.0));
        let per_pair: Lanes<f32> = each(|lane| per_tile[lane] * per_tile[lane]);
        for (pattern, scale) in PATTERN_SCALES.into_iter().enumerate() {
            let per = if pattern < PATTERNS - CHAINS { per_tile } else { per_pair };
            let found = floats(patterns[pattern]);
            inputs[pattern] = each(|lane| found[lane] * per[lane] * scale - 0.5);
        }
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

#[inline(always)]
fn floats(counts: Lanes<u16>) -> Lanes<f32> {
    each(|lane| f32::from(counts[lane]))
}

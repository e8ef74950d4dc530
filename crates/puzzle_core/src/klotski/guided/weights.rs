//! The heuristic weights of one attempt. No one set suits every board, so each attempt draws its own.
//!
//! Scores are in units of pressure: a cell that is needed next has [`FULL`].

use super::Task;
use super::pressure::{FULL, Fade};
use crate::seeded::Seeded;

/// With more giants than this, there would be too many steps to work for.
const MOST_GIANTS: usize = 6;

#[derive(Clone, Copy, Debug)]
pub(super) struct Weights {
    /// How the pressure that draws gaps fades, and that which repels bulky pieces.
    pub near: Fade,
    pub far: Fade,
    /// The penalty for each cell of the next step that a solid piece covers.
    pub blocking: i32,
    /// The fewest cells of a bulky piece, and the sixteenths of its pressure that count for each
    /// cell past its first.
    pub bulky_from: usize,
    pub bulk: i32,
    /// The reward for a bulky piece being somewhere rare, for each sixteenth of a halving.
    pub curiosity: i32,
    /// The toll for each cell of a piece in the way, and the most that chance adds to a cell's.
    pub toll: u16,
    pub noise: usize,
    /// The penalty for each doubling of the times that a step has been tried.
    pub repeat_penalty: i32,
    /// The penalty for each unit of cost so far, where that is known.
    pub price: i32,
    /// The sixteenths of a doubling of effort that a region gets for being a step nearer the goal,
    /// and those that it loses for being a detour.
    pub greed: u32,
    pub detour: u32,
    /// Pieces step only into this many pools, those nearest the route.
    pub pools: usize,
    /// Any piece of more cells than this is a giant.
    pub giants_above: Option<usize>,
    /// The positions that a first attempt may see without coming nearer the goal.
    pub patience: usize,
}

fn pick<T: Copy>(random: &mut Seeded, values: &[T]) -> T {
    values[random.below(values.len())]
}

impl Weights {
    pub(super) fn draw(task: &Task, random: &mut Seeded) -> Self {
        let usual = Self {
            near: Fade { along: pick(random, &[8, 13, 15]), aside: pick(random, &[11, 13, 15]) },
            far: Fade { along: pick(random, &[13, 15]), aside: pick(random, &[11, 13, 15]) },
            blocking: pick(random, &[0, 0, 2]) * FULL,
            bulky_from: pick(random, &[2, 3, 3, 4]),
            bulk: pick(random, &[6, 16, 32]),
            curiosity: pick(random, &[32, 64, 128, 256]),
            toll: pick(random, &[0, 1, 4]),
            noise: pick(random, &[1, 4, 16]),
            repeat_penalty: pick(random, &[2, 8, 32, 32]) * FULL,
            greed: pick(random, &[4, 8, 16]),
            price: 0,
            detour: 32,
            pools: pick(random, &[16, 32, usize::MAX]),
            giants_above: None,
            patience: 4000,
        };
        let thresholds = giant_thresholds(task);
        if thresholds.is_empty() || random.below(2) == 0 {
            return usual;
        }
        // Every gap counts for a giant's step, so the search keeps closer to the pressure.
        Self {
            near: Fade { along: 8, aside: pick(random, &[11, 13, 14]) },
            far: Fade { along: pick(random, &[12, 14]), aside: 11 },
            blocking: 2 * FULL,
            bulky_from: pick(random, &[2, 2, 3]),
            repeat_penalty: pick(random, &[1, 2, 4]) * FULL / 2,
            curiosity: pick(random, &[64, 128, 256]),
            toll: 0,
            noise: 1,
            greed: pick(random, &[16, 24]),
            giants_above: Some(pick(random, &thresholds)),
            patience: 30_000,
            ..usual
        }
    }

    /// These weights for a search by whole moves.
    pub(super) fn for_gliding(self, random: &mut Seeded) -> Self {
        let [along, aside] = [(); 2].map(|()| pick(random, &[8, 11, 13, 15]));
        Self {
            near: Fade { along, aside },
            far: Fade { along, aside },
            blocking: 0,
            bulky_from: 2,
            bulk: pick(random, &[0, 2, 6, 16]),
            repeat_penalty: pick(random, &[1, 4, 4, 16, 64]) * FULL,
            price: pick(random, &[0, 1, 4, 16]) * FULL / 128,
            greed: pick(random, &[8, 16, 16, 32]),
            giants_above: None,
            ..self
        }
    }
}

/// The weights of one beam along a line.
#[derive(Clone, Copy, Debug)]
pub(super) struct BeamWeights {
    /// What a single that is misplaced costs, in quarters of a move.
    pub price: i16,
    /// The singles that a piece of a few cells counts as, since it is harder to put back.
    pub heft: u8,
}

impl BeamWeights {
    pub(super) fn draw(random: &mut Seeded) -> Self {
        Self { price: pick(random, &[5, 7, 10, 16, 24]), heft: pick(random, &[1, 2, 3]) }
    }

    /// The singles that a piece of so many `cells` counts as.
    pub(super) fn of_piece(self, cells: usize) -> u8 {
        match cells {
            1 => 1,
            2 => self.heft.div_ceil(2),
            3..8 => self.heft,
            _ => self.heft * self.heft,
        }
    }
}

pub(super) const VIEWS: usize = 3;

/// A way of seeing only part of a position, so that those which differ elsewhere look alike.
#[derive(Clone, Copy, Debug)]
pub(super) struct View {
    /// It sees the pieces of at least this many cells that come within `reach` cells of the goal
    /// piece, here or on the next `steps` of its route.
    pub least_cells: usize,
    pub reach: u8,
    pub steps: usize,
    /// The penalty for each sixteenth of a doubling of the times that a look has been met.
    pub boredom: i32,
}

/// The weights of one pass of the tide.
#[derive(Clone, Copy, Debug)]
pub(super) struct TideWeights {
    pub guide: Weights,
    pub views: [View; VIEWS],
    /// The doublings of its share that a station gets for being a step nearer the goal.
    pub greed: f64,
    /// The whole layers that a station may have before its share is halved.
    pub patience: f64,
}

impl TideWeights {
    pub(super) fn draw(task: &Task, random: &mut Seeded) -> Self {
        let guide = Weights {
            near: Fade { along: pick(random, &[10, 12, 14]), aside: pick(random, &[12, 13]) },
            far: Fade { along: pick(random, &[14, 15, 16]), aside: pick(random, &[8, 11, 12]) },
            bulk: pick(random, &[8, 16, 28]),
            toll: 0,
            noise: pick(random, &[1, 4]),
            giants_above: None,
            ..Weights::draw(task, random)
        };
        let mut view = |least_cells: &[usize], reach: &[u8], steps| View {
            least_cells: pick(random, least_cells),
            reach: pick(random, reach),
            steps,
            boredom: pick(random, &[2, 3, 4, 6]) * FULL / 128,
        };
        let views = [view(&[3], &[2, 3], 9), view(&[1, 1, 2], &[1], 1), view(&[4], &[9], 9)];
        Self {
            guide,
            views,
            greed: pick(random, &[0.7, 1.2, 2.0]),
            patience: pick(random, &[0.25, 0.5, 2.0]),
        }
    }
}

/// The sizes of piece above which there are only a few, all much larger.
fn giant_thresholds(task: &Task) -> Vec<usize> {
    let kinds = (0..task.start.len()).map(|slot| task.layout.kind(slot));
    let mut sizes: Vec<_> =
        kinds.filter(|kind| kind.goal.is_none()).map(|kind| kind.cells.len()).collect();
    sizes.sort_unstable();
    let largest = sizes.windows(2).rev().take(MOST_GIANTS);
    largest.filter(|pair| pair[1] >= (pair[0] * 3 / 2).max(8)).map(|pair| pair[0]).collect()
}

//! The heuristic weights of one attempt. No one set suits every board, so each attempt draws its own.

use crate::seeded::Seeded;

#[derive(Clone, Copy, Debug)]
pub(super) struct Weights {
    /// The sixteenths of its pressure that a cell hands on along the route, and off it.
    pub along: u32,
    pub aside: u32,
    /// The sixteenths that a piece weighs more for each cell past its first.
    pub bulk: u32,
    /// The toll for each cell of a piece in the way, and the most that chance adds to a cell's.
    pub toll: u16,
    pub noise: usize,
    /// The penalty for each doubling of the times that a move has been tried, and for each unit of
    /// cost so far, where a piece in the cell that is needed next weighs 256.
    pub repeat_penalty: i32,
    pub cost_weight: i32,
    /// The sixteenths of a doubling of effort that a region gets for being a step nearer the goal.
    pub greed: u32,
}

impl Weights {
    pub(super) fn draw(random: &mut Seeded) -> Self {
        let mut pick = |values: &[u16]| values[random.below(values.len())];
        Self {
            along: pick(&[8, 11, 13, 15]).into(),
            aside: pick(&[8, 11, 13, 15]).into(),
            bulk: pick(&[0, 2, 6, 16]).into(),
            toll: pick(&[0, 1, 4]),
            noise: pick(&[1, 4, 16]).into(),
            repeat_penalty: pick(&[256, 1024, 1024, 4096, 16384]).into(),
            cost_weight: pick(&[0, 2, 8, 32]).into(),
            greed: pick(&[8, 16, 16, 32]).into(),
        }
    }
}

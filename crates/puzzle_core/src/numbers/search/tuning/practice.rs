//! Learning from a beam's own solutions.
//!
//! Each layer is a contest, which the board on the way to the solution should have led. That teaches
//! what a beam needs, the order of near relatives. The steps that were left only set the scale.

use std::time::Duration;

use super::gradient::{Gradient, Judged};
use crate::cpu::Cpu;
use crate::numbers::search::beam::PATIENCE;
use crate::numbers::search::estimate::{Estimate, Square};
use crate::numbers::search::layers::Layers;
use crate::numbers::{Board, generate};
use crate::{Budget, Direction, Seeded, Size};

/// The boards that are drawn from each layer.
const RIVALS: usize = 5;
/// What an error in the steps left counts for beside the contest, and the most that counts.
const SCALE_WEIGHT: f32 = 0.003;
const MOST_ERROR: f32 = 10.0;

/// A board that about so many random `slides` have shuffled, or often any board if they are many.
pub fn shuffled(size: Size, slides: usize, random: &mut Seeded) -> Board {
    let thorough = 60 * size.area();
    if slides > thorough && random.below(5) < 3 {
        return generate(size, random.next_u64()).expect("the size is allowed");
    }
    let mut board = Board::solved(size).expect("the size is allowed");
    let (approaches, slides) = (board.approaches(), slides.min(thorough));
    let (mut gap, mut before) = (size.area() - 1, usize::MAX);
    for _ in 0..slides / 4 + random.below(slides) {
        let (from, _) = approaches[gap][random.below(approaches[gap].len())];
        if from != before {
            board.tiles.swap(gap, from);
            (before, gap) = (gap, from);
        }
    }
    board
}

/// A solved board, and some of what the beam held on the way.
pub struct Practice {
    board: Board,
    steps: Vec<Direction>,
    rivals: Vec<Square>,
}

impl Practice {
    /// Gives nothing if the beam gets stuck, or there is nothing to solve.
    pub fn new(
        estimate: &Estimate,
        board: Board,
        width: usize,
        cpu: Cpu,
        random: &mut Seeded,
    ) -> Option<Self> {
        if board.is_solved() {
            return None;
        }
        let (to_beat, no_hurry) =
            (5 * board.total_distance() + 60, Budget::new(Duration::MAX).start());
        let mut layers = Layers::new(estimate, &board, width, to_beat, 0, cpu);
        let mut rivals = Vec::new();
        loop {
            if let Some(steps) = layers.solution() {
                return Some(Self { board, steps, rivals });
            }
            layers.advance(width, &no_hurry);
            if layers.is_spent() || layers.steps_since_best() > PATIENCE {
                return None;
            }
            for _ in 0..RIVALS {
                rivals.extend_from_slice(layers.board(random.below(layers.width())));
            }
        }
    }

    /// Adds every layer's lesson to `gradient`, and gives the mean loss of the contests.
    #[inline(always)]
    pub fn teach(mut self, estimate: &Estimate, gradient: &mut Gradient) -> f32 {
        let (stride, mut loss) = (estimate.area + 1, 0.0);
        for (depth, (rivals, &way)) in
            self.rivals.chunks(RIVALS * stride).zip(&self.steps).enumerate()
        {
            self.board.step(way);
            let winner = estimate.squares(&self.board.tiles);
            let mut boards = vec![Judged::new(estimate, &winner)];
            for rival in rivals.chunks(stride).filter(|&rival| rival != winner) {
                boards.push(Judged::new(estimate, rival));
            }
            let least = boards.iter().map(|board| board.value).fold(f32::MAX, f32::min);
            let odds: Vec<_> = boards.iter().map(|board| (least - board.value).exp()).collect();
            let total: f32 = odds.iter().sum();
            loss += total.ln() + boards[0].value - least;
            let mut slopes: Vec<_> = odds.iter().map(|odds| -odds / total).collect();
            let error = boards[0].value - (self.steps.len() - depth - 1) as f32;
            slopes[0] += 1.0 + SCALE_WEIGHT * error.clamp(-MOST_ERROR, MOST_ERROR);
            gradient.add(estimate, &boards, &slopes);
        }
        loss / self.steps.len() as f32
    }
}

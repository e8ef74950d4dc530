//! Beam search: step by step, keeping only the boards that look nearest to solved.

use super::estimate::Estimate;
use super::layers::Layers;
use super::network::Network;
use crate::cpu::Cpu;
use crate::numbers::method::{row_by_row, steps_of, top_row};
use crate::numbers::{Board, Goal};
use crate::{Deadline, Direction};

const BOARDS_BETWEEN_LOOKS_AT_THE_CLOCK: usize = 1 << 12;
/// The steps without a new best board after which the beam is stuck.
pub const PATIENCE: usize = 60;
/// A wider beam would take too long to free when it is cancelled.
const WIDEST: usize = 1 << 20;

/// One pass of the search.
#[derive(Clone, Copy)]
pub struct Beam<'a> {
    /// About how many boards are kept at each step. It narrows if the time would not last.
    pub width: usize,
    /// Only a solution shorter than this is wanted.
    pub to_beat: usize,
    /// Passes with different seeds favour the gap in different places.
    pub seed: u64,
    pub deadline: &'a Deadline,
}

impl Beam<'_> {
    /// The greatest width that `bytes` allow, which may be 0.
    pub fn widest(board: &Board, to_beat: usize, bytes: usize) -> usize {
        let spare = bytes.saturating_sub(Estimate::bytes(board.size()));
        (spare / Layers::bytes_each(board.size().area(), to_beat)).min(WIDEST)
    }

    /// Where the beam is stuck, a row is finished as people do it, and the rest is searched anew.
    pub fn solve(self, board: &Board) -> Option<Vec<Direction>> {
        if board.goal() != Goal::GapLast {
            let (cornered, back) = board.by_way_of_corner();
            let mut steps = Self { to_beat: self.to_beat + back.len(), ..self }.solve(&cornered)?;
            for way in back {
                if steps.pop_if(|last| *last == way.opposite()).is_none() {
                    steps.push(way);
                }
            }
            return (steps.len() < self.to_beat).then_some(steps);
        }
        if board.size().width() > board.size().height() {
            return Some(self.solve(&board.reflected())?.into_iter().map(reflect).collect());
        }
        let (mut board, mut steps) = (board.clone(), self.approach(board)?);
        board.follow(&steps);
        if board.is_solved() || board.size().height() == 2 {
            steps.extend(steps_of(row_by_row(&board)?));
        } else {
            let row = top_row(&board);
            board.follow(&row);
            steps.extend(row);
            let to_beat = self.to_beat.checked_sub(steps.len())?;
            steps.extend(Self { to_beat, ..self }.solve(&board.below_top_row())?);
        }
        (steps.len() < self.to_beat).then_some(steps)
    }

    /// The steps to the best board that the beam reaches.
    fn approach(self, board: &Board) -> Option<Vec<Direction>> {
        if board.is_solved() {
            return Some(Vec::new());
        } else if self.deadline.has_passed() {
            return None;
        }
        let estimate = Estimate::new(&Network::for_size(board.size()), board.size());
        let Self { mut width, to_beat, seed, deadline } = self;
        let mut layers = Layers::new(&estimate, board, width, to_beat, seed, Cpu::best());
        let (started, mut work, mut looked_at) = (deadline.elapsed(), 0, 0);
        while layers.steps_since_best() < PATIENCE {
            if let Some(steps) = layers.solution() {
                return Some(steps);
            } else if layers.is_spent() {
                break;
            }
            work += layers.width();
            if work - looked_at >= BOARDS_BETWEEN_LOOKS_AT_THE_CLOCK {
                looked_at = work;
                let (spent, left) = (deadline.elapsed() - started, deadline.remaining());
                let affordable = work as f64 * left.as_secs_f64() / spent.as_secs_f64();
                let share = affordable / full_layers(to_beat.saturating_sub(layers.depth()));
                width = Some(self.width.min(share as usize)).filter(|&width| width > 0)?;
            }
            layers.advance(width, deadline);
        }
        (!deadline.has_passed()).then(|| layers.steps_to_best())
    }
}

/// How many layers of the present width the last `steps` are worth. The end is easy, so it narrows.
fn full_layers(steps: usize) -> f64 {
    (steps as f64 - 24.0).max(0.3 * steps as f64 + 4.0)
}

fn reflect(way: Direction) -> Direction {
    match way {
        Direction::Up => Direction::Left,
        Direction::Left => Direction::Up,
        Direction::Down => Direction::Right,
        Direction::Right => Direction::Down,
    }
}

//! IDA*: depth-first searches to a rising limit, so that the first solution is a shortest one.

use super::automaton::{Automaton, Transition};
use crate::numbers::Board;
use crate::numbers::board::GAP;
use crate::{Deadline, Direction};

/// Positions between looks at the clock.
const STRIDE: u64 = 1 << 12;

/// A count of steps that a board needs at least, kept up to date as tiles slide.
///
/// It is 0 only for the solved board, and is even exactly when the board's solutions are.
pub trait LowerBound {
    /// The part of the count that one slide changes.
    type Change: Copy + Default;

    fn steps(&self) -> usize;

    /// What would change if the tile on `from` slid to `to`, short of reading any large table.
    fn foresee(&self, tiles: &[u8], from: usize, to: usize) -> Self::Change;

    /// Completes a change, and gives the count after it.
    fn look_up(&self, change: &mut Self::Change) -> usize;

    /// Makes a change, and gives the one that undoes it.
    fn apply(&mut self, change: Self::Change) -> Self::Change;
}

pub enum Progress {
    Solved(Vec<Direction>),
    /// No solution is as short as the limit was, and the limit has risen.
    Deepened,
    Stopped,
}

pub struct Deepening<'a, B> {
    bound: B,
    tiles: Vec<u8>,
    gap: usize,
    automaton: &'a Automaton,
    deadline: &'a Deadline,
    /// No solution is shorter.
    pub limit: usize,
    /// The positions of the last iteration.
    pub expanded: u64,
    allowance: u64,
    /// For each of these that the steps left are above, a probe keeps two of them in hand.
    reserve_above: [usize; 2],
    /// The solution, from its end.
    steps: Vec<Direction>,
    is_stopped: bool,
}

impl<'a, B: LowerBound> Deepening<'a, B> {
    pub fn new(board: &Board, bound: B, automaton: &'a Automaton, deadline: &'a Deadline) -> Self {
        Self {
            limit: bound.steps(),
            bound,
            tiles: board.tiles.clone(),
            gap: board.place_of(GAP),
            automaton,
            deadline,
            expanded: 0,
            allowance: 0,
            reserve_above: [usize::MAX; 2],
            steps: Vec::new(),
            is_stopped: false,
        }
    }

    /// Looks for a solution of `limit` steps, through about `allowance` positions at most.
    pub fn iterate(&mut self, allowance: u64) -> Progress {
        (self.expanded, self.allowance, self.is_stopped) = (0, allowance, false);
        if !self.descend(self.gap, self.gap as u32, self.limit) {
            self.limit += 2;
            Progress::Deepened
        } else if self.is_stopped {
            Progress::Stopped
        } else {
            Progress::Solved(self.steps.drain(..).rev().collect())
        }
    }

    /// Looks only where a solution of `limit` steps is likely: the bound falls short most at the
    /// start, so lines that use up the limit in their first half seldom arrive.
    pub fn probe(&mut self) -> Option<Vec<Direction>> {
        let limit = self.limit;
        self.reserve_above = [limit * 9 / 16, limit * 11 / 16];
        let progress = self.iterate(u64::MAX);
        (self.limit, self.reserve_above) = (limit, [usize::MAX; 2]);
        if let Progress::Solved(steps) = progress { Some(steps) } else { None }
    }

    /// Whether the iteration is at an end: solved, or stopped.
    fn descend(&mut self, gap: usize, state: u32, left: usize) -> bool {
        if left == 0 {
            return true;
        }
        self.expanded += 1;
        if self.expanded.is_multiple_of(STRIDE)
            && (self.expanded >= self.allowance || self.deadline.has_passed())
        {
            self.is_stopped = true;
            return true;
        }
        let transitions = self.automaton.after(state);
        let mut changes = [B::Change::default(); 4];
        for (change, transition) in changes.iter_mut().zip(transitions) {
            *change = self.bound.foresee(&self.tiles, transition.from.into(), gap);
        }
        // A short loop with no branch on what it reads, so that its cache misses overlap.
        let reserve = 2 * self.reserve_above.iter().filter(|&&above| left > above).count();
        let mut open = 0u32;
        for (index, change) in changes.iter_mut().take(transitions.len()).enumerate() {
            open |= u32::from(self.bound.look_up(change) + reserve < left) << index;
        }
        while open != 0 {
            let index = open.trailing_zeros() as usize % changes.len();
            open &= open - 1;
            let Transition { from, way, state } = transitions[index];
            let from = usize::from(from);
            self.tiles.swap(from, gap);
            let undo = self.bound.apply(changes[index]);
            let has_ended = self.descend(from, state, left - 1);
            self.bound.apply(undo);
            self.tiles.swap(from, gap);
            if has_ended {
                self.steps.extend((!self.is_stopped).then_some(way));
                return true;
            }
        }
        false
    }
}

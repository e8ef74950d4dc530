//! Finding the shortest way to the goal.

use super::plain::Plain;
use super::{Game, Move};
use crate::Budget;

/// How the length of a solution is counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Metric {
    /// Any run of slides by one piece counts once. This is the traditional count.
    #[default]
    Moves,
    /// Every cell slid counts.
    Steps,
}

/// What a search found out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// The goal can be reached.
    #[non_exhaustive]
    Solved {
        /// The way there. Consecutive moves never share a piece.
        moves: Vec<Move>,
        /// Whether it is proven that no way is shorter.
        optimal: bool,
    },
    /// It is proven that the goal cannot be reached.
    Unsolvable,
    /// The budget ran out before either was known.
    GaveUp,
}

/// An answer, and the work that it took.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// What the search found out.
    pub answer: Answer,
    /// The positions that it visited.
    pub states: u64,
}

/// Solves `game` from its present position.
///
/// Under [`Metric::Moves`], [`Game::free_piece`] goes on at no cost, so the first move may be a
/// free one. A solved board gives no moves.
pub fn solve(game: &Game, metric: Metric, budget: &Budget) -> Report {
    Plain::solve(game, metric, budget)
}

//! What a search counts, and what it finds.

use serde::{Deserialize, Serialize};

use super::Move;

/// How the length of a solution is counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Metric {
    /// Any run of slides by one piece counts once. This is the traditional count.
    #[default]
    Moves,
    /// Every cell slid counts.
    Steps,
}

/// What a search found out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// What the search found out.
    pub answer: Answer,
    /// The positions that it visited.
    pub states: u64,
}

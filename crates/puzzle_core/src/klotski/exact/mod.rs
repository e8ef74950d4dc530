//! Breadth-first search, which proves what it finds.

mod arena;
mod layers;
mod start;
mod table;

use std::ops::ControlFlow;

pub(super) use arena::Arena;
pub(super) use layers::{Halt, Layers, Until};
pub(super) use start::Starts;

use super::{Board, Metric, Move};

/// A position packed into `W` words. Positions that play alike have one key.
pub(super) type Key<const W: usize> = [u64; W];

/// The positions of one puzzle, as keys, and the moves between them.
pub(super) trait Space<const W: usize>: Send + Sync {
    /// Working memory for one thread.
    type Scratch: Send;

    fn scratch(&self) -> Self::Scratch;

    /// The key of a position of this puzzle, unless a piece stands where no play could bring it.
    fn key(&self, board: &Board) -> Option<Key<W>>;

    fn is_goal(&self, key: &Key<W>) -> bool;

    /// Hands `sink` every position one move from any of `parents`, a batch at a time.
    fn expand<B>(
        &self,
        parents: &[Key<W>],
        metric: Metric,
        scratch: &mut Self::Scratch,
        sink: impl FnMut(&[Key<W>]) -> ControlFlow<B>,
    ) -> ControlFlow<B>;

    /// The moves that take `board` through `line`, whose keys are each a move from the one before.
    fn moves(&self, board: &Board, line: &[Key<W>], metric: Metric) -> Vec<Move>;
}

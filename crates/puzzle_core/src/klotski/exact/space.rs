//! What a search needs to know of a puzzle: packed positions, and the moves between them.

use std::ops::ControlFlow;

use crate::klotski::{Board, Metric, Move};

/// A position packed into `W` words. Positions that play alike have one key.
pub(in crate::klotski) type Key<const W: usize> = [u64; W];

/// A position in a search.
#[derive(Clone, Copy, Debug)]
pub(in crate::klotski) struct Node<const W: usize> {
    pub key: Key<W>,
    /// The pieces that need not be moved from here, as bits whose meaning is up to the [`Space`].
    ///
    /// Under [`Metric::Moves`], the positions that one piece can reach all reach each other. Once
    /// they have been listed from one of them, that piece has nothing to add from the others.
    pub settled: u32,
    /// For the table: the next older node with the same hash bucket.
    pub(super) older: u32,
}

impl<const W: usize> Node<W> {
    pub(in crate::klotski) fn new(key: Key<W>, settled: u32) -> Self {
        Self { key, settled, older: 0 }
    }
}

/// The positions of one puzzle, as keys, and the moves between them.
pub(in crate::klotski) trait Space<const W: usize>: Send + Sync {
    /// Working memory for one thread.
    type Scratch: Send;

    fn scratch(&self) -> Self::Scratch;

    /// The key of a position of this puzzle, unless a piece stands where no play could bring it.
    fn key(&self, board: &Board) -> Option<Key<W>>;

    fn is_goal(&self, key: &Key<W>) -> bool;

    /// Hands `sink` every position one move from any of `parents`, a batch at a time, except
    /// by their settled pieces. A batch never splits the moves of one piece.
    fn expand<B>(
        &self,
        parents: &[Node<W>],
        metric: Metric,
        scratch: &mut Self::Scratch,
        sink: impl FnMut(&[Node<W>]) -> ControlFlow<B>,
    ) -> ControlFlow<B>;

    /// The moves that take `board` through `line`, whose keys are each a move from the one before.
    fn moves(&self, board: &Board, line: &[Key<W>], metric: Metric) -> Vec<Move>;
}

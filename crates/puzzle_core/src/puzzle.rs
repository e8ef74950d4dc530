//! What every puzzle's game can do, so that history, saves and review are written once.

use std::fmt::Debug;

/// The rules forbid the move, or the game is already over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, thiserror::Error)]
#[error("the rules do not allow that move here")]
#[non_exhaustive]
pub struct IllegalMove;

/// A game of one puzzle: its starting board and the moves made since.
///
/// Any crate may implement it: methods that it gains will have defaults.
pub trait Puzzle: Clone + Debug + PartialEq + Send + Sync + 'static {
    /// The puzzle's name in files, logs and on the command line.
    const ID: &'static str;

    /// One thing that a player can do.
    type Move: Clone + Debug + PartialEq + Send + Sync + 'static;

    /// What a move did to the board, in enough detail to animate it.
    type Outcome: Clone + Debug + Send + Sync + 'static;

    /// Makes a move, or changes nothing.
    fn play(&mut self, action: &Self::Move) -> Result<Self::Outcome, IllegalMove>;

    /// Takes back the last of [`Puzzle::moves`], and returns it with what it had done.
    fn undo(&mut self) -> Option<(Self::Move, Self::Outcome)>;

    /// The moves that lead from the starting board to the present one.
    fn moves(&self) -> &[Self::Move];

    /// Whether the game has ended, well or badly.
    fn is_over(&self) -> bool;

    /// The same game before its first move.
    #[must_use]
    fn restarted(&self) -> Self {
        let mut game = self.clone();
        while game.undo().is_some() {}
        game
    }
}

//! What every puzzle's game can do, so that history, saves and review are written once.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Phrase, phrase};

/// The rules forbid the move, or the game is already over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub struct IllegalMove;

impl IllegalMove {
    /// What to tell the user.
    pub fn message(&self) -> Phrase {
        phrase!("illegal-move")
    }
}

/// A game of one puzzle: its starting board and the moves made since.
///
/// Any crate may implement it.
pub trait Puzzle: Clone + Debug + PartialEq + Send + Sync + 'static {
    /// The puzzle's name in files, logs and on the command line.
    const ID: &'static str;

    /// One thing that a player can do. Serde carries it to and from a worker.
    type Move: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static;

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

/// The game after `line`, if that is legal.
pub fn after<P: Puzzle>(game: &P, line: &[P::Move]) -> Option<P> {
    let mut game = game.clone();
    line.iter().try_for_each(|action| game.play(action).map(drop)).ok()?;
    Some(game)
}

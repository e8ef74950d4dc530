//! What can be asked of a game, and what it tells of itself.

use std::marker::PhantomData;

use bevy::prelude::*;

use crate::play::board::playable::Playable;

/// Asks for a change to the game on the stage. One that the rules forbid is ignored.
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub enum Request<P: Playable> {
    /// The player's move.
    Move(P::Move),
    /// A move made for the player, after which the game sets no record.
    SolverMove(P::Move),
    /// Takes the last move back.
    Undo,
    /// Makes the last undone move again.
    Redo,
}

/// What has happened to the game, for its view to follow in [`Step::Follow`](crate::prelude::Step::Follow).
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub enum GameChanged<P: Playable> {
    /// A move was made or redone.
    Played(P::Outcome),
    /// The move with this outcome was taken back.
    Undone(P::Outcome),
    /// Another position is on the stage, by no single move.
    Jumped,
    /// A game has been started or taken up again.
    Began,
}

/// The player, or the solver, has just ended the player's own game.
#[derive(Message)]
pub(crate) struct Finished<P: Playable>(pub PhantomData<P>);

/// The player has been helped on the board with this id.
#[derive(Event)]
pub(crate) struct Helped<P: Playable>(pub u64, pub PhantomData<P>);

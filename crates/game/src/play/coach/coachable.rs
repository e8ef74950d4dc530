//! What the coach and the review ask of a puzzle.

use puzzle_core::{Advice, Coached};

use crate::play::playable::Playable;

/// A puzzle with a solver. Draw its hints from [`Suggestion`](crate::prelude::Suggestion).
pub trait Coachable: Playable + Coached {
    /// How many times asking for a hint shows more.
    const HINT_STAGES: u8 = 1;

    /// The marks for stars that this starting board gets from a proven best line, if it has none.
    fn marks_from(&self, advice: &Advice<Self::Move>) -> Option<[u32; 3]> {
        let _ = advice;
        None
    }

    /// What the review charts, where `result` is still within reach after `moves`.
    fn outlook(result: u32, moves: usize) -> u32 {
        if Self::HIGHER_IS_BETTER { result } else { result.saturating_sub(moves as u32) }
    }
}

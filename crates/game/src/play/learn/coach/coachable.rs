//! What the coach and the review ask of a puzzle.

use puzzle_core::{Advice, Cell, Coached, Phrase};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::interface::locale::Locale;
use crate::interface::ui::Widget;
use crate::play::board::playable::Playable;

/// Makes a small picture of what a move moves, with sides of the length that it is given.
pub type Face = Box<dyn Fn(f32) -> Widget + Send + Sync>;

/// A puzzle with a solver. Draw its hints from [`Suggestion`](crate::prelude::Suggestion).
///
/// Serde carries its games to and from a browser's workers.
pub trait Coachable: Playable + Coached + Serialize + DeserializeOwned {
    /// How many times asking for a hint shows more.
    const HINT_STAGES: u8 = 1;
    /// Whether the first hint of each stage of a plan shows only its aim. See [`Coached::stages`].
    const HINTS_BEGIN_WITH_AIM: bool = false;
    /// Whether the puzzle has a [`Coached::method`], so that the player can choose between hints
    /// that follow it and the best ones.
    const HAS_METHOD: bool = false;
    /// Whether a mistake is a single move, which a review can set beside a better one.
    const COMPARES_MOVES: bool = false;

    /// Writes a game as a printable SVG sheet, under a title and in a language.
    const SHEET: Option<fn(&Self, &str, &dyn Fn(&Phrase) -> String) -> String> = None;

    /// The picture that stands beside a move from this position in a list.
    fn face(&self, action: &Self::Move) -> Option<Face> {
        let _ = action;
        None
    }

    /// The cells that a move from this position takes away, where [`COMPARES_MOVES`](Self::COMPARES_MOVES).
    fn cells_of(&self, action: &Self::Move) -> Vec<Cell> {
        let _ = action;
        Vec::new()
    }

    /// What has to be known to do an exercise here, such as a mission, as a small card.
    fn exercise_card(&self, locale: &Locale) -> Option<Widget> {
        let _ = locale;
        None
    }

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

//! What sharing and levels ask of a puzzle.

use puzzle_core::{Budget, Notation};

use crate::play::board::playable::Playable;

/// A puzzle whose boards can be written down, and so shared and gathered into levels.
pub trait Shareable: Playable + Notation {
    /// Whether a target claims to be the best possible. One from outside is then never shown: the
    /// board gets what [`prove_target`](Self::prove_target) finds.
    const HAS_PAR: bool = false;

    /// The results that earn one, two and three stars on a level with this target.
    fn star_marks(target: &Self::Target) -> [u32; 3];

    /// The target that has these [`star_marks`](Self::star_marks), for sharing a game's board as a level.
    fn target_for(marks: [u32; 3]) -> Option<Self::Target> {
        let _ = marks;
        None
    }

    /// The true target of this starting board, if it can be proven within the budget.
    fn prove_target(&self, budget: &Budget) -> Option<Self::Target> {
        let _ = budget;
        None
    }

    /// The starting board in an outside notation, with that notation's name.
    fn outside_code(&self) -> Option<(&'static str, String)> {
        None
    }
}

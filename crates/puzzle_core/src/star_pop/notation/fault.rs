//! What the reader has to say of a Star Pop board.

use crate::ReadError;
use crate::words::phrase_enum;

phrase_enum! {
    pub(super) enum StarPopFault {
        NoGoals => "read-star-pop-no-goals";
        UnknownGoal(text: String) => "read-star-pop-unknown-goal";
        BadCount(text: String, least: u32) => "read-star-pop-bad-count";
        RepeatedGoal(text: String) => "read-star-pop-repeated-goal";
        BeyondTheBoard(text: String, supply: u32) => "read-star-pop-beyond-the-board";
        BadTile(text: String, colours: usize) => "read-star-pop-bad-tile";
        TooManyMoves(count: usize, most: usize) => "read-star-pop-too-many-moves";
        FallingStars => "read-star-pop-falling-stars";
        SolutionWithoutStars => "read-star-pop-solution-without-stars";
        BadChoice(text: String, choices: String) => "read-star-pop-bad-choice";
        BadLimit(text: String) => "read-star-pop-bad-limit";
    }
}

phrase_enum! {
    pub(super) enum StarPopNote {
        ZeroAsColour => "read-star-pop-zero-as-colour";
        ZeroAsEmpty => "read-star-pop-zero-as-empty";
    }
}

impl From<StarPopFault> for ReadError {
    fn from(fault: StarPopFault) -> Self {
        Self::new(fault)
    }
}

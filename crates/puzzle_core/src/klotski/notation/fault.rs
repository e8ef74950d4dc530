//! What the reader has to say of a Klotski board.

use crate::words::phrase_enum;
use crate::{Cell, ReadError, Size};

phrase_enum! {
    pub(super) enum KlotskiFault {
        CodeDoesNotFit(cell: Cell) => "read-klotski-code-does-not-fit";
        CodeOverflows => "read-klotski-code-overflows";
        CodeTooLong => "read-klotski-code-too-long";
        CodeOrRow => "read-klotski-code-or-row";
        BadShape(text: String) => "read-klotski-bad-shape";
        TwoShapes(name: String) => "read-klotski-two-shapes";
        NoShape(name: String) => "read-klotski-no-shape";
        Misfit(name: String, size: Size) => "read-klotski-misfit";
        SplitDigit(name: String, cell: Cell) => "read-klotski-split-digit";
        BadGoal(text: String) => "read-klotski-bad-goal";
        GoalForMissingPiece(name: String) => "read-klotski-goal-for-missing-piece";
        TwoGoals(name: String) => "read-klotski-two-goals";
        NoDefaultGoal(size: Size) => "read-klotski-no-default-goal";
        BadGate(text: String) => "read-klotski-bad-gate";
    }
}

phrase_enum! {
    pub(super) enum KlotskiNote {
        DigitPerPiece => "read-klotski-digit-per-piece";
        BentDigit(name: String, shapes: String) => "read-klotski-bent-digit";
    }
}

impl From<KlotskiFault> for ReadError {
    fn from(fault: KlotskiFault) -> Self {
        Self::new(fault)
    }
}

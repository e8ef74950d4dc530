//! What a search finds.

use serde::{Deserialize, Serialize};

use crate::Cell;

/// A line of play to the end of the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Solution {
    /// A tile of each group to pop, on the board as it then stands.
    pub moves: Vec<Cell>,
    /// The game's final score, with the points so far and the end bonus.
    pub score: u32,
    /// The tiles left at the end.
    pub remaining: usize,
    /// Whether no line scores more, by proof.
    pub optimal: bool,
    /// What the line means for the game's mission.
    pub mission: MissionOutlook,
}

/// Whether a [`Solution`] finishes the mission, and if not, whether any line could.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum MissionOutlook {
    /// The line finishes it, or there is none. Only such lines compete on score.
    Done,
    /// No line finishes it, by proof. The line is played for points alone.
    Impossible,
    /// The budget ended before either was shown. The line is the one that came nearest.
    Unknown,
}

/// Whether every tile can still be popped.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Clearing {
    /// These moves clear the board.
    Possible(Vec<Cell>),
    /// No line clears it, by proof.
    Impossible,
    /// The budget ended before either was shown.
    Unknown,
}

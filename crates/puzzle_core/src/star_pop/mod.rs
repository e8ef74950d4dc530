//! Star Pop (消灭星星): pop groups of like tiles for the highest score.

mod board;
mod clearable;
mod coaching;
mod daily;
mod deal;
mod endless;
mod game;
mod mission;
mod notation;
mod outcome;
mod rules;
mod search;
mod solve;
mod special;
mod teaching;
mod tile;
#[cfg(any(test, feature = "tuning"))]
#[doc(hidden)]
pub mod tuning;

pub use board::{Board, Travel};
pub use deal::{Deal, DealError, Specials};
pub use endless::{Endless, Props};
pub use game::{Game, Move};
pub use mission::{Goal, Mission, Progress};
pub use notation::Targets;
pub use outcome::{Blast, Outcome};
pub use rules::{Collapse, Rules, Scoring};
pub use solve::{Clearing, MissionOutlook, Solution, clearing, solve};
#[cfg(feature = "playtest")]
#[doc(hidden)]
pub use special::playtest;
pub use tile::{Colour, Tile};

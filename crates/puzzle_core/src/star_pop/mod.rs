//! Star Pop (消灭星星): pop groups of like tiles for the highest score.

mod board;
mod coaching;
mod deal;
mod endless;
mod game;
mod notation;
mod rigged;
mod rules;
mod search;
mod solve;
#[cfg(feature = "tuning")]
#[doc(hidden)]
pub mod tuning;

pub use board::{Board, Colour, Travel};
pub use deal::{Deal, DealError};
pub use endless::{Endless, Props};
pub use game::{Game, Move, Outcome};
pub use notation::Targets;
pub(crate) use notation::is_same_game_id;
pub use rules::{Collapse, Rules, Scoring};
pub use solve::{Clearing, Solution, clearing, solve};

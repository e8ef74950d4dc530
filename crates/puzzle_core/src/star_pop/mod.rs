//! Star Pop (消灭星星): pop groups of like tiles for the highest score.

mod board;
mod deal;
mod game;
mod rules;
mod solve;

pub use board::{Board, Colour, Travel};
pub use deal::{Deal, DealError};
pub use game::{Game, Move, Outcome};
pub use rules::{Collapse, Rules, Scoring};
pub use solve::{Clearing, Solution, clearing, solve};

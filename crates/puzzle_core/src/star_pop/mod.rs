//! Star Pop (消灭星星): pop groups of like tiles for the highest score.

mod board;
mod game;
mod rules;

pub use board::{Board, Colour, Travel};
pub use game::{Game, Move, Outcome};
pub use rules::{Collapse, Rules, Scoring};

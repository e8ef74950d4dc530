//! Klotski (华容道): slide pieces of any shape until those with a goal stand on it.

mod board;
mod game;
mod reach;

pub use board::{Board, Ground, Piece};
pub use game::{Game, Move, Outcome};
pub use reach::Reach;

//! Numbers, the 15 puzzle in any size: slide the tiles into order.

mod board;
mod coaching;
mod game;
mod generate;
mod goal;
mod method;
mod mistakes;
mod notation;
mod parts;
mod route;
mod search;
mod solve;
mod teaching;

pub use board::{Board, InvalidBoard, SIDES};
pub use game::{Game, Move, Outcome};
pub use generate::generate;
pub use goal::Goal;
pub use method::{MethodStage, Technique, row_by_row};
#[cfg(any(test, feature = "tuning"))]
#[doc(hidden)]
pub use search::tuning;
#[doc(hidden)]
pub use solve::solve_by_width;
pub use solve::{Answer, solve};

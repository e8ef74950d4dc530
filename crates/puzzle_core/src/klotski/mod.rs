//! Klotski (华容道): slide pieces of any shape until those with a goal stand on it.

mod board;
mod cast;
mod classic;
mod coaching;
mod cpu;
mod daily;
mod distances;
mod exact;
mod game;
mod generate;
mod guided;
mod notation;
mod parallel;
mod portfolio;
mod reach;
mod shaped;
mod sheet;
mod solve;
mod teaching;

pub use board::{Board, Ground, Piece};
pub use cast::{Character, cast};
pub use distances::Distances;
pub use game::{Game, Move, Outcome};
pub use generate::{PARS, ParOutOfRange, generate};
pub use reach::Reach;
pub use sheet::sheet;
pub use solve::{Answer, Metric, Report, solve};

/// The boards and the plain search of the integration tests, for forcing single methods on.
#[cfg(test)]
#[path = "../../tests/klotski"]
#[allow(dead_code)]
mod support {
    pub(super) mod boards;
    pub(super) mod pens;
    pub(super) mod plain;
}

//! Klotski: slide pieces of any shape until those with a goal stand on it.

mod answer;
mod board;
mod cast;
mod classic;
mod coaching;
mod daily;
mod distances;
mod exact;
mod game;
mod generate;
mod guided;
mod notation;
mod portfolio;
mod reach;
mod shaped;
mod sheet;
mod solve;
mod teaching;

pub use answer::{Answer, Metric, Report};
pub use board::{Board, Ground, Piece};
pub use cast::{Character, cast};
pub use distances::Distances;
pub use game::{Game, Move, Outcome};
pub use generate::{PARS, ParOutOfRange, generate};
pub use reach::Reach;
pub use sheet::sheet;
pub use solve::solve;

/// The boards and the plain search of the integration tests, for forcing single methods on.
#[cfg(test)]
#[path = "../../tests/klotski"]
#[allow(dead_code)]
mod support {
    pub(super) mod boards;
    pub(super) mod pens;
    pub(super) mod plain;
}

//! Star Pop: pop groups of like tiles for the highest score.

mod board;
mod clearable;
mod coaching;
mod collapse;
mod daily;
mod deal;
mod endless;
mod game;
mod mission;
mod notation;
mod outcome;
mod rules;
mod solver;
mod teaching;
mod tile;

pub use board::{Board, Travel};
pub use collapse::Collapse;
pub use deal::{Deal, DealError, Specials};
pub use endless::{Endless, Props};
pub use game::Game;
pub use mission::{Goal, Mission, Progress};
pub use notation::Targets;
pub use outcome::{Blast, Move, Outcome};
pub use rules::{Rules, Scoring};
#[cfg(feature = "playtest")]
#[doc(hidden)]
pub use solver::playtest;
#[doc(hidden)]
pub use solver::solve_by_work;
#[cfg(any(test, feature = "tuning"))]
#[doc(hidden)]
pub use solver::tuning;
pub use solver::{Clearing, MissionOutlook, Solution, clearing, solve, yardstick};
pub use tile::{Colour, Tile};

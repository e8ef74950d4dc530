//! The searches: iterative deepening proves, and a beam finds short solutions of any board.

mod automaton;
mod beam;
mod conflicts;
mod deepening;
mod estimate;
mod layers;
mod links;
mod network;
mod patterns;
mod placements;
mod table;
#[cfg(test)]
mod tests;
mod trail;
#[cfg(any(test, feature = "tuning"))]
pub mod tuning;

pub(super) use automaton::Automaton;
pub(super) use beam::Beam;
pub(super) use conflicts::Conflicts;
pub(super) use deepening::{Deepening, LowerBound, Progress};
pub(super) use patterns::Patterns;

//! The machinery behind [`solve`](super::solve) and [`clearing`](super::clearing).
//!
//! A beam search ([`beam`]) ranks packed positions ([`position`]) with a [`network`]. A depth-first
//! search ([`proof`]) settles small positions for good, and [`schedule`] shares the work among them.

mod beam;
pub(super) mod column;
pub(super) mod cpu;
mod endings;
pub(super) mod features;
pub(super) mod goal;
pub(super) mod groups;
mod guide;
pub(super) mod incumbent;
pub(super) mod judge;
pub(super) mod memo;
pub(super) mod moves;
pub(super) mod network;
mod opening;
mod pass;
pub(super) mod patterns;
mod playout;
mod pool;
mod population;
pub(super) mod position;
mod proof;
pub(super) mod schedule;
mod shortlist;
mod stop;
mod style;
pub(super) mod subject;
#[cfg(test)]
mod tests;
mod trail;
mod variety;

//! The machinery behind [`solve`](super::solve) and [`clearing`](super::clearing).
//!
//! A beam search ([`beam`]) ranks packed positions ([`position`]) with a [`network`]. A depth-first
//! search ([`proof`]) settles small positions for good, and [`schedule`] shares the work among them.

mod aftermath;
pub(super) mod batch;
pub(super) mod beam;
pub(super) mod column;
pub(super) mod cpu;
mod endings;
pub(super) mod features;
pub(super) mod goal;
pub(super) mod groups;
mod guide;
pub(super) mod incumbent;
pub(super) mod judge;
mod memo;
mod moves;
pub(super) mod network;
mod opening;
mod pass;
mod patterns;
mod playout;
mod pool;
pub(super) mod population;
pub(super) mod position;
mod proof;
pub(super) mod schedule;
mod shortlist;
pub(super) mod stop;
pub(super) mod style;
pub(super) mod subject;
mod temper;
#[cfg(test)]
mod tests;
pub(super) mod trail;
mod variety;

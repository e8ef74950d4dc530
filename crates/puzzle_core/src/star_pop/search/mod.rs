//! The machinery behind [`solve`](super::solve) and [`clearing`](super::clearing).
//!
//! A beam search ([`beam`]) ranks packed positions ([`position`]) with a small network
//! ([`network`]) that reads counts of local patterns ([`features`]). A depth-first search
//! ([`proof`]) settles small positions for good, and [`schedule`] shares a budget among them.

mod beam;
pub(super) mod column;
pub(super) mod cpu;
pub(super) mod features;
pub(super) mod goal;
pub(super) mod groups;
pub(super) mod incumbent;
pub(super) mod judge;
mod memo;
pub(super) mod network;
pub(super) mod patterns;
mod population;
pub(super) mod position;
mod proof;
pub(super) mod schedule;
mod shortlist;
mod style;
pub(super) mod subject;
#[cfg(test)]
mod tests;
mod variety;
mod width;

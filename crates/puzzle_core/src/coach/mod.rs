//! The coach: advice on any puzzle, reviews of its games, and the [`teaching`] built on them.

mod coached;
mod detour;
mod exercise;
mod guide;
mod lesson;
mod memory;
mod plan;
mod review;
mod stage;
pub mod teaching;
mod training;

pub(crate) use coached::fingerprint;
pub use coached::{Advice, Coached, Finding, Table};
pub use memory::Coach;
pub use review::Review;

//! How Klotski explains itself: stages, reasons, a course and training.

mod course;
mod cuts;
mod manoeuvres;
pub(super) mod names;
mod opening;
pub(super) mod reasons;
pub(super) mod stages;
mod trace;
mod training;
pub(super) mod way;

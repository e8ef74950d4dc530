//! What the solvers do for the player: hints, the way out, review, exercises, lessons and training.

pub(crate) mod coach;
mod door;
pub(crate) mod entering;
pub(crate) mod lessons;
pub(crate) mod practice;
pub(crate) mod review;
pub(crate) mod training;
pub(crate) mod way;

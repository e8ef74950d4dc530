//! What the solvers do for the player: hints, review and study, exercises, lessons and training.

pub(crate) mod coach;
pub(crate) mod lessons;
pub(crate) mod practice;
pub(crate) mod review;
pub(crate) mod training;

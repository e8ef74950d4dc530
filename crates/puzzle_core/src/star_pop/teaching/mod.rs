//! How Star Pop explains itself: stages, reasons, a course and training.

mod course;
pub(super) mod explain;
pub(super) mod mission;
mod training;

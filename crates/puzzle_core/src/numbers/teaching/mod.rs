//! Teaching the row-by-row method: its stages in words, a course, and training.

mod course;
mod stages;
mod training;

pub(super) use stages::{aim, name_move, progress, reason, stages};

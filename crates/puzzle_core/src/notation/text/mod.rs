//! Board text, in every form that people type, paste or save it.
//!
//! `lines` parts the keys from the rest. `title` and `margins` take off what stands round the
//! board. `array` or `rows` cuts what is left into cells, `sheet` decides which are empty, and the
//! puzzle makes a game of that. `board` does all this in turn.

mod array;
mod board;
mod brackets;
mod keys;
mod likeness;
mod lines;
mod margins;
mod passage;
mod rows;
mod several;
mod sheet;
mod spaces;
mod title;
mod writing;

pub use keys::Keys;
pub(super) use passage::Passage;
pub(super) use several::{each_board, read};
pub use sheet::{Mark, Sheet};
pub(super) use writing::{write, write_rows};

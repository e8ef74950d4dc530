//! The grammar of board text. `docs/formats.md` lists each of its rules, by the same names.
//!
//! `lines` sets comments and keys aside, and `several` parts one board from the next. `board`
//! reads one: a code, or else the cells that `layout` finds. That takes off a `title` and the
//! `margins`, and has `array` or `rows` cut the rest.

mod array;
mod board;
mod layout;
mod lines;
mod margins;
mod parts;
mod rows;
mod several;
mod spaces;
mod title;
mod typos;

pub(super) use board::{fit, one_board};
pub(super) use lines::Line;
pub(super) use several::{each_board, only_board};

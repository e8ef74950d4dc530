//! The rules, board text, solvers and generators of Popslide's puzzles.
//!
//! Nothing here draws or touches a file. Each puzzle is a module with a `Board`, a `Game` that
//! implements [`Puzzle`], and a `solve` function that works within a [`Budget`].

mod board_error;
mod budget;
mod coach;
mod daily;
mod grid;
mod notation;
mod puzzle;
mod review;
mod seeded;
mod words;

pub mod klotski;
pub mod star_pop;

pub use board_error::BoardError;
pub use budget::{Budget, Cancel};
pub use coach::{Advice, Coach, Coached};
pub use grid::{Cell, Direction, Grid, Size};
pub use notation::{Level, MAX_INPUT_BYTES, Notation, Pack, ReadError, printable};
pub use puzzle::{IllegalMove, Puzzle};
pub use review::{Mistake, Review};
pub use words::Words;

//! The rules, board text, solvers and generators of Popslide's puzzles.
//!
//! Nothing here draws or touches a file. Each puzzle is a module with a `Board`, a `Game` that
//! implements [`Puzzle`], and a `solve` function that works within a [`Budget`].
//!
//! [`Pack::read`] takes any text that holds boards, and a game's share code is such a text:
//!
//! ```
//! use puzzle_core::star_pop::{Game, Move};
//! use puzzle_core::{Cell, Notation, Pack, Puzzle};
//!
//! let mut game = Pack::<Game>::read(b"122/112")?.pick(None)?.game;
//! game.play(&Move::Pop(Cell::new(0, 0)))?;
//!
//! let shared = Pack::<Game>::read(game.share_code().as_bytes())?.pick(None)?.game;
//! assert_eq!((shared.moves().len(), shared.board().remaining()), (1, 3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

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

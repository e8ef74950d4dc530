//! The rules, board text, solvers and generators of Popslide's puzzles.
//!
//! Nothing here draws or touches a file. Each puzzle is a module with a `Board`, a `Game` that
//! implements [`Puzzle`], and a `solve` function that works within a [`Budget`].
//!
//! Another crate adds a puzzle by implementing [`Puzzle`], and then, if it likes, [`Notation`] and
//! [`Coached`].
//!
//! A [`Reader`] takes any text that holds boards, and a game's share code is such a text:
//!
//! ```
//! use puzzle_core::star_pop::{Game, Move};
//! use puzzle_core::{Cell, Notation, Puzzle, Reader};
//!
//! let mut game: Game = "122/112".parse()?;
//! game.play(&Move::Pop(Cell::new(0, 0)))?;
//!
//! let shared = Reader::new(&game.share_code()).read::<Game>()?.game;
//! assert_eq!((shared.moves().len(), shared.board().remaining()), (1, 3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Unit tests share the helpers of the integration tests, which know this crate by its name.
#[cfg(test)]
extern crate self as puzzle_core;

mod board_error;
mod budget;
mod cell;
mod coach;
mod cpu;
mod grid;
mod parallel;
mod puzzle;
mod seeded;
mod words;

pub mod klotski;
pub mod notation;
pub mod numbers;
pub mod star_pop;

pub use board_error::BoardError;
pub use budget::{Budget, Cancel, Deadline};
pub use cell::{Cell, Direction};
pub use coach::{Advice, Coach, Coached, Finding, Review, Table, teaching};
#[doc(hidden)]
pub use cpu::with_portable_instructions;
pub use grid::{Grid, Size};
pub use notation::{Fit, Level, MAX_INPUT_BYTES, Notation, Pack, ReadError, Reader, printable};
pub use puzzle::{IllegalMove, Puzzle, after};
pub use seeded::Seeded;
pub use words::{Argument, Phrase, Texts, Words};

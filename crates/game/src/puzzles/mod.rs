//! The puzzles that ship with the game. They use the public prelude alone, as anyone else's would.

mod draft_rows;
pub(crate) mod klotski;
pub(crate) mod numbers;
pub(crate) mod star_pop;

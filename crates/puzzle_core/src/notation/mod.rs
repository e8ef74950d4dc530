//! Games as text: board text, level files and share codes, all read through [`Pack::read`].
//!
//! This module holds what every puzzle shares. A puzzle adds its own part by implementing
//! [`Notation`], `Syntax` and, for what its levels ask, `TargetFields`.

mod bits;
mod characters;
mod encoding;
mod error;
mod level;
mod level_file;
mod share_code;
mod text;

use std::fmt::Debug;

pub use characters::printable;
pub use error::ReadError;
pub use level::{Level, Pack};

pub(crate) use bits::{BitReader, BitWriter};
pub(crate) use characters::{excerpt, is_name};
pub(crate) use error::{messages, other_puzzle};
pub(crate) use level_file::{TargetFields, fill_once};
pub(crate) use share_code::{damaged_code, replay};
pub(crate) use text::{Keys, Mark, Sheet, write_rows};

use crate::{Grid, Puzzle, klotski, star_pop};

/// The most bytes that a board, a level file or a share code may have.
pub const MAX_INPUT_BYTES: usize = 1 << 20;

/// A puzzle whose games can be written as text, which [`Pack::read`] reads back.
///
/// ```
/// use puzzle_core::{Level, Notation, klotski};
///
/// let game = Level::<klotski::Game>::read(b"1A9BF0C", None, &[])?.game;
/// assert_eq!(game.board_text(), "BAAC/BAAC/DEEF/DGHF/I..J\ngoal: A=3,1");
///
/// let shared = Level::<klotski::Game>::read(game.share_code().as_bytes(), None, &[])?;
/// assert_eq!(shared.game, game);
/// # Ok::<(), puzzle_core::ReadError>(())
/// ```
pub trait Notation: Puzzle + Syntax {
    /// What a level asks of the player.
    type Target: TargetFields + Clone + Debug + PartialEq + Send + Sync + 'static;

    /// The starting board on one line, then its keys on a line each.
    ///
    /// Klotski pieces read back in reading order. In every notation, a piece whose name is not
    /// made of letters and digits is given an unused letter.
    fn board_text(&self) -> String;

    /// The board, the rules and every move, as one word with a version and a checksum.
    fn share_code(&self) -> String {
        share_code::write(self)
    }
}

/// The part of [`Notation`] that only this crate calls.
pub trait Syntax: Sized {
    /// The puzzle's own keys in board text.
    const KEYS: &'static [&'static str];

    /// Whether a board with no other mark for its empty cells may use spaces.
    const SPACES_MAY_BE_EMPTY: bool;

    /// Reads the puzzle's notation from outside the project, if that is what `line` holds.
    fn from_outside(line: &str, keys: &Keys) -> Option<Result<Self, ReadError>>;

    /// Makes a game of board text. Any names that the game itself does not keep come with it.
    fn from_sheet(sheet: &Sheet, keys: &Keys) -> Result<(Self, Vec<String>), ReadError>;

    /// The starting board's cells, using the names that [`Syntax::from_sheet`] gave.
    fn cells(&self, names: &[String]) -> Grid<String>;

    /// Writes the body of a share code.
    fn encode(&self, bits: &mut BitWriter);

    /// Reads the body of a share code, and replays its moves.
    fn decode(bits: &mut BitReader) -> Result<Self, ReadError>;
}

/// The puzzle whose outside notation `line` plainly is.
fn outside_puzzle(line: &str) -> Option<&'static str> {
    if star_pop::is_same_game_id(line) {
        Some(star_pop::Game::ID)
    } else {
        klotski::is_plainly_common_code(line).then_some(klotski::Game::ID)
    }
}

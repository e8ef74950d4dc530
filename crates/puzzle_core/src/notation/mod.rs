//! Games as text: board text, level files and share codes.
//!
//! [`Reader`] reads them all. The rest of this module is what a puzzle needs to implement
//! [`Notation`]: it is handed a [`Sheet`] of cells and the [`Keys`] beside them, and is spared
//! encodings, separators, titles, checksums and the layout of level files.

mod bits;
mod characters;
mod encoding;
mod error;
mod level;
mod level_file;
mod limits;
mod link;
mod reader;
mod share_code;
mod text;

use std::fmt::Debug;

pub use bits::{BitReader, BitWriter, damaged_code};
pub use characters::printable;
pub(crate) use characters::{excerpt, is_name};
pub use error::ReadError;
pub use level::{Level, Pack};
pub use level_file::TargetFields;
pub use limits::{MAX_INPUT_BYTES, MAX_LEVELS, MAX_NAME_CHARS, MAX_NOTE_CHARS};
pub use reader::{Levels, Reader};
pub use share_code::replay;
pub use text::{Keys, Mark, Sheet};

pub(crate) use error::{messages, notes};

use crate::{Grid, Puzzle};

/// A puzzle whose games can be written as text, which a [`Reader`] reads back.
///
/// ```
/// use puzzle_core::{Notation, Reader, klotski};
///
/// let game: klotski::Game = Reader::new("1A9BF0C").read()?.game;
/// assert_eq!(game.board_text(), "BAAC/BAAC/DEEF/DGHF/I..J\ngoal: A=3,1");
/// assert_eq!(game.share_code().parse(), Ok(game));
/// # Ok::<(), puzzle_core::ReadError>(())
/// ```
///
/// Any crate may implement it, with a target and four methods: [`from_sheet`](Self::from_sheet)
/// and [`cells`](Self::cells) for board text and level files, and [`encode`](Self::encode) and
/// [`decode`](Self::decode) for share codes.
pub trait Notation: Puzzle {
    /// What a level asks of the player: `()` for nothing, `usize` for a par, or a type of its own.
    type Target: TargetFields + Clone + Debug + PartialEq + Send + Sync + 'static;

    /// The puzzle's own keys in board text, in small letters. `name` and `empty` are common to all.
    const KEYS: &'static [&'static str] = &[];

    /// The characters other than letters, digits and `.` that stand for cells.
    const SYMBOLS: &'static str = "";

    /// Whether a board with no other mark for its empty cells may use spaces.
    const SPACES_MAY_BE_EMPTY: bool = false;

    /// Whether a row is written with spaces between its cells, as numbers are.
    const CELLS_ARE_SPACED: bool = false;

    /// The widths and heights of the boards that people write on one line, with no row ends.
    const ONE_LINE_SIZES: &'static [(usize, usize)] = &[];

    /// The newest version of the puzzle's share codes and level files that this code can read.
    const FORMAT_VERSION: u64 = 1;

    /// Makes a game of board text.
    ///
    /// Where it chooses between two readings, it says so with [`Level::with_reading_note`].
    fn from_sheet(sheet: &Sheet, keys: &Keys) -> Result<Level<Self>, ReadError>;

    /// The starting board's cells as board text writes them.
    ///
    /// `names` is what [`from_sheet`](Self::from_sheet) gave to [`Level::with_names`], or empty.
    fn cells(&self, names: &[String]) -> Grid<String>;

    /// Writes the body of a share code: the starting board, the rules and the moves.
    fn encode(&self, bits: &mut BitWriter);

    /// Reads the body of a share code, and [`replay`]s its moves.
    fn decode(bits: &mut BitReader) -> Result<Self, ReadError>;

    /// The keys and values that board text needs beside the [`cells`](Self::cells).
    fn key_values(&self) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// Reads another program's notation for the puzzle, if that is what `text` could be.
    ///
    /// It is asked before the text is cut into cells, and gives `None` to let that happen.
    fn from_outside(text: &str, keys: &Keys) -> Option<Result<Level<Self>, ReadError>> {
        let _ = (text, keys);
        None
    }

    /// Whether `text` is so plainly such a notation that it cannot be a row of any board.
    fn is_plainly_outside(text: &str) -> bool {
        let _ = text;
        false
    }

    /// The oldest version of the formats that can hold this game.
    ///
    /// Codes and files are written in it, so that older releases open all that they can, and know
    /// the rest to be newer. [`BitReader::version`] gives it back.
    fn format_version(&self) -> u64 {
        1
    }

    /// The starting board on one line, then its keys on a line each.
    ///
    /// Klotski pieces read back in reading order. In every notation, a piece whose name is not
    /// made of letters and digits is given an unused letter.
    fn board_text(&self) -> String {
        text::write(self)
    }

    /// The board, the rules and every move, as one word with a version and a checksum.
    fn share_code(&self) -> String {
        share_code::write(self)
    }
}

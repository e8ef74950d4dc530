//! Klotski's part of board text, level files and share codes.

mod common_code;
mod names;
mod shapes;
mod share_code;
mod text;

use std::fmt;
use std::str::FromStr;

use super::{Board, Game};
use crate::notation::{BitReader, BitWriter, Keys, Sheet};
use crate::{Grid, Level, Notation, ReadError, Reader, star_pop};

impl Notation for Game {
    /// The par: the fewest moves that solve the board.
    type Target = usize;

    const KEYS: &'static [&'static str] = &["goal", "gates", "shapes"];
    const SYMBOLS: &'static str = "#-";
    const SPACES_MAY_BE_EMPTY: bool = true;
    const ONE_LINE_SIZES: &'static [(usize, usize)] = &[(4, 5)];

    fn from_sheet(sheet: &Sheet, keys: &Keys) -> Result<Level<Self>, ReadError> {
        let board = text::read(sheet, keys)?;
        let note = shapes::doubt(&board).filter(|_| !keys.has("shapes"));
        Ok(Level::new(Self::new(board)).with_reading_note(note))
    }

    fn cells(&self, _: &[String]) -> Grid<String> {
        text::cells(self.start())
    }

    fn key_values(&self) -> Vec<(&'static str, String)> {
        text::key_values(self.start())
    }

    fn encode(&self, bits: &mut BitWriter) {
        share_code::encode(self, bits);
    }

    fn decode(bits: &mut BitReader) -> Result<Self, ReadError> {
        share_code::decode(bits)
    }

    fn from_outside(text: &str, keys: &Keys) -> Option<Result<Level<Self>, ReadError>> {
        if star_pop::Game::is_plainly_outside(text) {
            return Some(Err(ReadError::other_puzzle::<star_pop::Game, Self>()));
        }
        Some(common_code::read(text, keys)?.map(|board| Level::new(Self::new(board))))
    }

    fn is_plainly_outside(text: &str) -> bool {
        common_code::is_plainly_common_code(text)
    }
}

/// Reads whatever a [`Reader`] does.
impl FromStr for Game {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(Reader::new(text).read()?.game)
    }
}

/// Reads whatever a [`Reader`] does. A share code gives the board after its moves.
///
/// ```
/// let board: puzzle_core::klotski::Board = "BAAC/BAAC/DEEF/DGHF/I..J".parse()?;
/// assert_eq!(board.to_string(), "BAAC/BAAC/DEEF/DGHF/I..J\ngoal: A=3,1");
/// # Ok::<(), puzzle_core::ReadError>(())
/// ```
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(text.parse::<Game>()?.board().clone())
    }
}

/// Writes board text.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Game::new(self.clone()).board_text())
    }
}

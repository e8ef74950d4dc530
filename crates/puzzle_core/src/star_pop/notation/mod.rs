//! Star Pop's part of board text, level files and share codes.

mod mission;
mod same_game;
mod share_code;
mod targets;
mod text;

use std::fmt;
use std::str::FromStr;

pub use targets::Targets;

use super::{Board, Game, Rules};
use crate::notation::{BitReader, BitWriter, Keys, Sheet};
use crate::{Grid, Level, Notation, ReadError, Reader, klotski};

impl Notation for Game {
    type Target = Targets;

    const KEYS: &'static [&'static str] =
        &["rules", "collapse", "limit", "boosters", "mission", "rescues"];

    const SYMBOLS: &'static str = "#*>^!$";

    const FORMAT_VERSION: u64 = 2;

    fn from_sheet(sheet: &Sheet, keys: &Keys) -> Result<Level<Self>, ReadError> {
        let (board, names) = text::read(sheet)?;
        let rules = text::rules(keys, &board, &names)?;
        let level = Level::new(Self::new(board, rules));
        Ok(level.with_names(names).with_reading_note(text::doubt(sheet)))
    }

    fn cells(&self, names: &[String]) -> Grid<String> {
        text::cells(self.start(), names)
    }

    fn key_values(&self) -> Vec<(&'static str, String)> {
        text::key_values(self.rules())
    }

    fn encode(&self, bits: &mut BitWriter) {
        share_code::encode(self, bits);
    }

    fn decode(bits: &mut BitReader) -> Result<Self, ReadError> {
        share_code::decode(bits)
    }

    fn from_outside(text: &str, keys: &Keys) -> Option<Result<Level<Self>, ReadError>> {
        if klotski::Game::is_plainly_outside(text) {
            return Some(Err(ReadError::other_puzzle::<klotski::Game, Self>()));
        }
        let with_rules = |board| {
            let rules = text::rules(keys, &board, &[])?;
            Ok(Level::new(Self::new(board, rules)))
        };
        Some(same_game::read(text)?.and_then(with_rules))
    }

    fn format_version(&self) -> u64 {
        let Rules { boosters, mission, rescues, .. } = self.rules();
        if self.start().is_plain() && !boosters && mission.is_empty() && !rescues { 1 } else { 2 }
    }

    fn is_plainly_outside(text: &str) -> bool {
        same_game::is_same_game_id(text)
    }
}

/// Reads whatever a [`Reader`] does.
impl FromStr for Game {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(Reader::new(text).read()?.game)
    }
}

/// Reads whatever a [`Reader`] does, and leaves out the rules. A share code gives the board after
/// its moves.
///
/// ```
/// let board: puzzle_core::star_pop::Board = "R..\nRGG".parse()?;
/// assert_eq!(board.to_string(), "2../211");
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
        f.write_str(&Game::new(self.clone(), Rules::default()).board_text())
    }
}

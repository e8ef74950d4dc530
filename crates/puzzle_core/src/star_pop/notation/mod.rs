//! Star Pop's part of board text, level files and share codes.

mod same_game;
mod share_code;
mod targets;
mod text;

pub(crate) use same_game::is_same_game_id;
pub use targets::Targets;

use super::Game;
use crate::notation::{BitReader, BitWriter, Keys, Sheet, Syntax};
use crate::{Grid, Notation, ReadError};

impl Notation for Game {
    type Target = Targets;

    fn board_text(&self) -> String {
        text::write(self.start(), self.rules())
    }
}

impl Syntax for Game {
    const KEYS: &'static [&'static str] = &["rules", "collapse", "limit"];
    const SPACES_MAY_BE_EMPTY: bool = false;

    fn from_outside(line: &str, keys: &Keys) -> Option<Result<Self, ReadError>> {
        Some(same_game::read(line)?.and_then(|board| Ok(Self::new(board, text::rules(keys)?))))
    }

    fn from_sheet(sheet: &Sheet, keys: &Keys) -> Result<(Self, Vec<String>), ReadError> {
        let (board, names) = text::read(sheet)?;
        Ok((Self::new(board, text::rules(keys)?), names))
    }

    fn cells(&self, names: &[String]) -> Grid<String> {
        text::cells(self.start(), names)
    }

    fn encode(&self, bits: &mut BitWriter) {
        share_code::encode(self, bits);
    }

    fn decode(bits: &mut BitReader) -> Result<Self, ReadError> {
        share_code::decode(bits)
    }
}

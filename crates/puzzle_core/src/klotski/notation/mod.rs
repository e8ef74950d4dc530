//! Klotski's part of board text, level files and share codes.

mod common_code;
mod fault;
mod names;
mod shapes;
mod share_code;
mod text;

use super::{Board, Game};
use crate::notation::{BitReader, BitWriter, Keys, Sheet};
use crate::{Fit, Grid, Level, Notation, ReadError};

impl Notation for Game {
    /// The par: the fewest moves that solve the board.
    type Target = usize;

    const KEYS: &'static [&'static str] = &["goal", "gates", "shapes"];
    const SPACES_MAY_BE_EMPTY: bool = true;
    const ONE_LINE_SIZES: &'static [(usize, usize)] = &[(4, 5)];

    fn from_sheet(sheet: &Sheet, keys: &Keys) -> Result<Level<Self>, ReadError> {
        let board = text::read(sheet, keys)?;
        let note = shapes::doubt(&board).filter(|_| !keys.has("shapes"));
        Ok(Level::new(Self::new(board)).with_reading_notes(note))
    }

    fn fit(sheet: &Sheet, is_valid: bool) -> Fit {
        match is_valid {
            _ if text::is_like_the_classic(sheet) => Fit::Likely,
            true => Fit::Possible,
            false => Fit::No,
        }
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
        Some(common_code::read(text, keys)?.map(|board| Level::new(Self::new(board))))
    }

    fn is_plainly_outside(text: &str) -> bool {
        common_code::is_plainly_common_code(text)
    }
}

crate::notation::parse_and_display!(Game::new);

//! Star Pop's part of board text, level files and share codes.

mod fault;
mod mission;
mod rules;
mod same_game;
mod share_code;
mod targets;
mod text;

pub use targets::Targets;

use super::{Board, Game, Rules};
use crate::notation::{BitReader, BitWriter, GameId, Keys, Sheet};
use crate::{Fit, Grid, Level, Notation, Puzzle, ReadError, klotski};

impl Notation for Game {
    type Target = Targets;

    const KEYS: &'static [&'static str] =
        &["rules", "collapse", "limit", "boosters", "mission", "rescues"];

    const FORMAT_VERSION: u64 = 2;

    fn from_sheet(sheet: &Sheet, keys: &Keys) -> Result<Level<Self>, ReadError> {
        let (board, names) = text::read(sheet)?;
        let rules = rules::read(keys, &board, &names)?;
        let level = Level::new(Self::new(board, rules));
        Ok(level.with_names(names).with_reading_notes(text::doubt(sheet)))
    }

    /// Nearly any text is a board of tiles, but a real one has rows, and several tiles of a colour.
    fn fit(sheet: &Sheet, is_valid: bool) -> Fit {
        let colours = sheet.names();
        let repeats = colours.values().sum::<usize>() >= 2 * colours.len();
        if is_valid && repeats && sheet.marks().size().height() > 1 {
            Fit::Possible
        } else {
            Fit::No
        }
    }

    fn cells(&self, names: &[String]) -> Grid<String> {
        text::cells(self.start(), names)
    }

    fn key_values(&self) -> Vec<(&'static str, String)> {
        rules::key_values(self.rules())
    }

    fn encode(&self, bits: &mut BitWriter) {
        share_code::encode(self, bits);
    }

    fn decode(bits: &mut BitReader) -> Result<Self, ReadError> {
        share_code::decode(bits)
    }

    fn from_outside(text: &str, keys: &Keys) -> Option<Result<Level<Self>, ReadError>> {
        if klotski::Game::is_plainly_outside(text) {
            return Some(Err(ReadError::other_puzzle(klotski::Game::ID, Self::ID)));
        }
        let with_rules = |board| {
            let rules = rules::read(keys, &board, &[])?;
            Ok(Level::new(Self::new(board, rules)))
        };
        let id = GameId::parse(text).filter(|id| !id.is_of_fifteen())?;
        Some(same_game::board(&id).and_then(with_rules))
    }

    fn format_version(&self) -> u64 {
        let Rules { boosters, mission, rescues, .. } = self.rules();
        if self.start().is_plain() && !boosters && mission.is_empty() && !rescues { 1 } else { 2 }
    }

    fn is_plainly_outside(text: &str) -> bool {
        GameId::parse(text).is_some_and(|id| !id.is_of_fifteen())
    }
}

crate::notation::parse_and_display!(|board| Game::new(board, Rules::default()));

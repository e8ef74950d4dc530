//! Klotski's part of board text, level files and share codes.

mod common_code;
mod names;
mod share_code;
mod text;

use serde::de::MapAccess;

pub(crate) use common_code::is_plainly_common_code;

use super::Game;
use crate::notation::{BitReader, BitWriter, Keys, Sheet, Syntax, TargetFields, fill_once};
use crate::{Grid, Notation, ReadError};

impl Notation for Game {
    /// The par: the fewest moves that solve the board.
    type Target = usize;

    fn board_text(&self) -> String {
        text::write(self.start())
    }
}

impl Syntax for Game {
    const KEYS: &'static [&'static str] = &["goal", "gates"];
    const SPACES_MAY_BE_EMPTY: bool = true;

    fn from_outside(line: &str, keys: &Keys) -> Option<Result<Self, ReadError>> {
        Some(common_code::read(line, keys)?.map(Self::new))
    }

    fn from_sheet(sheet: &Sheet, keys: &Keys) -> Result<(Self, Vec<String>), ReadError> {
        Ok((Self::new(text::read(sheet, keys)?), Vec::new()))
    }

    fn cells(&self, _: &[String]) -> Grid<String> {
        text::cells(self.start())
    }

    fn encode(&self, bits: &mut BitWriter) {
        share_code::encode(self, bits);
    }

    fn decode(bits: &mut BitReader) -> Result<Self, ReadError> {
        share_code::decode(bits)
    }
}

impl TargetFields for usize {
    const NAMES: &'static [&'static str] = &["par"];
    type Fields = Option<usize>;

    fn read_field<'de, M: MapAccess<'de>>(
        par: &mut Option<usize>,
        name: &'static str,
        map: &mut M,
    ) -> Result<(), M::Error> {
        fill_once(par, name, map)
    }

    fn from_fields(par: &Option<usize>) -> Result<Option<Self>, ReadError> {
        Ok(*par)
    }

    fn to_fields(&self) -> Vec<(&'static str, String)> {
        vec![("par", self.to_string())]
    }
}

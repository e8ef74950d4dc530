//! The editor's Star Pop draft as it is stored.

use puzzle_core::star_pop::{Colour, Rules};
use serde::{Deserialize, Serialize};

use super::draft::Painting;
use crate::play::editor::rows;
use crate::shell::store::Stored;

impl Stored for Painting {
    const VERSION: u32 = 1;
}

#[derive(Serialize, Deserialize)]
pub(super) struct DraftFile {
    tiles: Vec<String>,
    #[serde(with = "super::stored_rules")]
    rules: Rules,
}

fn mark(tile: &Option<Colour>) -> char {
    tile.map_or('.', |colour| char::from(b'1' + colour.index() as u8))
}

impl From<Painting> for DraftFile {
    fn from(painting: Painting) -> Self {
        Self { tiles: rows::write(&painting.tiles, mark), rules: painting.rules }
    }
}

impl TryFrom<DraftFile> for Painting {
    type Error = String;

    fn try_from(file: DraftFile) -> Result<Self, String> {
        let tile =
            |written| Colour::all().map(Some).chain([None]).find(|tile| mark(tile) == written);
        Ok(Self { tiles: rows::read(&file.tiles, tile)?, rules: file.rules })
    }
}

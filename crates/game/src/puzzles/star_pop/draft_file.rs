//! The editor's Star Pop draft as it is stored.

use puzzle_core::star_pop::{Rules, Tile};
use serde::{Deserialize, Serialize};

use super::draft::Painting;
use crate::prelude::*;
use crate::puzzles::draft_rows::{self, DraftError};

impl Stored for Painting {
    const VERSION: u32 = 2;
}

#[derive(Serialize, Deserialize)]
struct DraftFile {
    tiles: Vec<String>,
    #[serde(with = "super::stored_rules")]
    rules: Rules,
}

fn mark(tile: &Option<Tile>) -> char {
    tile.map_or('.', Tile::mark)
}

impl Serialize for Painting {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        DraftFile::from(self.clone()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Painting {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        DraftFile::deserialize(deserializer)?.try_into().map_err(serde::de::Error::custom)
    }
}

impl From<Painting> for DraftFile {
    fn from(painting: Painting) -> Self {
        Self { tiles: draft_rows::write(&painting.tiles, mark), rules: painting.rules }
    }
}

impl TryFrom<DraftFile> for Painting {
    type Error = DraftError;

    fn try_from(file: DraftFile) -> Result<Self, DraftError> {
        let tile =
            |written| if written == '.' { Some(None) } else { Tile::from_mark(written).map(Some) };
        Ok(Self {
            tiles: draft_rows::read(&file.tiles, tile)?,
            rules: file.rules,
            shows_mission: false,
        })
    }
}

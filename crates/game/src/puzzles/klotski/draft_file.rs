//! The editor's Klotski draft as it is stored.

use puzzle_core::Cell;
use puzzle_core::klotski::{Ground, Piece};
use serde::{Deserialize, Serialize};

use super::draft::Setup;
use crate::prelude::*;
use crate::puzzles::draft_rows::{self, DraftError};

const MARKS: [(Ground, char); 3] = [(Ground::Floor, '.'), (Ground::Wall, '#'), (Ground::Gate, '-')];

impl Stored for Setup {
    const VERSION: u32 = 1;
}

#[derive(Serialize, Deserialize)]
struct DraftFile {
    ground: Vec<String>,
    pieces: Vec<StoredPiece>,
}

/// Each pair is a row and a column.
#[derive(Serialize, Deserialize)]
struct StoredPiece {
    cells: Vec<(usize, usize)>,
    goal: Option<(usize, usize)>,
}

impl Serialize for Setup {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        DraftFile::from(self.clone()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Setup {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        DraftFile::deserialize(deserializer)?.try_into().map_err(serde::de::Error::custom)
    }
}

impl From<Setup> for DraftFile {
    fn from(setup: Setup) -> Self {
        let pair = |cell: Cell| (cell.row, cell.column);
        let store = |piece: &Piece| StoredPiece {
            cells: piece.cells().map(pair).collect(),
            goal: piece.goal().map(pair),
        };
        let mark = |ground: &Ground| {
            MARKS.iter().find(|(kind, _)| kind == ground).map_or('.', |&(_, mark)| mark)
        };
        Self {
            ground: draft_rows::write(&setup.ground, mark),
            pieces: setup.pieces.iter().map(store).collect(),
        }
    }
}

impl TryFrom<DraftFile> for Setup {
    type Error = DraftError;

    fn try_from(file: DraftFile) -> Result<Self, DraftError> {
        let ground = draft_rows::read(&file.ground, |mark| {
            MARKS.iter().find(|&&(_, its)| its == mark).map(|&(kind, _)| kind)
        })?;
        let (size, mut setup) = (ground.size(), Self { ground, pieces: Vec::new() });
        for stored in file.pieces {
            let cell = |(row, column)| Cell::new(row, column);
            let cells: Vec<Cell> = stored.cells.into_iter().map(cell).collect();
            let goal = stored.goal.map(cell);
            let is_free = |&cell: &Cell| size.contains(cell) && setup.piece_at(cell).is_none();
            if cells.is_empty()
                || !cells.iter().all(is_free)
                || goal.is_some_and(|goal| !size.contains(goal))
            {
                return Err(DraftError::Piece);
            }
            setup.pieces.push(Piece::new(&setup.unused_name(), cells).with_goal(goal));
        }
        Ok(setup)
    }
}

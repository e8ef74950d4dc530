//! What the reader is asked, and what it answers.

use std::ops::RangeInclusive;

use puzzle_core::{Puzzle, klotski, numbers, star_pop};
use serde::{Deserialize, Serialize};

/// The puzzle to look for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Kind {
    /// Coloured tiles that rest on each other.
    StarPop,
    /// A 4×5 tray with one 2×2 piece among singles and pairs.
    Klotski,
    /// Numbered tiles and one gap.
    Numbers,
}

impl Kind {
    /// The puzzle's [`Puzzle::ID`].
    pub fn id(self) -> &'static str {
        match self {
            Self::StarPop => star_pop::Game::ID,
            Self::Klotski => klotski::Game::ID,
            Self::Numbers => numbers::Game::ID,
        }
    }

    /// How many columns, and how many rows, a board that is read can have.
    pub fn sides(self) -> RangeInclusive<usize> {
        match self {
            Self::StarPop => 1..=32,
            Self::Klotski => 4..=5,
            Self::Numbers => numbers::SIDES,
        }
    }
}

/// What the player has told the reader. By default it finds everything itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Guidance {
    /// The board's top left, top right, bottom right and bottom left, as fractions of the picture.
    pub corners: Option<[[f32; 2]; 4]>,
    /// Columns and rows. Klotski is always 4×5, whatever this says.
    pub size: Option<[usize; 2]>,
}

/// A board as it was read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    /// The puzzle that it is of.
    pub kind: Kind,
    /// Where the board is, as in [`Guidance::corners`]. Corners that were given come back as they were.
    pub corners: [[f32; 2]; 4],
    /// Columns and rows.
    pub size: [usize; 2],
    /// Row by row, with 0 for an empty cell. Otherwise the game's colour from 1, a number for each
    /// Klotski piece with 1 for the 2×2, or the number on the tile.
    pub cells: Vec<u8>,
    /// The row and column of each cell that the reader is not sure of.
    pub doubtful: Vec<[usize; 2]>,
}

impl Reading {
    /// The board on one line. Star Pop's leaves out empty rows above and empty columns to the right.
    pub fn board_text(&self) -> String {
        let name = |&cell: &u8| match (self.kind, cell) {
            (Kind::Numbers, _) | (Kind::StarPop, 1..) => cell.to_string(),
            (Kind::Klotski, 1..=26) => char::from(b'A' + cell - 1).to_string(),
            _ => ".".to_owned(),
        };
        let is_trimmed = self.kind == Kind::StarPop;
        let rows = self.cells.chunks(self.size[0].max(1));
        let used = |row: &[u8]| row.iter().rposition(|&cell| cell > 0).map_or(0, |last| last + 1);
        let width = rows.clone().map(used).max().filter(|_| is_trimmed).unwrap_or(self.size[0]);
        let between = if self.kind == Kind::Numbers { " " } else { "" };
        let line = |row: &[u8]| row.iter().take(width).map(name).collect::<Vec<_>>().join(between);
        let lines: Vec<_> = rows.skip_while(|row| is_trimmed && used(row) == 0).map(line).collect();
        // The slash tells a board of one row from a code.
        lines.join("/") + if lines.len() == 1 { "/" } else { "" }
    }
}

//! Cells and directions. Rows and columns count from 0, from the top left.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Argument, Phrase, phrase};

/// A place on a board. Cells sort in reading order.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Cell {
    /// Rows from the top.
    pub row: usize,
    /// Columns from the left.
    pub column: usize,
}

impl Cell {
    /// The cell at `row` and `column`.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The cell that lies `offset` below and to the right of this one.
    pub const fn offset_by(self, offset: Cell) -> Self {
        Self::new(self.row.saturating_add(offset.row), self.column.saturating_add(offset.column))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.row, self.column)
    }
}

impl From<Cell> for Argument {
    fn from(cell: Cell) -> Self {
        cell.to_string().into()
    }
}

/// The way from a cell to one that shares an edge with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
    /// Away from column 0.
    Right,
}

impl Direction {
    /// All four directions.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The direction that undoes this one.
    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// What it is called.
    pub fn name(self) -> Phrase {
        match self {
            Self::Up => phrase!("direction-up"),
            Self::Down => phrase!("direction-down"),
            Self::Left => phrase!("direction-left"),
            Self::Right => phrase!("direction-right"),
        }
    }

    /// `U`, `D`, `L` or `R`.
    pub const fn letter(self) -> char {
        match self {
            Self::Up => 'U',
            Self::Down => 'D',
            Self::Left => 'L',
            Self::Right => 'R',
        }
    }
}

//! The orders in which the tiles can be meant to end.

use serde::{Deserialize, Serialize};

use crate::{Cell, Size};

/// Where the tiles and the gap are when a board is solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    /// Reading order, and then the gap: `1 2 3/4 5 6/7 8 0`.
    #[default]
    GapLast,
    /// The gap, and then reading order: `0 1 2/3 4 5/6 7 8`.
    GapFirst,
    /// Clockwise from the top left, with the gap at its end: `1 2 3/8 0 4/7 6 5`.
    Spiral,
}

impl Goal {
    /// Every goal. Share codes count on this order.
    pub const ALL: [Self; 3] = [Self::GapLast, Self::GapFirst, Self::Spiral];

    /// What board text and the command line call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::GapLast => "gap-last",
            Self::GapFirst => "gap-first",
            Self::Spiral => "spiral",
        }
    }

    /// The number that ends on `cell`. The gap is 0.
    pub(super) fn number_on(self, cell: Cell, size: Size) -> u8 {
        let index = cell.row * size.width() + cell.column;
        let number = match self {
            Self::GapLast => index + 1,
            Self::GapFirst => index,
            Self::Spiral => along_spiral(cell, size) + 1,
        };
        (number % size.area()) as u8
    }
}

/// How many cells come before `cell` on the spiral.
fn along_spiral(Cell { row, column }: Cell, size: Size) -> usize {
    let ring = row.min(column).min(size.height() - 1 - row).min(size.width() - 1 - column);
    let (width, height) = (size.width() - 2 * ring, size.height() - 2 * ring);
    let (down, across) = (row - ring, column - ring);
    let is_outward = down == 0 || across == width - 1;
    let on_ring = if is_outward { down + across } else { 2 * (width + height - 2) - down - across };
    size.area() - width * height + on_ring
}

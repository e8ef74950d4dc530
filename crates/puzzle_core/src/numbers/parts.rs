//! The parts in which the row-by-row method fills a board.

use super::Board;
use super::board::GAP;
use super::route::Places;
use crate::Size;

/// Cells that are filled together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Single(usize),
    Pair(Pair),
    LastThree([usize; 3]),
}

/// The tiles of `first` and `second` come in one after the other: from `behind`, through `second`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pair {
    pub first: usize,
    pub second: usize,
    pub behind: usize,
}

/// How far a pair has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Phase {
    Apart,
    Parked,
    LinedUp,
    /// It has begun to turn its corner, or has done so.
    Turning,
}

impl Pair {
    pub fn phase(self, board: &Board) -> Phase {
        self.phase_at([GAP, owner(self.first), owner(self.second)].map(|it| board.place_of(it)))
    }

    pub fn phase_at(self, [gap, leader, follower]: Places) -> Phase {
        let Self { first, second, behind } = self;
        // With the leader parked, its own place is a dead end.
        let mouth = first + behind - second;
        let is_shut_in = follower == first || (gap, follower) == (first, mouth);
        if leader == first && (follower == second || (gap, follower) == (second, behind)) {
            Phase::Turning
        } else if leader != second || is_shut_in {
            Phase::Apart
        } else if follower == behind {
            Phase::LinedUp
        } else {
            Phase::Parked
        }
    }
}

pub(super) fn parts(size: Size) -> Vec<Part> {
    let (width, mut parts) = (size.width(), Vec::new());
    let last_two_rows = size.area() - 2 * width;
    for start in (0..last_two_rows).step_by(width) {
        let last = start + width - 1;
        parts.extend((start..last - 1).map(Part::Single));
        parts.push(Part::Pair(Pair { first: last - 1, second: last, behind: last + width }));
    }
    let corner = last_two_rows + width - 2;
    let column =
        |upper| Part::Pair(Pair { first: upper + width, second: upper, behind: upper + 1 });
    parts.extend((last_two_rows..corner).map(column));
    parts.push(Part::LastThree([corner, corner + 1, corner + width]));
    parts
}

/// The tile that belongs on a cell.
pub(super) fn owner(cell: usize) -> u8 {
    cell as u8 + 1
}

impl Part {
    pub fn cells(self) -> Vec<usize> {
        match self {
            Self::Single(cell) => vec![cell],
            Self::Pair(pair) => vec![pair.first, pair.second],
            Self::LastThree(cells) => cells.to_vec(),
        }
    }
}

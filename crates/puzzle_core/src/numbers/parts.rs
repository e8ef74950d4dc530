//! The parts in which the row-by-row method fills a board.

use super::Board;
use super::board::GAP;
use super::route::Places;

/// Cells that are filled together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Single(usize),
    Pair(Pair),
    /// The first is across from the gap's home.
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
        let tiles = [GAP, board.owner(self.first), board.owner(self.second)];
        self.phase_at(tiles.map(|tile| board.place_of(tile)))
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

/// The rows are filled from the outside towards the gap's home, and then so are the columns of the
/// two that are left.
pub(super) fn parts(board: &Board) -> Vec<Part> {
    let (width, gap, mut parts) = (board.size().width(), board.home(GAP), Vec::new());
    for (row, inner) in outer_rows(board) {
        let (start, last) = (row * width, row * width + width - 1);
        parts.extend((start..last - 1).map(Part::Single));
        let behind = inner * width + width - 1;
        parts.push(Part::Pair(Pair { first: last - 1, second: last, behind }));
    }
    let (start, column) = (upper_of_last_rows(board) * width, gap % width);
    for (column, inner) in inwards(width, column) {
        let (upper, behind) = (start + column, start + inner);
        parts.push(Part::Pair(Pair { first: upper + width, second: upper, behind }));
    }
    let corner = start + column.min(width - 2);
    let square = [corner, corner + 1, corner + width, corner + width + 1];
    let at = square.iter().position(|&cell| cell == gap).expect("the gap ends in the last square");
    parts.push(Part::LastThree([3, 2, 1].map(|across| square[at ^ across])));
    parts
}

/// The rows that are filled one by one, in order, each with the open row beside it.
pub(super) fn outer_rows(board: &Board) -> impl Iterator<Item = (usize, usize)> + use<> {
    inwards(board.size().height(), board.cell(board.home(GAP)).row)
}

pub(super) fn upper_of_last_rows(board: &Board) -> usize {
    board.cell(board.home(GAP)).row.min(board.size().height() - 2)
}

/// All but two of `count` lines, from both ends towards `home`, each with the next one in.
fn inwards(count: usize, home: usize) -> impl Iterator<Item = (usize, usize)> {
    let spared = home.min(count - 2);
    let before = (0..spared).map(|line| (line, line + 1));
    before.chain((spared + 2..count).rev().map(|line| (line, line - 1)))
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

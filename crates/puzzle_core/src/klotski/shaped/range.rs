//! Where each piece might ever stand.
//!
//! A cell might come free if it starts empty, or if the piece on it might stand clear of it. A piece
//! might stand wherever it can slide through such cells. That allows far more than real play does,
//! so what it rules out is proven: pieces that never move, and goals that are never reached.

use std::array;

use crate::budget::Deadline;
use crate::klotski::{Board, Piece};
use crate::{Cell, Size};

/// A set of cells, as a word for each row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Rows([u32; Size::MAX_SIDE]);

impl FromIterator<Cell> for Rows {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut rows = Self::default();
        cells.into_iter().for_each(|cell| rows.0[cell.row] |= 1 << cell.column);
        rows
    }
}

impl Rows {
    pub(super) fn contains(&self, cell: Cell) -> bool {
        self.0[cell.row] >> cell.column & 1 == 1
    }

    pub(super) fn len(&self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    /// Adds the cells of `shape` at each of `places`.
    pub(super) fn cover(&mut self, places: &Self, shape: &[Cell]) {
        for offset in shape {
            let rows = self.0[offset.row..].iter_mut().zip(places.0);
            rows.for_each(|(cells, places)| *cells |= places << offset.column);
        }
    }

    /// The places at which all of `shape` lies in this set.
    fn holding(&self, shape: &[Cell]) -> Self {
        shape.iter().fold(Self([u32::MAX; _]), |places, offset| {
            let cells =
                |row: usize| self.0.get(row + offset.row).map_or(0, |cells| cells >> offset.column);
            Self(array::from_fn(|row| places.0[row] & cells(row)))
        })
    }

    /// Grows the set by edges, as far as `room` goes.
    fn flood(&mut self, room: &Self) {
        let mut before = Self::default();
        while std::mem::replace(&mut before, *self) != *self {
            for row in (0..Size::MAX_SIDE).chain((0..Size::MAX_SIDE).rev()) {
                let beside = |row: usize| self.0.get(row).copied().unwrap_or(0);
                let mut cells =
                    (self.0[row] | beside(row.wrapping_sub(1)) | beside(row + 1)) & room.0[row];
                let widened = |cells: u32| (cells | cells << 1 | cells >> 1) & room.0[row];
                while widened(cells) != cells {
                    cells = widened(cells);
                }
                self.0[row] = cells;
            }
        }
    }

    /// Whether `piece` would cover `cell` at each of these places.
    fn all_cover(&self, piece: &Piece, cell: Cell) -> bool {
        let covers = |offset: &&Cell| {
            let place =
                cell.row.checked_sub(offset.row).zip(cell.column.checked_sub(offset.column));
            place.is_some_and(|(row, column)| self.contains(Cell::new(row, column)))
        };
        let places = self.len() as usize;
        places <= piece.shape().len() && piece.shape().iter().filter(covers).count() == places
    }
}

/// The places at which each piece might stand, unless time runs out.
pub(super) fn ranges(board: &Board, deadline: &Deadline) -> Option<Vec<Rows>> {
    let pieces = board.pieces();
    let ground_for = |piece: &Piece| -> Rows {
        board
            .ground()
            .iter()
            .filter(|(_, ground)| piece.may_enter(**ground))
            .map(|(cell, _)| cell)
            .collect()
    };
    let grounds = [false, true]
        .map(|goal| pieces.iter().find(|piece| piece.goal().is_some() == goal).map(ground_for));
    let mut held: Rows = pieces.iter().flat_map(Piece::cells).collect();
    let mut ranges: Vec<Rows> =
        pieces.iter().map(|piece| Rows::from_iter([piece.place()])).collect();
    loop {
        let before = held;
        for (piece, range) in pieces.iter().zip(&mut ranges) {
            let ground = grounds[usize::from(piece.goal().is_some())]?;
            let own: Rows = piece.cells().collect();
            let open = Rows(array::from_fn(|row| ground.0[row] & !held.0[row] | own.0[row]));
            range.flood(&open.holding(piece.shape()));
            for cell in piece.cells() {
                if held.contains(cell) && !range.all_cover(piece, cell) {
                    held.0[cell.row] ^= 1 << cell.column;
                }
            }
        }
        if held == before {
            return Some(ranges);
        }
        if deadline.has_passed() {
            return None;
        }
    }
}

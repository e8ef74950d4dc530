//! What stays the same throughout a search: the rules, and where cells are among the bits.
//!
//! A column takes its height in bits, from the bottom up, and one more that is never a cell. That
//! one keeps shifts and borrows from running into the next column.

use super::bits::Bits;
use crate::star_pop::{Colour, Game, Rules, Tile};
use crate::{Cell, Size};

pub(super) fn bits_for(size: Size) -> usize {
    size.width() * (size.height() + 1)
}

pub(super) struct Table<const N: usize> {
    pub rules: Rules,
    /// Those on the board when the search begins.
    pub colours: Vec<Colour>,
    /// The bits from a cell to the one on its right.
    pub stride: usize,
    pub cells: Bits<N>,
    pub floor: Bits<N>,
    /// The spare bit above each column.
    pub ceiling: Bits<N>,
    /// From the bottom up.
    pub rows: Vec<Bits<N>>,
    pub columns: Vec<Bits<N>>,
    size: Size,
}

impl<const N: usize> Table<N> {
    pub fn new(game: &Game) -> Self {
        let (board, size) = (game.board(), game.board().size());
        let (width, height, stride) = (size.width(), size.height(), size.height() + 1);
        let row = |up: usize| (0..width).map(|column| column * stride + up).collect();
        let column = |column: usize| (0..height).map(|up| column * stride + up).collect();
        Self {
            rules: game.rules(),
            colours: Colour::all().filter(|&colour| board.count(colour.into()) > 0).collect(),
            stride,
            cells: (0..height).map(row).fold(Bits::NONE, |cells, row| cells | row),
            floor: row(0),
            ceiling: row(height),
            rows: (0..height).map(row).collect(),
            columns: (0..width).map(column).collect(),
            size,
        }
    }

    pub fn cell(&self, spot: usize) -> Cell {
        Cell::new(self.size.height() - 1 - spot % self.stride, spot / self.stride)
    }

    /// What shares an edge with any of `bits`. It may hold bits that are no cells.
    pub fn beside(&self, bits: Bits<N>) -> Bits<N> {
        bits << 1 | bits >> 1 | bits << self.stride | bits >> self.stride
    }

    /// All of `within` that is joined to `spot`.
    pub fn flood(&self, spot: usize, within: Bits<N>) -> Bits<N> {
        let mut group = Bits::single(spot);
        loop {
            let grown = group | self.beside(group) & within;
            if grown == group {
                return group;
            }
            group = grown;
        }
    }

    /// The cells under the lowest of `bits` in each column; all of a column that has none.
    pub fn under(&self, bits: Bits<N>) -> Bits<N> {
        let stops = bits | self.ceiling;
        stops.minus(self.floor) & !stops
    }

    /// The cells that a bomb at `spot` reaches.
    pub fn diamond(&self, spot: usize) -> Bits<N> {
        let grow = |reach: Bits<N>, _| reach | self.beside(reach) & self.cells;
        (0..Tile::BOMB_REACH).fold(Bits::single(spot), grow)
    }
}

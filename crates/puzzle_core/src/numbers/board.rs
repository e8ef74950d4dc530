//! The tiles and the gap.

use std::ops::RangeInclusive;

use crate::words::phrase_enum;
use crate::{Cell, Direction, Grid, ReadError, Size};

/// How many rows, and how many columns, a board may have.
pub const SIDES: RangeInclusive<usize> = 2..=10;

/// The number that stands for the gap.
pub(super) const GAP: u8 = 0;

phrase_enum! {
    /// Why some numbers are not a board. The gap is number 0.
    #[derive(thiserror::Error)]
    #[non_exhaustive]
    pub enum InvalidBoard {
        Size(size: Size) => "tiles-size", least = *SIDES.start(), most = *SIDES.end();
        Repeated { number: usize, cell: Cell, missing: usize } => "tiles-repeated";
        TooHigh { number: usize, cell: Cell, highest: usize, missing: usize } => "tiles-too-high";
    }
}

impl From<InvalidBoard> for ReadError {
    fn from(error: InvalidBoard) -> Self {
        Self::new(error)
    }
}

/// Tiles numbered from 1, and one gap. Half of all boards cannot be solved.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    /// In reading order.
    pub(super) tiles: Vec<u8>,
}

impl Board {
    /// Checks that each number is there once. The gap is 0.
    pub fn new(numbers: &Grid<usize>) -> Result<Self, InvalidBoard> {
        let size = Self::solved(numbers.size())?.size;
        let highest = size.area() - 1;
        let is_absent = |&number: &usize| numbers.iter().all(|(_, &other)| other != number);
        let missing = || (0..=highest).find(is_absent).expect("a number has taken its place");
        let mut tiles = Vec::new();
        for (cell, &number) in numbers.iter() {
            if number > highest {
                return Err(InvalidBoard::TooHigh { number, cell, highest, missing: missing() });
            }
            if tiles.contains(&(number as u8)) {
                return Err(InvalidBoard::Repeated { number, cell, missing: missing() });
            }
            tiles.push(number as u8);
        }
        Ok(Self { size, tiles })
    }

    /// The board with every tile in its place.
    pub fn solved(size: Size) -> Result<Self, InvalidBoard> {
        if !SIDES.contains(&size.width()) || !SIDES.contains(&size.height()) {
            return Err(InvalidBoard::Size(size));
        }
        Ok(Self { size, tiles: (1..size.area() as u8).chain([GAP]).collect() })
    }

    /// The board's extent.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of the tile on `cell`, unless that is the gap or off the board.
    pub fn get(&self, cell: Cell) -> Option<usize> {
        let tile = self.size.contains(cell).then(|| self.tiles[self.index(cell)])?;
        (tile != GAP).then_some(tile.into())
    }

    /// Every tile's cell and number, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, usize)> {
        self.size.cells().filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// The empty cell.
    pub fn gap(&self) -> Cell {
        self.cell(self.place_of(GAP))
    }

    /// Whether the tile on `cell` is the one that belongs there.
    pub fn is_in_place(&self, cell: Cell) -> bool {
        self.get(cell).is_some_and(|number| number == self.index(cell) + 1)
    }

    /// Whether the tiles are in reading order, with the gap last.
    pub fn is_solved(&self) -> bool {
        self.tiles().all(|(cell, _)| self.is_in_place(cell))
    }

    /// Whether any slides can solve it.
    pub fn is_solvable(&self) -> bool {
        // Each slide is a swap, and also changes the gap's distance from its corner by one.
        let order: Vec<usize> = self.tiles.iter().map(|&tile| self.home(tile)).collect();
        let inverted = |at: usize| order[..at].iter().filter(|&&other| other > order[at]).count();
        let inversions: usize = (0..order.len()).map(inverted).sum();
        inversions % 2 == self.distance(self.place_of(GAP), self.home(GAP)) % 2
    }

    /// Slides one tile into the gap. Gives its number and the cell that it left, if there is one.
    pub(super) fn step(&mut self, way: Direction) -> Option<(usize, Cell)> {
        let gap = self.gap();
        let from = self.size.neighbour(gap, way.opposite())?;
        let (number, from_index, gap_index) = (self.get(from)?, self.index(from), self.index(gap));
        self.tiles.swap(from_index, gap_index);
        Some((number, from))
    }

    pub(super) fn follow(&mut self, steps: &[Direction]) {
        for &way in steps {
            self.step(way).expect("solvers take only legal steps");
        }
    }

    pub(super) fn index(&self, cell: Cell) -> usize {
        cell.row * self.size.width() + cell.column
    }

    pub(super) fn cell(&self, index: usize) -> Cell {
        Cell::new(index / self.size.width(), index % self.size.width())
    }

    pub(super) fn place_of(&self, tile: u8) -> usize {
        self.tiles.iter().position(|&other| other == tile).expect("every tile is on the board")
    }

    /// Where `tile` ends.
    pub(super) fn home(&self, tile: u8) -> usize {
        usize::from(tile).checked_sub(1).unwrap_or(self.tiles.len() - 1)
    }

    pub(super) fn distance(&self, from: usize, to: usize) -> usize {
        let (from, to) = (self.cell(from), self.cell(to));
        from.row.abs_diff(to.row) + from.column.abs_diff(to.column)
    }

    /// For each cell of the gap, the cells from which a tile can slide into it, and which way.
    pub(super) fn approaches(&self) -> Vec<Vec<(usize, Direction)>> {
        let from = |gap, way: Direction| {
            Some((self.index(self.size.neighbour(gap, way.opposite())?), way))
        };
        let into = |gap| Direction::ALL.into_iter().filter_map(|way| from(gap, way)).collect();
        self.size.cells().map(into).collect()
    }

    /// The index that a cell has once rows and columns are exchanged.
    pub(super) fn reflect(&self, index: usize) -> usize {
        let Cell { row, column } = self.cell(index);
        column * self.size.height() + row
    }

    /// The mirror image in the diagonal, renumbered so that it takes just as many steps.
    pub(super) fn reflected(&self) -> Self {
        let size = Size::new(self.size.height(), self.size.width()).expect("the same sides");
        let mut tiles = vec![GAP; size.area()];
        for (cell, number) in self.tiles() {
            tiles[self.reflect(self.index(cell))] = self.reflect(number - 1) as u8 + 1;
        }
        Self { size, tiles }
    }

    /// What is left below a finished top row, renumbered from 1.
    pub(super) fn below_top_row(&self) -> Self {
        let width = self.size.width();
        let size = Size::new(width, self.size.height() - 1).expect("a row is left");
        let renumbered = |tile: &u8| tile.saturating_sub(width as u8);
        Self { size, tiles: self.tiles[width..].iter().map(renumbered).collect() }
    }
}

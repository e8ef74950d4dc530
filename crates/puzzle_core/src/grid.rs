//! Rectangular grids, and their sizes.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::{Argument, BoardError, Cell, Direction};

/// The extent of a board, from 1×1 to 32×32.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "[usize; 2]", try_from = "[usize; 2]")]
pub struct Size {
    width: usize,
    height: usize,
}

impl Size {
    /// The most rows, and the most columns, that a board has.
    pub const MAX_SIDE: usize = crate::board_error::MAX_SIDE;

    /// Checks that both sides are from 1 to [`Size::MAX_SIDE`].
    pub const fn new(width: usize, height: usize) -> Result<Self, BoardError> {
        if width == 0 || height == 0 || width > Self::MAX_SIDE || height > Self::MAX_SIDE {
            return Err(BoardError::Size { width, height });
        }
        Ok(Self { width, height })
    }

    /// The number of columns.
    pub const fn width(self) -> usize {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> usize {
        self.height
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.width * self.height
    }

    /// Whether `cell` is on the board.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row < self.height && cell.column < self.width
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        (0..self.area()).map(move |index| Cell::new(index / self.width, index % self.width))
    }

    /// The cell beside `cell`, unless that is off the board.
    pub fn neighbour(self, cell: Cell, direction: Direction) -> Option<Cell> {
        let Cell { row, column } = cell;
        let next = match direction {
            Direction::Up => Cell::new(row.checked_sub(1)?, column),
            Direction::Down => Cell::new(row.checked_add(1)?, column),
            Direction::Left => Cell::new(row, column.checked_sub(1)?),
            Direction::Right => Cell::new(row, column.checked_add(1)?),
        };
        self.contains(next).then_some(next)
    }

    /// `start`, then the cells joined to it by edges through cells that `belongs` accepts.
    pub fn flood(self, start: Cell, belongs: impl Fn(Cell) -> bool) -> Vec<Cell> {
        if !self.contains(start) {
            return Vec::new();
        }
        let mut seen = Grid::filled(self, false);
        seen[start] = true;
        let mut region = vec![start];
        let mut visited = 0;
        while let Some(&cell) = region.get(visited) {
            visited += 1;
            for next in Direction::ALL.into_iter().filter_map(|way| self.neighbour(cell, way)) {
                if !std::mem::replace(&mut seen[next], true) && belongs(next) {
                    region.push(next);
                }
            }
        }
        region
    }
}

impl From<Size> for [usize; 2] {
    fn from(size: Size) -> Self {
        [size.width, size.height]
    }
}

impl TryFrom<[usize; 2]> for Size {
    type Error = BoardError;

    fn try_from([width, height]: [usize; 2]) -> Result<Self, BoardError> {
        Self::new(width, height)
    }
}

impl From<Size> for Argument {
    fn from(size: Size) -> Self {
        size.to_string().into()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}×{}", self.width, self.height)
    }
}

/// One value for each cell of a board. Indexing off the board panics; [`Grid::get`] does not.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` in every cell.
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, values: vec![value; size.area()] }
    }

    /// A grid of what `value_at` gives for each cell, asked in reading order.
    pub fn from_fn(size: Size, value_at: impl FnMut(Cell) -> T) -> Self {
        Self { size, values: size.cells().map(value_at).collect() }
    }

    /// The grid's extent.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The value at `cell`, unless that is off the board.
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.size.contains(cell).then(|| &self[cell])
    }

    /// Every cell with its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> {
        self.size.cells().zip(&self.values)
    }

    fn position(&self, cell: Cell) -> usize {
        assert!(self.size.contains(cell), "cell {cell} is off a {} grid", self.size);
        cell.row * self.size.width + cell.column
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[self.position(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let position = self.position(cell);
        &mut self.values[position]
    }
}

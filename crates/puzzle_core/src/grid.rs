//! Cells, directions and rectangular grids. Rows and columns count from 0, from the top left.

use std::fmt;
use std::ops::{Index, IndexMut};

use crate::BoardError;

/// A place on a board. Cells sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

/// The way from a cell to one that shares an edge with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

/// The extent of a board, from 1×1 to 32×32.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: usize,
    height: usize,
}

impl Size {
    /// The most rows, and the most columns, that a board has.
    pub const MAX_SIDE: usize = 32;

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

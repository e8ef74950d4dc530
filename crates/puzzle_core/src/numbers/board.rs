//! The tiles and the gap.

use std::ops::RangeInclusive;

use super::Goal;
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

/// Tiles numbered from 1, one gap, and a goal. Half of all boards cannot be solved.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    goal: Goal,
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
        Ok(Self { size, goal: Goal::GapLast, tiles })
    }

    /// The board with every tile in reading order, and the gap last.
    pub fn solved(size: Size) -> Result<Self, InvalidBoard> {
        if !SIDES.contains(&size.width()) || !SIDES.contains(&size.height()) {
            return Err(InvalidBoard::Size(size));
        }
        Ok(Self { size, goal: Goal::GapLast, tiles: (1..size.area() as u8).chain([GAP]).collect() })
    }

    /// The same tiles on the same cells, to be brought to `goal`.
    #[must_use]
    pub fn with_goal(self, goal: Goal) -> Self {
        Self { goal, ..self }
    }

    /// The order in which the tiles are to end.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// This board as it is once solved.
    #[must_use]
    pub fn finished(&self) -> Self {
        Self { tiles: (0..self.tiles.len()).map(|cell| self.owner(cell)).collect(), ..*self }
    }

    /// The cell on which a number ends, if the board has it. The gap is 0.
    pub fn home_of(&self, number: usize) -> Option<Cell> {
        (number < self.tiles.len()).then(|| self.cell(self.home(number as u8)))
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
        self.get(cell).is_some_and(|number| number == self.owner(self.index(cell)).into())
    }

    /// Whether every tile is where the goal has it.
    pub fn is_solved(&self) -> bool {
        self.tiles().all(|(cell, _)| self.is_in_place(cell))
    }

    /// Whether any slides can solve it.
    pub fn is_solvable(&self) -> bool {
        // Each slide is a swap, and also changes the gap's distance from its home by one.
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
        let (number, area) = (usize::from(tile), self.tiles.len());
        match self.goal {
            Goal::GapLast => number.checked_sub(1).unwrap_or(area - 1),
            Goal::GapFirst => number,
            Goal::Spiral => {
                (0..area).find(|&cell| self.owner(cell) == tile).expect("every tile has a home")
            }
        }
    }

    /// The tile that ends on `cell`.
    pub(super) fn owner(&self, cell: usize) -> u8 {
        self.goal.number_on(self.cell(cell), self.size)
    }

    /// The steps that the tiles would need if none stood in another's way.
    pub(super) fn total_distance(&self) -> usize {
        let away = |(cell, number)| self.distance(self.index(cell), self.home(number as u8));
        self.tiles().map(away).sum()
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

    /// The image under `cell_of`, a symmetry that takes the gap's home to that of `like`. It has
    /// the size and the goal of `like`, and is renumbered so that it takes just as many steps.
    pub(super) fn image(&self, like: &Self, cell_of: impl Fn(usize) -> usize) -> Self {
        let mut image = like.clone();
        for (cell, &tile) in self.tiles.iter().enumerate() {
            image.tiles[cell_of(cell)] = like.owner(cell_of(self.home(tile)));
        }
        image
    }

    /// The image of a gap-last board in its diagonal.
    pub(super) fn reflected(&self) -> Self {
        let size = Size::new(self.size.height(), self.size.width()).expect("the same sides");
        self.image(&Self { size, ..self.clone() }, |cell| self.reflect(cell))
    }

    /// A gap-first board upside down, which is a gap-last one.
    pub(super) fn turned(&self) -> Self {
        self.image(&self.clone().with_goal(Goal::GapLast), |cell| self.tiles.len() - 1 - cell)
    }

    /// A gap-last board, and the few steps from its end to this board's. Its solutions, with those
    /// steps after them, solve this board.
    pub(super) fn by_way_of_corner(&self) -> (Self, Vec<Direction>) {
        let (mut end, mut back) = (self.finished(), Vec::new());
        for way in [Direction::Left, Direction::Up] {
            while end.step(way).is_some() {
                back.insert(0, way.opposite());
            }
        }
        let renumbered = |&tile: &u8| ((end.place_of(tile) + 1) % self.tiles.len()) as u8;
        let tiles = self.tiles.iter().map(renumbered).collect();
        (Self { size: self.size, goal: Goal::GapLast, tiles }, back)
    }

    /// What is left below the finished top row of a gap-last board, renumbered from 1.
    pub(super) fn below_top_row(&self) -> Self {
        let width = self.size.width();
        let size = Size::new(width, self.size.height() - 1).expect("a row is left");
        let renumbered = |tile: &u8| tile.saturating_sub(width as u8);
        Self { size, goal: self.goal, tiles: self.tiles[width..].iter().map(renumbered).collect() }
    }
}

//! A valid Star Pop position: groups, gravity and closing up.

use super::Collapse;
use crate::{BoardError, Cell, Direction, Grid, Size};

/// One of the nine colours of tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Colour(u8);

impl Colour {
    /// The number of colours.
    pub const COUNT: usize = 9;

    /// The colour with this index, from 0; board text writes it as the digit `index + 1`.
    pub const fn new(index: usize) -> Option<Self> {
        if index < Self::COUNT { Some(Self(index as u8)) } else { None }
    }

    /// Every colour, in order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// Its index, from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// The way that one tile went after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Travel {
    /// Where it stood.
    pub from: Cell,
    /// Where it was once it had fallen.
    pub landed: Cell,
    /// Where it ended, once the board had closed up.
    pub to: Cell,
}

/// Tiles, none of which floats.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    tiles: Grid<Option<Colour>>,
}

impl Board {
    /// Checks a set-up. It is taken as it stands: gaps between columns close at the first pop.
    pub fn new(tiles: Grid<Option<Colour>>) -> Result<Self, BoardError> {
        let board = Self { tiles };
        let below = |cell| board.size().neighbour(cell, Direction::Down);
        let floats = |cell| below(cell).is_some_and(|below| board.tiles[below].is_none());
        if let Some((cell, _)) = board.tiles().find(|&(cell, _)| floats(cell)) {
            return Err(BoardError::FloatingTile(cell));
        }
        if board.remaining() == 0 {
            return Err(BoardError::NoTiles);
        }
        Ok(board)
    }

    /// The board's extent, which never changes.
    pub fn size(&self) -> Size {
        self.tiles.size()
    }

    /// The colour of the tile at `cell`, if there is one.
    pub fn get(&self, cell: Cell) -> Option<Colour> {
        *self.tiles.get(cell)?
    }

    /// Every tile, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Colour)> {
        self.tiles.iter().filter_map(|(cell, &colour)| Some((cell, colour?)))
    }

    /// The number of tiles.
    pub fn remaining(&self) -> usize {
        self.tiles().count()
    }

    /// The tile at `cell`, then those of its colour that join it. Empty where there is no tile.
    pub fn group_at(&self, cell: Cell) -> Vec<Cell> {
        match self.get(cell) {
            Some(colour) => self.size().flood(cell, |next| self.tiles[next] == Some(colour)),
            None => Vec::new(),
        }
    }

    /// Every group that can be popped.
    pub fn groups(&self) -> Vec<Vec<Cell>> {
        let mut seen = Grid::filled(self.size(), false);
        let mut groups = Vec::new();
        for (cell, _) in self.tiles() {
            if !seen[cell] && self.has_twin_ahead(cell) {
                let group = self.group_at(cell);
                group.iter().for_each(|&member| seen[member] = true);
                groups.push(group);
            }
        }
        groups
    }

    /// Whether any group can be popped.
    pub fn has_group(&self) -> bool {
        self.tiles().any(|(cell, _)| self.has_twin_ahead(cell))
    }

    /// True of the first tile of every group, in reading order.
    fn has_twin_ahead(&self, cell: Cell) -> bool {
        [Direction::Right, Direction::Down]
            .into_iter()
            .filter_map(|way| self.size().neighbour(cell, way))
            .any(|next| self.tiles[next] == self.tiles[cell])
    }

    /// Changes one cell without letting anything fall.
    pub(crate) fn set(&mut self, cell: Cell, tile: Option<Colour>) {
        self.tiles[cell] = tile;
    }

    /// Lets tiles fall and close up, and says how those that moved went.
    pub(crate) fn settle(&mut self, collapse: Collapse) -> Vec<Travel> {
        let size = self.size();
        let mut settled = Grid::filled(size, None);
        let mut travels = Vec::new();
        let mut columns_filled = 0;
        let mut row_lengths = vec![0; size.height()];
        for column in 0..size.width() {
            let upwards = (0..size.height()).rev();
            let stack = upwards.clone().map(|row| Cell::new(row, column));
            let mut occupied = false;
            for (from, row) in stack.filter(|&cell| self.tiles[cell].is_some()).zip(upwards) {
                let to = match collapse {
                    Collapse::Columns => Cell::new(row, columns_filled),
                    Collapse::Rows => Cell::new(row, row_lengths[row]),
                };
                settled[to] = self.tiles[from];
                row_lengths[row] += 1;
                occupied = true;
                if from != to {
                    travels.push(Travel { from, landed: Cell::new(row, column), to });
                }
            }
            columns_filled += usize::from(occupied);
        }
        self.tiles = settled;
        travels
    }
}

//! A valid Star Pop position: groups, gravity and closing up.

use super::{Collapse, Colour, Tile};
use crate::{BoardError, Cell, Direction, Grid, Size};

/// The way that one tile went after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Travel {
    /// Where it stood.
    pub from: Cell,
    /// Where it was once it had fallen, and any gems below it had left.
    pub landed: Cell,
    /// Where it ended, once the board had closed up.
    pub to: Cell,
}

/// Tiles, none of which floats.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    tiles: Grid<Option<Tile>>,
}

impl Board {
    /// Checks a set-up. It is taken as it stands: at the first move, gaps between columns close
    /// and gems on the bottom row leave.
    pub fn new(tiles: Grid<Option<Tile>>) -> Result<Self, BoardError> {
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

    /// The tile at `cell`.
    pub fn get(&self, cell: Cell) -> Option<Tile> {
        *self.tiles.get(cell)?
    }

    /// Every tile, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> {
        self.tiles.iter().filter_map(|(cell, &tile)| Some((cell, tile?)))
    }

    /// The number of tiles, special ones included.
    pub fn remaining(&self) -> usize {
        self.tiles().count()
    }

    /// The number of tiles that are `tile`.
    pub fn count(&self, tile: Tile) -> usize {
        self.tiles().filter(|&(_, other)| other == tile).count()
    }

    /// Whether it has no special tile.
    pub fn is_plain(&self) -> bool {
        self.tiles().all(|(_, tile)| tile.colour().is_some())
    }

    /// The tile at `cell`, then those of its colour and the rainbows that join it. Empty where
    /// there is no coloured tile.
    pub fn group_at(&self, cell: Cell) -> Vec<Cell> {
        match self.colour_at(cell) {
            Some(colour) => self.size().flood(cell, |next| self.joins(next, colour)),
            None => Vec::new(),
        }
    }

    /// Every group that can be popped, each starting with a coloured tile. A rainbow may be in
    /// several.
    pub fn groups(&self) -> Vec<Vec<Cell>> {
        let mut seen = Grid::filled(self.size(), false);
        let mut groups = Vec::new();
        for (cell, colour) in self.colours() {
            if !seen[cell] && self.has_partner(cell, colour) {
                let group = self.group_at(cell);
                group.iter().for_each(|&member| seen[member] = true);
                groups.push(group);
            }
        }
        groups
    }

    /// Whether any group can be popped.
    pub fn has_group(&self) -> bool {
        self.colours().any(|(cell, colour)| self.has_partner(cell, colour))
    }

    /// A cell to choose for each different move: the groups, then the rockets and bombs.
    pub fn choices(&self) -> Vec<Cell> {
        self.groups().iter().map(|group| group[0]).chain(self.explosives()).collect()
    }

    /// Whether any group, rocket or bomb is left.
    pub fn has_move(&self) -> bool {
        self.has_group() || self.explosives().next().is_some()
    }

    pub(super) fn colour_at(&self, cell: Cell) -> Option<Colour> {
        self.get(cell)?.colour()
    }

    /// The coloured tiles, in reading order.
    pub(super) fn colours(&self) -> impl Iterator<Item = (Cell, Colour)> {
        self.tiles().filter_map(|(cell, tile)| Some((cell, tile.colour()?)))
    }

    fn explosives(&self) -> impl Iterator<Item = Cell> {
        self.tiles().filter(|(_, tile)| tile.is_explosive()).map(|(cell, _)| cell)
    }

    fn joins(&self, cell: Cell, colour: Colour) -> bool {
        self.tiles[cell].is_some_and(|tile| tile == Tile::Plain(colour) || tile == Tile::Rainbow)
    }

    fn has_partner(&self, cell: Cell, colour: Colour) -> bool {
        self.beside(cell).any(|next| self.joins(next, colour))
    }

    /// The cells that share an edge with `cell`.
    pub(crate) fn beside(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let size = self.size();
        Direction::ALL.into_iter().filter_map(move |way| size.neighbour(cell, way))
    }

    /// Changes one cell without letting anything fall.
    pub(crate) fn set(&mut self, cell: Cell, tile: Option<Tile>) {
        self.tiles[cell] = tile;
    }

    /// Lets tiles fall, gems at the bottom leave, and the rest close up. Says how the tiles that
    /// moved went, and where the gems that left had stood.
    pub(crate) fn settle(&mut self, collapse: Collapse) -> (Vec<Travel>, Vec<Cell>) {
        let size = self.size();
        let mut settled = Grid::filled(size, None);
        let (mut travels, mut gems) = (Vec::new(), Vec::new());
        let mut columns_filled = 0;
        let mut row_lengths = vec![0; size.height()];
        for column in 0..size.width() {
            let upwards = (0..size.height()).rev();
            let stack = upwards.clone().map(|row| Cell::new(row, column));
            let mut stack = stack.filter(|&cell| self.tiles[cell].is_some()).peekable();
            while let Some(gem) = stack.next_if(|&cell| self.tiles[cell] == Some(Tile::Gem)) {
                gems.push(gem);
            }
            let is_occupied = stack.peek().is_some();
            for (from, row) in stack.zip(upwards) {
                let to = match collapse {
                    Collapse::Columns => Cell::new(row, columns_filled),
                    Collapse::Rows => Cell::new(row, row_lengths[row]),
                };
                settled[to] = self.tiles[from];
                row_lengths[row] += 1;
                if from != to {
                    travels.push(Travel { from, landed: Cell::new(row, column), to });
                }
            }
            columns_filled += usize::from(is_occupied);
        }
        self.tiles = settled;
        (travels, gems)
    }
}

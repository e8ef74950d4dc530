//! A board as four planes of bits.

use super::bits::Bits;
use super::table::Table;
use crate::star_pop::{Collapse, Tile};

/// Each tile as a number from 1 to 15, with a plane for each of its four bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tiles<const N: usize>(pub [Bits<N>; 4]);

/// The explosives come last, so that they are quick to pick out.
fn code(tile: Tile) -> usize {
    match tile {
        Tile::Plain(colour) => colour.index() + 1,
        Tile::Stone => 10,
        Tile::Rainbow => 11,
        Tile::Gem => 12,
        Tile::RowRocket => 13,
        Tile::ColumnRocket => 14,
        Tile::Bomb => 15,
    }
}

impl<const N: usize> Tiles<N> {
    pub const NONE: Self = Self([Bits::NONE; 4]);

    pub fn all(&self) -> Bits<N> {
        self.0[0] | self.0[1] | self.0[2] | self.0[3]
    }

    pub fn of(&self, tile: Tile) -> Bits<N> {
        let flip = |plane: usize| (code(tile) as u64 >> plane & 1).wrapping_sub(1);
        let agreeing = |plane: usize| Bits(self.0[plane].0.map(|word| word ^ flip(plane)));
        agreeing(0) & agreeing(1) & agreeing(2) & agreeing(3)
    }

    pub fn explosives(&self) -> Bits<N> {
        self.0[3] & self.0[2] & (self.0[1] | self.0[0])
    }

    /// The coloured tiles and rainbows, which score.
    pub fn scoring(&self) -> Bits<N> {
        self.all() & !(self.0[3] & self.0[2]) & !self.of(Tile::Stone)
    }

    pub fn put(&mut self, spot: usize, tile: Tile) {
        let bit = Bits::single(spot);
        for (index, plane) in self.0.iter_mut().enumerate() {
            *plane = if code(tile) >> index & 1 == 1 { *plane | bit } else { *plane & !bit };
        }
    }

    /// Takes out the lowest of `gone` in every column at once, until none is left.
    pub fn remove(&mut self, mut gone: Bits<N>, table: &Table<N>) {
        while gone.any() {
            let staying = table.under(gone);
            let falling = table.cells & !staying;
            self.0 = self.0.map(|plane| plane & staying | plane >> 1 & falling);
            gone = gone >> 1 & falling;
        }
    }

    pub fn close_up(&mut self, table: &Table<N>) {
        let by_columns = table.rules.collapse == Collapse::Columns;
        loop {
            let all = self.all();
            let gaps =
                !all & all >> table.stride & if by_columns { table.floor } else { table.cells };
            let Some(gap) = gaps.first() else { return };
            let moving = if by_columns { !Bits::below(gap) } else { gaps << table.stride };
            self.0 = self.0.map(|plane| plane & !moving | (plane & moving) >> table.stride);
        }
    }
}

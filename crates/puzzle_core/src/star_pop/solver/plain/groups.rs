//! Finding the groups of a packed position.

use super::column::{Bits, Column};
use super::position::{Position, SIDE};
use crate::{Cell, Size};

/// A move: a tile of the group to pop, counted from the bottom left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot {
    pub x: u8,
    pub y: u8,
}

impl Spot {
    pub fn cell(self, size: Size) -> Cell {
        Cell::new(size.height() - 1 - usize::from(self.y), self.x.into())
    }
}

/// Tiles of one colour that join.
pub struct Group<C: Column> {
    /// Its rows in each column, from index 1, so that both sides have an empty neighbour.
    rows: [C::Rows; SIDE + 2],
    /// The lowest tile of its leftmost column.
    pub spot: Spot,
    pub first: usize,
    pub last: usize,
    pub size: usize,
    pub colour: usize,
}

impl<C: Column> Group<C> {
    #[inline(always)]
    pub fn rows(&self, x: usize) -> C::Rows {
        self.rows[x + 1]
    }

    /// The group with a tile at `spot`.
    #[inline(always)]
    pub fn at(position: &Position<C>, spot: Spot) -> Self {
        let columns = &position.columns;
        let up = |x: usize| columns[x].links_up();
        let left = |x: usize| match x {
            1..SIDE => columns[x].matching(columns[x - 1]),
            _ => C::Rows::NONE,
        };
        Self::flood(position, spot, up, left)
    }

    /// `up` and `left` give the tiles of a column that match their neighbour on that side.
    #[inline(always)]
    fn flood(
        position: &Position<C>,
        spot: Spot,
        up: impl Fn(usize) -> C::Rows,
        left: impl Fn(usize) -> C::Rows,
    ) -> Self {
        let (start, seed) = (usize::from(spot.x), C::Rows::ONE << usize::from(spot.y));
        let mut rows = [C::Rows::NONE; SIDE + 2];
        rows[start + 1] = seed;
        let (mut pending, mut touched, mut size) = (1u64 << start, 0u64, 0);
        let mut counted = [0; SIDE];
        while pending != 0 {
            let x = pending.lowest_index() % SIDE;
            touched |= 1 << x;
            let here = rows[x + 1].spread_along(up(x));
            let (leftward, rightward) =
                (here & left(x) & !rows[x], here & left(x + 1) & !rows[x + 2]);
            rows[x] = rows[x] | leftward;
            rows[x + 1] = here;
            rows[x + 2] = rows[x + 2] | rightward;
            size += here.count() - std::mem::replace(&mut counted[x], here.count() as u8) as u16;
            pending &= pending - 1;
            pending |= (u64::from(leftward.any()) | u64::from(rightward.any()) << 2) << x >> 1;
        }
        let (first, last) = (touched.lowest_index(), touched.ilog2() as usize);
        let colour = position.columns[start].colour_at(seed);
        let spot = Spot { x: first as u8, y: rows[first + 1].lowest_index() as u8 };
        Self { rows, spot, first, last, size: size.into(), colour }
    }
}

/// Every group of two or more, from left to right.
pub struct Groups<'a, C: Column> {
    position: &'a Position<C>,
    up: [C::Rows; SIDE],
    left: [C::Rows; SIDE + 1],
    /// Tiles that have a match, in groups still to come.
    unvisited: [C::Rows; SIDE],
    x: usize,
}

impl<'a, C: Column> Groups<'a, C> {
    #[inline(always)]
    pub fn of(position: &'a Position<C>) -> Self {
        Self::touching(position, u32::MAX)
    }

    /// Only the groups with a tile in a column that has its bit in `wanted`.
    #[inline(always)]
    pub fn touching(position: &'a Position<C>, wanted: u32) -> Self {
        let none = C::Rows::NONE;
        let (mut up, mut left, mut unvisited) = ([none; SIDE], [none; SIDE + 1], [none; SIDE]);
        let columns = position.used();
        for (x, &column) in columns.iter().enumerate() {
            up[x] = column.links_up();
            left[x + 1] = columns.get(x + 1).map_or(none, |&next| column.matching(next));
            unvisited[x] = (up[x] | left[x] | left[x + 1]) & C::Rows::all_if(wanted >> x & 1 == 1);
        }
        Self { position, up, left, unvisited, x: wanted.lowest_index() }
    }
}

impl<C: Column> Iterator for Groups<'_, C> {
    type Item = Group<C>;

    #[inline(always)]
    fn next(&mut self) -> Option<Group<C>> {
        while !self.unvisited[..self.position.width].get(self.x)?.any() {
            self.x += 1;
        }
        let spot = Spot { x: self.x as u8, y: self.unvisited[self.x].lowest_index() as u8 };
        let group = Group::flood(self.position, spot, |x| self.up[x], |x| self.left[x]);
        for (x, unvisited) in self.unvisited.iter_mut().enumerate() {
            *unvisited = *unvisited & !group.rows(x);
        }
        Some(group)
    }
}

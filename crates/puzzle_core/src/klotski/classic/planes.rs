//! A 4×5 position in one word.
//!
//! A key is three planes of 20 bits, one bit to a cell in reading order: the gaps, the cells joined
//! to their right neighbour, and the cells joined to the one below. Like pieces look alike in it,
//! and lifting or placing a piece is one exclusive or. A piece is named by the bit of its top-left
//! cell, its corner.

use crate::{Cell, Direction};

pub(in crate::klotski) const WIDTH: usize = 4;
pub(in crate::klotski) const HEIGHT: usize = 5;
pub(super) const CELLS: usize = WIDTH * HEIGHT;

/// A set of cells.
pub(in crate::klotski) type Plane = u32;
/// Every cell.
pub(in crate::klotski) const ALL: Plane = (1 << CELLS) - 1;
/// The key of a board without pieces.
pub(in crate::klotski) const EMPTY: u64 = ALL as u64;
const NOT_LEFT: Plane = 0xE_EEEE;
const NOT_RIGHT: Plane = 0x7_7777;

/// A shape of piece, as what it changes in a key when it stands on cell 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::klotski) struct Shape(u64);

impl Shape {
    pub(in crate::klotski) const SINGLE: Self = Self(1);
    pub(in crate::klotski) const WIDE: Self = Self(0x3 | 1 << CELLS);
    pub(in crate::klotski) const TALL: Self = Self(0x11 | 1 << (2 * CELLS));
    pub(in crate::klotski) const SQUARE: Self = Self(0x33 | 0x11 << CELLS | 0x3 << (2 * CELLS));

    pub(super) fn with(wide: bool, tall: bool) -> Self {
        const SHAPES: &[Shape; 4] = &[Shape::SINGLE, Shape::WIDE, Shape::TALL, Shape::SQUARE];
        SHAPES[usize::from(wide) | usize::from(tall) << 1]
    }

    /// The shape of the piece at `corner`.
    pub(in crate::klotski) fn at(key: u64, corner: Plane) -> Self {
        let (_, wide, tall) = planes(key);
        Self::with(wide & corner != 0, tall & corner != 0)
    }

    /// `key` with this shape put down at `corner`, or lifted from it.
    pub(in crate::klotski) fn toggled(self, key: u64, corner: Plane) -> u64 {
        key ^ (self.0 * u64::from(corner))
    }

    /// The corners at which it would fit in the gaps of `key`.
    pub(in crate::klotski) fn fits(self, key: u64) -> Plane {
        let (_, wide, tall) = planes(self.0);
        fits(gaps(key), mask(wide != 0), mask(tall != 0))
    }

    /// The cells that it covers at `corner`.
    pub(in crate::klotski) fn cover(self, corner: Plane) -> Plane {
        gaps(self.toggled(0, corner))
    }
}

/// The first cell of `set`, if it has any.
pub(super) fn lowest(set: Plane) -> Plane {
    set & set.wrapping_neg()
}

/// Each cell of `set` by itself, in reading order.
pub(in crate::klotski) fn bits(mut set: Plane) -> impl Iterator<Item = Plane> {
    std::iter::from_fn(move || {
        let bit = lowest(set);
        set ^= bit;
        (bit != 0).then_some(bit)
    })
}

pub(in crate::klotski) fn bit(cell: Cell) -> Plane {
    1 << (cell.row * WIDTH + cell.column)
}

pub(in crate::klotski) fn cell(bit: Plane) -> Cell {
    let index = bit.trailing_zeros() as usize;
    Cell::new(index / WIDTH, index % WIDTH)
}

pub(in crate::klotski) fn gaps(key: u64) -> Plane {
    key as Plane & ALL
}

fn planes(key: u64) -> (Plane, Plane, Plane) {
    (gaps(key), gaps(key >> CELLS), gaps(key >> (2 * CELLS)))
}

/// All bits or none. Choosing by mask instead of by branch lets a loop use vector instructions.
fn mask(condition: bool) -> Plane {
    Plane::from(condition).wrapping_neg()
}

/// Every piece.
pub(in crate::klotski) fn corners(key: u64) -> Plane {
    let (gaps, wide, tall) = planes(key);
    !(gaps | wide << 1 | tall << WIDTH) & ALL
}

/// Whether the 2×2 piece is at `corner`.
pub(in crate::klotski) fn is_square(key: u64, corner: Plane) -> bool {
    let joins = u64::from(corner) << CELLS | u64::from(corner) << (2 * CELLS);
    key & joins == joins
}

/// The same cells seen in a mirror.
pub(super) fn mirrored_plane(plane: Plane) -> Plane {
    let plane = (plane & 0x3_3333) << 2 | plane >> 2 & 0x3_3333;
    (plane & 0x5_5555) << 1 | plane >> 1 & 0x5_5555
}

/// The same position seen in a mirror.
pub(in crate::klotski) fn mirrored(key: u64) -> u64 {
    const PAIRS: u64 = u64::MAX / 5;
    const EVEN: u64 = u64::MAX / 3;
    // A join belongs to its left cell, so from its right cell it mirrors to its new left one.
    let key = key + (key & EMPTY << CELLS);
    let key = (key & PAIRS) << 2 | key >> 2 & PAIRS;
    (key & EVEN) << 1 | key >> 1 & EVEN
}

/// The pieces that can slide.
#[inline(always)]
pub(super) fn movers(key: u64) -> Plane {
    let (gaps, wide, tall) = planes(key);
    let (across, down) = (gaps & gaps >> 1, gaps & gaps >> WIDTH);
    let above = gaps << WIDTH & (!wide | across << WIDTH);
    let below = gaps >> WIDTH & (!wide | across >> WIDTH);
    let left = gaps << 1 & NOT_LEFT & (!tall | down << 1);
    let right = gaps >> 1 & NOT_RIGHT & (!tall | down >> 1);
    corners(key) & (above | left | below | below >> WIDTH & tall | right | right >> 1 & wide)
}

/// The corners at which a piece fits in `free` cells; `wide` and `tall` are masks.
#[inline(always)]
fn fits(free: Plane, wide: Plane, tall: Plane) -> Plane {
    let rows = free & (free >> 1 & NOT_RIGHT | !wide);
    rows & (rows >> WIDTH | !tall)
}

/// The corners at which the piece at `corner` would fit, if it were lifted.
#[inline(always)]
pub(super) fn room(key: u64, corner: Plane) -> Plane {
    let (gaps, wide, tall) = planes(key);
    let row = corner | (corner & wide) << 1;
    fits(gaps | row | (row & tall) << WIDTH, mask(wide & corner != 0), mask(tall & corner != 0))
}

/// The key after the piece at `corner` has gone to `to`, and the cells that it then covers.
#[inline(always)]
pub(super) fn moved(key: u64, corner: Plane, to: Plane) -> (u64, Plane) {
    let (_, wide, tall) = planes(key);
    let (wide, tall) = (mask(wide & corner != 0), mask(tall & corner != 0));
    let widened = |cells: Plane| cells ^ (cells << 1 & wide);
    let deepened = |cells: Plane| cells ^ (cells << WIDTH & tall);
    let both = corner ^ to;
    let change = u64::from(deepened(widened(both)))
        | u64::from(deepened(both) & wide) << CELLS
        | u64::from(widened(both) & tall) << (2 * CELLS);
    (key ^ change, deepened(widened(to)))
}

/// `set`, and what is one step from it, within `room`.
#[inline(always)]
pub(super) fn spread(set: Plane, room: Plane) -> Plane {
    (set | set << WIDTH | set >> WIDTH | set << 1 & NOT_LEFT | set >> 1 & NOT_RIGHT) & room
}

/// A shortest way between two corners that are joined within `room`.
pub(super) fn path(mut from: Plane, to: Plane, room: Plane) -> Vec<Direction> {
    let mut path = Vec::new();
    while from != to {
        // Spread out from the end until the next step would reach the piece.
        let mut nearer = to;
        while spread(nearer, room) & from == 0 {
            nearer = spread(nearer, room);
        }
        let steps = [from >> WIDTH, from << WIDTH, from >> 1 & NOT_RIGHT, from << 1 & NOT_LEFT];
        let way = steps.iter().position(|step| step & nearer != 0).expect("a step reached it");
        path.push(Direction::ALL[way]);
        from = steps[way];
    }
    path
}

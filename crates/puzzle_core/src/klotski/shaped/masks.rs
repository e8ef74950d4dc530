//! A small board's cells as the bits of one integer.

use std::array;
use std::ops::{BitAnd, BitOr, Not, Shl, Shr};

use super::{Kind, Layout, Spot};

/// The rectangle that the pieces keep within. Its cells are bits in reading order.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    top: usize,
    left: usize,
    width: usize,
    pub cells: usize,
}

impl Frame {
    pub(super) fn of(layout: &Layout) -> Option<Self> {
        let cells = layout
            .kinds
            .iter()
            .flat_map(|kind| kind.spots.iter().flat_map(|&spot| kind.cells_at(spot)));
        let (mut top, mut bottom, mut left, mut right) = (usize::MAX, 0, usize::MAX, 0);
        let mut frame = None;
        for (row, column) in cells.map(|cell| layout.row_and_column(cell as Spot)) {
            (top, bottom) = (top.min(row), bottom.max(row));
            (left, right) = (left.min(column), right.max(column));
            let width = right - left + 1;
            let cells = Some((bottom - top + 1) * width).filter(|&cells| cells <= 128)?;
            frame = Some(Self { top, left, width, cells });
        }
        frame
    }

    fn bit(self, layout: &Layout, cell: Spot) -> u32 {
        let (row, column) = layout.row_and_column(cell);
        ((row - self.top) * self.width + column - self.left) as u32
    }
}

/// A set of cells, or of the spots at them.
pub(super) trait Bitboard:
    Copy
    + Default
    + Eq
    + Send
    + From<u8>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// The set less its lowest member, and everything below that member.
    fn split(self) -> (Self, Self);
    fn len(self) -> u8;
}

macro_rules! bitboards {
    ($($integer:ty),+) => {$(
        impl Bitboard for $integer {
            #[inline(always)]
            fn split(self) -> (Self, Self) {
                (self & self.wrapping_sub(1), !self & self.wrapping_sub(1))
            }

            #[inline(always)]
            fn len(self) -> u8 {
                self.count_ones() as u8
            }
        }
    )+};
}
bitboards!(u32, u64, u128);

/// The spots of one kind, and the steps between them. Walls and gates show only in these.
#[derive(Clone, Copy)]
pub(super) struct Range<B> {
    pub spots: B,
    /// Those that a step to the left, and one to the right, can end on.
    leftward: B,
    rightward: B,
    /// The bits from one row to the next, or 0 if there is only one row.
    row: u32,
}

impl<B: Bitboard> Range<B> {
    #[inline(always)]
    pub(super) fn beside(self, spots: B) -> B {
        (spots << self.row | spots >> self.row) & self.spots
            | spots >> 1 & self.leftward
            | spots << 1 & self.rightward
    }
}

/// What is looked up about one kind.
pub(super) struct Masks<B> {
    pub range: Range<B>,
    /// By the index of a spot, its bit.
    pub bits: [B; 256],
    /// How many bits after its spot each other cell of a piece lies.
    pub offsets: Vec<u32>,
}

impl<B: Bitboard> Masks<B> {
    pub(super) fn new(layout: &Layout, kind: &Kind, frame: Frame) -> Self {
        let bit = |spot: &Spot| B::from(1) << frame.bit(layout, *spot);
        let entered_from = |offset: Spot| {
            let has_origin = |spot: &&Spot| kind.index_of(spot.wrapping_add(offset)).is_some();
            kind.spots.iter().filter(has_origin).map(bit).fold(B::default(), B::bitor)
        };
        let offset = |cell| frame.bit(layout, cell as Spot) - frame.bit(layout, kind.spots[0]);
        Self {
            range: Range {
                spots: entered_from(0),
                leftward: entered_from(1),
                rightward: entered_from(Spot::MAX),
                row: (frame.width % frame.cells) as u32,
            },
            bits: array::from_fn(|index| kind.spots.get(index).map_or(B::default(), bit)),
            offsets: kind.cells_at(kind.spots[0]).skip(1).map(offset).collect(),
        }
    }
}

//! A column of tiles in one integer.

use std::fmt::Debug;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// The bits in a tile's code: 0 is no tile, and colour `i` is `i + 1`.
pub const PLANES: usize = 4;

/// An unsigned integer used as a set of bits.
pub trait Bits:
    Copy
    + Debug
    + Default
    + Eq
    + Send
    + Sync
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    const BITS: usize;
    const NONE: Self;
    const ONE: Self;

    fn count(self) -> u16;
    fn lowest_index(self) -> usize;
    /// Wrapping addition, whose carry runs up through neighbouring bits.
    fn carry(self, other: Self) -> Self;

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }

    #[inline(always)]
    fn lowest(self) -> Self {
        self & (!self).carry(Self::ONE)
    }

    #[inline(always)]
    fn all_if(condition: bool) -> Self {
        if condition { !Self::NONE } else { Self::NONE }
    }

    /// Each bit with the two beside it.
    #[inline(always)]
    fn widened(self) -> Self {
        self | self << 1 | self >> 1
    }

    /// Spreads the bits both ways, where bit `i` of `links` joins bits `i` and `i + 1`.
    #[inline(always)]
    fn spread_along(self, links: Self) -> Self {
        self.spread_down(links) | ((self & links).carry(links) ^ links)
    }

    #[inline(always)]
    fn spread_down(mut self, mut links: Self) -> Self {
        for doubling in 0..Self::BITS.ilog2() {
            self = self | (self >> (1 << doubling) & links);
            links = links & links >> (1 << doubling);
        }
        self
    }

    /// The unset bits below the highest set one.
    #[inline(always)]
    fn gaps_under(self) -> Self {
        self.spread_down(!Self::NONE) & !self
    }

    /// The unset bits with a set one on both sides, however far.
    #[inline(always)]
    fn gaps_between(self) -> Self {
        self.gaps_under() & (!self).carry(Self::ONE)
    }
}

macro_rules! bits {
    ($($integer:ty),*) => {$(
        impl Bits for $integer {
            const BITS: usize = <$integer>::BITS as usize;
            const NONE: Self = 0;
            const ONE: Self = 1;

            #[inline(always)]
            fn count(self) -> u16 {
                self.count_ones() as u16
            }

            #[inline(always)]
            fn lowest_index(self) -> usize {
                self.trailing_zeros() as usize
            }

            #[inline(always)]
            fn carry(self, other: Self) -> Self {
                self.wrapping_add(other)
            }
        }
    )*};
}
bits!(u16, u32, u64, u128);

/// Four bit planes side by side, each with the bottom row in its lowest bit. `u64` holds columns of
/// up to 16 tiles, and `u128` of up to 32.
pub trait Column: Bits {
    /// A set of rows.
    type Rows: Bits;

    fn plane(self, index: usize) -> Self::Rows;
    /// `rows` in every plane.
    fn repeated(rows: Self::Rows) -> Self;
    /// Well-mixed bits, different for each `salt`.
    fn hash(self, salt: u64) -> u64;

    /// The rows with a bit in any plane.
    #[inline(always)]
    fn occupied(self) -> Self::Rows {
        let halves = self | self >> (Self::BITS / 2);
        halves.plane(0) | halves.plane(1)
    }

    /// The rows where the two columns have tiles of one colour.
    #[inline(always)]
    fn matching(self, other: Self) -> Self::Rows {
        self.occupied() & !(self ^ other).occupied()
    }

    #[inline(always)]
    fn height(self) -> usize {
        self.occupied().count().into()
    }

    /// The tiles that match the one above.
    #[inline(always)]
    fn links_up(self) -> Self::Rows {
        self.matching(self >> 1) & !Self::Rows::NONE >> 1
    }

    /// A tile of `colour` in each of `rows`.
    #[inline(always)]
    fn painted(colour: usize, rows: Self::Rows) -> Self {
        let first_plane = Self::repeated(rows) >> (Self::BITS - Self::Rows::BITS);
        (0..PLANES).fold(Self::NONE, |column, plane| {
            let set = Self::all_if((colour + 1) >> plane & 1 == 1);
            column | (first_plane & set) << (plane * Self::Rows::BITS)
        })
    }

    /// The colour of the tile in the lowest of `rows`.
    #[inline(always)]
    fn colour_at(self, rows: Self::Rows) -> usize {
        let bit = |plane| usize::from((self.plane(plane) & rows.lowest()).any()) << plane;
        (0..PLANES).map(bit).sum::<usize>() - 1
    }

    /// The column once the tiles in `rows` have gone and the rest have fallen. A group seldom has
    /// two runs in one column, so a shift for each run does as well as `PEXT`, on any processor.
    #[inline(always)]
    fn without(mut self, mut rows: Self::Rows) -> Self {
        while rows.any() {
            let below = rows.lowest().carry(!Self::Rows::NONE);
            let run = rows & !rows.carry(rows.lowest());
            let drop = usize::from(run.count());
            let above = self & !Self::repeated(below | run);
            self = self & Self::repeated(below) | above >> drop;
            rows = (rows ^ run) >> (drop % Self::Rows::BITS);
        }
        self
    }
}

impl Column for u64 {
    type Rows = u16;

    #[inline(always)]
    fn plane(self, index: usize) -> u16 {
        (self >> (16 * index)) as u16
    }

    #[inline(always)]
    fn repeated(rows: u16) -> Self {
        Self::from(rows) * 0x0001_0001_0001_0001
    }

    #[inline(always)]
    fn hash(self, salt: u64) -> u64 {
        let product = u128::from(self ^ salt) * 0x9E37_79B9_7F4A_7C15;
        product as u64 ^ (product >> 64) as u64
    }
}

impl Column for u128 {
    type Rows = u32;

    #[inline(always)]
    fn plane(self, index: usize) -> u32 {
        (self >> (32 * index)) as u32
    }

    #[inline(always)]
    fn repeated(rows: u32) -> Self {
        let half = Self::from(u64::from(rows) * 0x1_0000_0001);
        half << 64 | half
    }

    #[inline(always)]
    fn hash(self, salt: u64) -> u64 {
        ((self >> 64) as u64).hash((self as u64).hash(salt))
    }
}

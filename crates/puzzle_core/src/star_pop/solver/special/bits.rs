//! A set of cells as one long number.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Not, Shl, Shr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bits<const N: usize>(pub [u64; N]);

impl<const N: usize> Bits<N> {
    pub const NONE: Self = Self([0; N]);

    pub fn single(index: usize) -> Self {
        Self(from_fn(|word| u64::from(word == index / 64) << (index % 64)))
    }

    /// Every bit under `index`.
    pub fn below(index: usize) -> Self {
        Self::single(index).minus(Self::single(0))
    }

    pub fn any(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) != 0
    }

    pub fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn first(self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(64 * word + self.0[word].trailing_zeros() as usize)
    }

    /// The indices of the set bits, the lowest first.
    pub fn ones(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let index = self.first()?;
            self = self & !Self::single(index);
            Some(index)
        })
    }

    /// Subtracts as numbers do, so that a borrow runs up a column.
    pub fn minus(self, other: Self) -> Self {
        let mut borrow = false;
        Self(from_fn(|word| {
            let difference;
            (difference, borrow) = self.0[word].borrowing_sub(other.0[word], borrow);
            difference
        }))
    }
}

impl<const N: usize> FromIterator<usize> for Bits<N> {
    fn from_iter<I: IntoIterator<Item = usize>>(indices: I) -> Self {
        indices.into_iter().fold(Self::NONE, |bits, index| bits | Self::single(index))
    }
}

impl<const N: usize> BitAnd for Bits<N> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const N: usize> BitOr for Bits<N> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const N: usize> Not for Bits<N> {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}

/// By 1 to 63 places.
impl<const N: usize> Shl<usize> for Bits<N> {
    type Output = Self;

    fn shl(self, by: usize) -> Self {
        let carried = |word: usize| if word == 0 { 0 } else { self.0[word - 1] >> (64 - by) };
        Self(from_fn(|word| self.0[word] << by | carried(word)))
    }
}

/// By 1 to 63 places.
impl<const N: usize> Shr<usize> for Bits<N> {
    type Output = Self;

    fn shr(self, by: usize) -> Self {
        let carried = |word: usize| if word + 1 == N { 0 } else { self.0[word + 1] << (64 - by) };
        Self(from_fn(|word| self.0[word] >> by | carried(word)))
    }
}

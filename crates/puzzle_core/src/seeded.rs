//! Random choices that a seed fixes for good.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use crate::Puzzle;

/// Random choices that are the same for a seed on every platform and in every release.
///
/// It is ChaCha8 with sampling of our own, since `rand` may change its algorithms.
///
/// ```
/// use puzzle_core::Seeded;
///
/// assert_eq!(Seeded::new(7).below(100), Seeded::new(7).below(100));
/// ```
#[derive(Debug)]
pub struct Seeded(ChaCha8Rng);

impl Seeded {
    /// The choices of `seed`.
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// The choices of a date: the same for every player, and different for each puzzle.
    pub fn daily<P: Puzzle>(year: i32, month: u32, day: u32) -> Self {
        let date = (i64::from(year) * 10_000 + i64::from(month) * 100 + i64::from(day)) as u64;
        let mix = |seed: u64, byte: u8| seed.wrapping_mul(31).wrapping_add(byte.into());
        Self::new(P::ID.bytes().fold(date, mix))
    }

    /// Any number.
    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to, but not including, `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next_u64()) * bound as u128) >> 64) as usize
    }

    /// Puts `items` in an order drawn evenly from all orders.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

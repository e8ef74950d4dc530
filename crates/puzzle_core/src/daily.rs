//! The board of the day: the same for everyone, from the date alone.

use crate::Puzzle;
use crate::klotski::{self, ParOutOfRange};
use crate::seeded::Seeded;
use crate::star_pop::{self, Deal, DealError, Rules};

/// The date, as a seed that differs between puzzles.
fn seeded<P: Puzzle>(year: i32, month: u32, day: u32) -> Seeded {
    let date = (i64::from(year) * 10_000 + i64::from(month) * 100 + i64::from(day)) as u64;
    Seeded::new(
        P::ID.bytes().fold(date, |seed, byte| seed.wrapping_mul(31).wrapping_add(byte.into())),
    )
}

impl klotski::Game {
    /// The 4×5 board of a date, with its par, which is from 20 to 60.
    pub fn daily(year: i32, month: u32, day: u32) -> Result<(Self, usize), ParOutOfRange> {
        let mut random = seeded::<Self>(year, month, day);
        let par = 20 + random.below(41);
        Ok((Self::new(klotski::generate(par, random.next_u64())?), par))
    }
}

impl star_pop::Game {
    /// The board of a date: 10×10 in four colours, under the default rules, and clearable.
    pub fn daily(year: i32, month: u32, day: u32) -> Result<Self, DealError> {
        let deal = Deal { colours: 4, ..Deal::default() };
        let (board, _) = deal.clearable(seeded::<Self>(year, month, day).next_u64())?;
        Ok(Self::new(board, Rules::default()))
    }
}

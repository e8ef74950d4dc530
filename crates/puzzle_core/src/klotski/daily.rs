//! The Klotski board of the day.

use super::{Game, ParOutOfRange, generate};
use crate::Seeded;

impl Game {
    /// The 4×5 board of a date, with its par, which is from 20 to 60.
    pub fn daily(year: i32, month: u32, day: u32) -> Result<(Self, usize), ParOutOfRange> {
        let mut random = Seeded::daily::<Self>(year, month, day);
        let par = 20 + random.below(41);
        Ok((Self::new(generate(par, random.next_u64())?), par))
    }
}

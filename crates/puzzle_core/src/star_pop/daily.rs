//! The Star Pop board of the day.

use super::{Deal, DealError, Game, Rules};
use crate::Seeded;

impl Game {
    /// The board of a date: 10×10 in four colours, under the default rules, and clearable.
    pub fn daily(year: i32, month: u32, day: u32) -> Result<Self, DealError> {
        let deal = Deal { colours: 4, ..Deal::default() };
        let (board, _) = deal.clearable(Seeded::daily::<Self>(year, month, day).next_u64())?;
        Ok(Self::new(board, Rules::default()))
    }
}

//! What a search plays for.

use super::groups::Spot;
use super::position::Position;
use crate::star_pop::{Collapse, Scoring};

/// The rules as a search sees them. The move limit is part of the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    /// `None` plays only to clear the board, which then scores [`Goal::CLEARED`].
    pub scoring: Option<Scoring>,
    pub collapse: Collapse,
}

/// Moves to the end of the game, and what they gain, end bonus included.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    pub spots: Vec<Spot>,
    pub gain: u32,
    /// The tiles left at the end.
    pub remaining: usize,
}

impl Line {
    pub fn followed_by(&self, ending: Self) -> Self {
        let spots = [&self.spots[..], &ending.spots].concat();
        Self { spots, gain: self.gain + ending.gain, ..ending }
    }
}

impl Goal {
    pub const CLEARED: u32 = 1000;

    #[inline(always)]
    pub fn points(self, tiles: usize) -> u32 {
        match self.scoring {
            Some(scoring) if tiles >= 2 => scoring.points(tiles),
            _ => 0,
        }
    }

    /// [`Goal::points`] for many counts at once.
    #[inline(always)]
    pub fn stakes<const N: usize>(self, counts: &[u16; N]) -> [f32; N] {
        let mut stakes = [0.0; N];
        for (stake, &count) in stakes.iter_mut().zip(counts) {
            *stake = self.points(count.into()) as i32 as f32;
        }
        stakes
    }

    #[inline(always)]
    pub fn bonus(self, remaining: usize) -> u32 {
        match self.scoring {
            Some(scoring) => scoring.bonus(remaining),
            None if remaining == 0 => Self::CLEARED,
            None => 0,
        }
    }

    /// The best end bonus still in reach. A colour's last tile stays for good, and a move takes
    /// tiles of only one colour.
    #[inline(always)]
    pub fn best_bonus<C>(self, position: &Position<C>) -> u32 {
        let count =
            |wanted: fn(u16) -> bool| position.counts.iter().filter(|&&n| wanted(n)).count();
        let untouched = count(|n| n > 1).saturating_sub(position.moves_left.into());
        self.bonus(count(|n| n == 1) + 2 * untouched)
    }

    /// No line gains more than this, since a colour scores most when it goes in one pop.
    #[inline(always)]
    pub fn ceiling<C>(self, position: &Position<C>) -> u32 {
        let points = position.counts.iter().map(|&count| self.points(count.into()));
        points.sum::<u32>() + self.best_bonus(position)
    }

    /// The worth of a line if the end bonus had no cliff, but fell gently with each tile left.
    pub fn merit(self, gain: u32, remaining: usize) -> i64 {
        i64::from(gain - self.bonus(remaining)) - i64::from(self.bonus(0) / 100) * remaining as i64
    }
}

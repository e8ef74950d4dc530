//! A pull towards the columns that a good line passed through, at whatever time.
//!
//! The beam then repeats that line on most of the board, in any order, and spends its width on local
//! changes to it.

use super::column::Column;
use super::position::Position;

pub struct Guide {
    /// By a hash of a column's tiles and place.
    known: Vec<bool>,
    pull: f32,
    /// It lets go below this many tiles. After its great pop any other line has only strange columns,
    /// and must not lose its place for that.
    pub until: usize,
}

impl Guide {
    const SLOTS: usize = 1 << 13;

    /// `pull` is the points for each known column.
    pub fn new(pull: f32) -> Self {
        Self { known: vec![false; Self::SLOTS], pull, until: 0 }
    }

    pub fn remember<C: Column>(&mut self, position: &Position<C>) {
        position.column_hashes().for_each(|hash| self.known[hash as usize % Self::SLOTS] = true);
    }

    #[inline(always)]
    pub fn points<C: Column>(&self, position: &Position<C>) -> f32 {
        if position.tiles() < self.until {
            return 0.0;
        }
        let known = &self.known[..Self::SLOTS];
        let strange =
            position.column_hashes().map(|hash| u32::from(!known[hash as usize % Self::SLOTS]));
        -self.pull * strange.sum::<u32>() as f32
    }
}

//! Keeping a beam varied.
//!
//! Moves far apart do not affect each other, so a beam chosen by promise alone fills up with the
//! same few local ideas in every combination, and they all fail together. Here a position earns
//! credit for each column that few better positions share.

use super::column::Column;
use super::position::column_hashes;

pub struct Variety {
    /// How often each column has been met in this layer, by a hash of its tiles and place.
    met: Vec<u8>,
    credits: [f32; 256],
}

impl Variety {
    pub fn new() -> Self {
        Self { met: Vec::new(), credits: std::array::from_fn(|met| 1.0 / (met + 1) as f32) }
    }

    /// Starts on a layer of `candidates` positions.
    pub fn reset(&mut self, candidates: usize) {
        self.met.clear();
        self.met.resize((4 * candidates + 512).next_power_of_two(), 0);
    }

    /// The credit for a position's `columns`, up to 1 a column. Positions must come best first.
    #[inline(always)]
    pub fn credit<C: Column>(&mut self, columns: &[C]) -> f32 {
        let (mask, mut credit) = (self.met.len() - 1, 0.0);
        for hash in column_hashes(columns) {
            let met = &mut self.met[hash as usize & mask];
            credit += self.credits[usize::from(*met)];
            *met = met.saturating_add(1);
        }
        credit
    }
}

//! The way back from any board of a beam, in a byte for each board that it has held.

use crate::Direction;

/// For each board of each layer, a bit for the way of each child that was kept.
#[derive(Default)]
pub struct Trail(pub Vec<Vec<u8>>);

impl Trail {
    /// Children lie in the order of their parents, so counting bits finds the way back.
    pub fn steps_to(&self, depth: usize, mut index: usize) -> Vec<Direction> {
        let mut steps = Vec::new();
        for kept in self.0[..depth].iter().rev() {
            let mut parent = 0;
            // Whole words first, since a wide beam's trail has tens of millions of bytes.
            for &word in kept.as_chunks().0 {
                let count = u128::from_le_bytes(word).count_ones() as usize;
                let Some(later) = index.checked_sub(count) else { break };
                (index, parent) = (later, parent + word.len());
            }
            while let Some(later) = index.checked_sub(kept[parent].count_ones() as usize) {
                (index, parent) = (later, parent + 1);
            }
            let is_kept = |&way: &Direction| kept[parent] >> way as u8 & 1 == 1;
            steps.extend(Direction::ALL.into_iter().filter(is_kept).nth(index));
            index = parent;
        }
        steps.reverse();
        steps
    }
}

//! What a short search remembers of the layers that it has left behind.
//!
//! Touching fresh memory for every position would be a third of such a search's time. Old layers are
//! only needed to find the way back, and for that a 32-bit hash of each key will nearly always do.

use super::table::hash;
use super::{Key, Node};

/// Hashes of the keys in the first layers of a search.
#[derive(Debug)]
pub(super) struct Archive {
    hashes: Vec<u32>,
    /// Where each layer's hashes begin, and where the last one's end.
    starts: Vec<usize>,
}

fn short_hash<const W: usize>(key: &Key<W>) -> u32 {
    (hash(key) >> u32::BITS) as u32
}

impl Archive {
    /// The most keys that it holds. A longer search keeps the rest of its layers whole.
    const CAPACITY: usize = 30_000;

    pub(super) fn new() -> Self {
        Self { hashes: Vec::with_capacity(Self::CAPACITY), starts: vec![0] }
    }

    pub(super) fn layers(&self) -> usize {
        self.starts.len() - 1
    }

    pub(super) fn has_room_for(&self, keys: usize) -> bool {
        self.hashes.len() + keys <= Self::CAPACITY
    }

    pub(super) fn add_layer<const W: usize>(&mut self, nodes: &[Node<W>]) {
        self.hashes.extend(nodes.iter().map(|node| short_hash(&node.key)));
        self.starts.push(self.hashes.len());
    }

    /// Whether `key` seems to be in `layer`, if that is in the archive.
    pub(super) fn seems_in<const W: usize>(&self, key: &Key<W>, layer: usize) -> Option<bool> {
        let end = *self.starts.get(layer + 1)?;
        Some(self.hashes[self.starts[layer]..end].contains(&short_hash(key)))
    }
}

//! The positions that one guided search has been to, and how it came to each.

use crate::budget::Deadline;
use crate::klotski::exact::{Arena, Node, Table};
use crate::klotski::shaped::{Slide, Spot};

/// Positions by hash, numbered in order from [`Tree::ROOT`].
pub(super) struct Tree {
    seen: Table<1>,
    /// For each position, its hash, its parent and the slide from there.
    positions: Arena<(u64, u32, Slide)>,
    most: usize,
}

/// A search can go no further, for want of time or memory.
pub(super) struct Spent;

impl Tree {
    pub(super) const ROOT: u32 = 0;
    /// The most memory that a position takes.
    pub(super) const BYTES: usize = 40;

    /// A tree of up to `most` positions.
    pub(super) fn new(root_hash: u64, most: usize, deadline: &Deadline) -> Result<Self, Spent> {
        let most = most.min(u32::MAX as usize / 2);
        let seen = Table::new(most.saturating_mul(24).saturating_add(1 << 15));
        let mut tree = Self { seen, positions: Arena::new(), most };
        tree.add(root_hash, Self::ROOT, Slide::default(), deadline)?;
        Ok(tree)
    }

    pub(super) fn len(&self) -> usize {
        self.positions.len()
    }

    pub(super) fn hash(&self, position: u32) -> u64 {
        self.positions[position as usize].0
    }

    pub(super) fn contains(&self, hash: u64) -> bool {
        self.seen.find(&[hash], 1).is_some()
    }

    /// Adds a position, and returns its number.
    pub(super) fn add(
        &mut self,
        hash: u64,
        parent: u32,
        slide: Slide,
        deadline: &Deadline,
    ) -> Result<u32, Spent> {
        let position = self.len();
        if position >= self.most || !self.positions.make_room(position + 1, self.most) {
            return Err(Spent);
        }
        self.seen.insert(&[Node::new([hash], 0)], 1, deadline).continue_value().ok_or(Spent)?;
        self.positions.push((hash, parent, slide));
        Ok(position as u32)
    }

    /// The positions after the root on the way to `position`, each with the slide that makes it.
    pub(super) fn path_to(&self, mut position: u32) -> Vec<(u32, Slide)> {
        let mut path = Vec::new();
        while position != Self::ROOT {
            let (_, parent, slide) = self.positions[position as usize];
            path.push((position, slide));
            position = parent;
        }
        path.reverse();
        path
    }

    /// The slides from the root to `position`.
    pub(super) fn slides_to(&self, position: u32) -> Vec<Slide> {
        self.path_to(position).into_iter().map(|(_, slide)| slide).collect()
    }
}

/// The spots of each position of a [`Tree`], its cost so far, and its region, of which memory allows
/// only thousands.
pub(super) struct Positions {
    words: Arena<u16>,
    stride: usize,
    most: usize,
}

impl Positions {
    /// Room for up to `most` positions.
    pub(super) fn new(pieces: usize, most: usize) -> Self {
        Self { words: Arena::new(), stride: pieces + 2, most }
    }

    pub(super) fn push(&mut self, spots: &[Spot], cost: u16, region: usize) -> Result<(), Spent> {
        if !self.words.make_room(self.words.len() + self.stride, self.most * self.stride) {
            return Err(Spent);
        }
        self.words.extend([region as u16, cost]);
        self.words.extend_from_slice(spots);
        Ok(())
    }

    pub(super) fn region(&self, position: u32) -> usize {
        self.words[position as usize * self.stride].into()
    }

    pub(super) fn cost(&self, position: u32) -> u16 {
        self.words[position as usize * self.stride + 1]
    }

    pub(super) fn spots(&self, position: u32) -> &[Spot] {
        &self.words[position as usize * self.stride..][2..self.stride]
    }
}

//! A set of positions that remembers the order in which they came.

use std::hint::{black_box, select_unpredictable};
use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::Range;

use super::{Arena, Halt, Key, Node};
use crate::budget::Deadline;

/// The nodes that are looked up together.
const GROUP: usize = 128;
/// Buckets at first: 16 KiB, which stay in the fastest cache.
const FIRST_BUCKETS: usize = 1 << 12;
/// Up to this many buckets are cheap enough to keep mostly empty.
const CACHED_BUCKETS: usize = 1 << 16;
/// Recent nodes that take no more than this need no fetching ahead.
const CACHED_BYTES: usize = 1 << 18;

/// Keys in order of arrival, with a hash chain through them from the newest to the oldest.
///
/// Moves can be taken back, so a breadth-first search only meets again what is in its last two
/// layers. A look-up therefore leaves its chain at the first key older than those, and the buckets
/// need only suit the recent keys. Index 0 is no key: it ends every chain.
#[derive(Debug)]
pub(in crate::klotski) struct Table<const W: usize> {
    nodes: Arena<Node<W>>,
    /// For each bucket, its newest key.
    newest: Arena<u32>,
    /// Turns a hash into a bucket.
    shift: u32,
    max_bytes: usize,
}

pub(super) fn hash<const W: usize>(key: &Key<W>) -> u64 {
    let mix =
        |hash: u64, word: &u64| (hash ^ (hash >> 32) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    key.iter().fold(0, mix)
}

/// Equality without the call or the branches that `==` on arrays compiles to.
fn same<const W: usize>(a: &Key<W>, b: &Key<W>) -> bool {
    a.iter().zip(b).fold(0, |difference, (a, b)| difference | (a ^ b)) == 0
}

impl<const W: usize> Table<W> {
    pub(in crate::klotski) fn new(max_bytes: usize) -> Self {
        let (mut nodes, mut newest) = (Arena::new(), Arena::new());
        nodes.push(Node::new([0; W], 0));
        newest.resize(FIRST_BUCKETS, 0);
        Self { nodes, newest, shift: u64::BITS - FIRST_BUCKETS.ilog2(), max_bytes }
    }

    /// Every node by its index, which starts from 1.
    pub(super) fn nodes(&self) -> &[Node<W>] {
        &self.nodes
    }

    pub(super) fn bytes(&self) -> usize {
        Self::bytes_for(self.nodes.len(), self.newest.len())
    }

    fn bytes_for(nodes: usize, buckets: usize) -> usize {
        nodes.saturating_mul(size_of::<Node<W>>()).saturating_add(buckets * size_of::<u32>())
    }

    /// The index of `key`, if it is `oldest` or later.
    pub(in crate::klotski) fn find(&self, key: &Key<W>, oldest: usize) -> Option<usize> {
        let newest = *self.newest.get((hash(key) >> self.shift) as usize)?;
        follow(&self.nodes, newest, key, oldest)
    }

    /// Adds those of `batch` that are not among the nodes from `oldest` on, and returns them. The
    /// rest add their settled pieces to the nodes already there.
    pub(in crate::klotski) fn insert(
        &mut self,
        batch: &[Node<W>],
        oldest: usize,
        deadline: &Deadline,
    ) -> ControlFlow<Halt, &[Node<W>]> {
        let first = self.nodes.len();
        self.make_room(first + batch.len(), oldest, deadline)?;
        let (mut len, mut indices) = (first, [0; GROUP]);
        for group in batch.chunks(GROUP) {
            self.nodes.resize(len + group.len(), Node::new([0; W], 0));
            if (len - oldest) * size_of::<Node<W>>() > CACHED_BYTES {
                self.fetch(group, oldest as u32, &mut indices[..group.len()]);
            }
            len = self.link(group, oldest, len, &mut indices);
            // Apart from linking, whose loads would otherwise wait to see where these stores go.
            let nodes = &mut self.nodes[..];
            group
                .iter()
                .zip(&indices)
                .for_each(|(node, &index)| nodes[index as usize].settled |= node.settled);
        }
        self.nodes.truncate(len);
        Continue(&self.nodes[first..])
    }

    /// Drops the nodes before `oldest`, which becomes index 1. Only for small tables: it cannot be
    /// interrupted.
    pub(super) fn forget_before(&mut self, oldest: usize) {
        self.nodes.drain(1..oldest);
        self.newest.fill(0);
        self.relink(1..self.nodes.len());
    }

    fn relink(&mut self, indices: Range<usize>) {
        let (buckets, shift) = (&mut self.newest[..], self.shift);
        for (node, index) in self.nodes[indices.clone()].iter_mut().zip(indices) {
            node.older =
                std::mem::replace(&mut buckets[(hash(&node.key) >> shift) as usize], index as u32);
        }
    }

    /// Writes the new nodes of `group` from `len` on, and the index of every one to `indices`.
    /// No processor can guess whether a key is new, so each is written and only the new counted.
    #[inline(never)]
    fn link(
        &mut self,
        group: &[Node<W>],
        oldest: usize,
        mut len: usize,
        indices: &mut [u32],
    ) -> usize {
        let (nodes, buckets, shift) = (&mut self.nodes[..], &mut self.newest[..], self.shift);
        for (node, found) in group.iter().zip(indices) {
            let bucket = &mut buckets[(hash(&node.key) >> shift) as usize];
            let newest = *bucket as usize;
            let candidate = nodes[newest];
            let is_newest = same(&candidate.key, &node.key);
            let mut index = select_unpredictable(is_newest & (newest >= oldest), newest, len);
            let further = select_unpredictable(is_newest, 0, candidate.older);
            if further as usize >= oldest {
                index = follow(nodes, further, &node.key, oldest).unwrap_or(len);
            }
            nodes[len] = Node { older: *bucket, ..*node };
            *found = index as u32;
            *bucket = select_unpredictable(index == len, len, newest) as u32;
            len += usize::from(index == len);
        }
        len
    }

    /// Reads what linking `group` will, in loops so short that many cache misses overlap.
    fn fetch(&self, group: &[Node<W>], oldest: u32, places: &mut [u32]) {
        let (nodes, recent) =
            (&self.nodes[..], |index| select_unpredictable(index >= oldest, index, 0));
        places
            .iter_mut()
            .zip(group)
            .for_each(|(at, node)| *at = (hash(&node.key) >> self.shift) as u32);
        places.iter_mut().for_each(|at| *at = self.newest[*at as usize]);
        let mut sum = 0;
        for _ in 0..2 {
            for at in &mut *places {
                sum ^= nodes[*at as usize].key[0];
                *at = recent(nodes[*at as usize].older);
            }
        }
        black_box(sum);
    }

    fn make_room(&mut self, len: usize, oldest: usize, deadline: &Deadline) -> ControlFlow<Halt> {
        let most = (self.max_bytes / size_of::<Node<W>>()).min(u32::MAX as usize);
        let fits = |buckets| len <= most && Self::bytes_for(len, buckets) <= self.max_bytes;
        if self.newest.is_empty() || !fits(self.newest.len()) || !self.nodes.make_room(len, most) {
            return Break(Halt::Spent);
        }
        let recent = self.nodes.len() - oldest;
        // Long keys make buckets cheap by comparison. Finding the way back follows whole chains, so those stay short too.
        let wanted =
            (2 * recent).min(CACHED_BUCKETS).max(recent * W.div_ceil(2).min(4)).max(len / 16);
        let buckets = wanted.next_power_of_two().min(1 << 31);
        if buckets > self.newest.len()
            && fits(buckets)
            && self.newest.make_room(buckets, most.saturating_mul(2))
        {
            // Half-built chains would miss keys. Without buckets the table finds and takes none.
            return self.rebuild(buckets, deadline).map_break(|halt| {
                self.newest.clear();
                halt
            });
        }
        Continue(())
    }

    fn rebuild(&mut self, buckets: usize, deadline: &Deadline) -> ControlFlow<Halt> {
        const STEP: usize = 1 << 14;
        let check = || if deadline.has_passed() { Break(Halt::Spent) } else { Continue(()) };
        self.shift = u64::BITS - buckets.ilog2();
        self.newest.clear();
        for filled in (0..buckets).step_by(STEP) {
            check()?;
            self.newest.resize(buckets.min(filled + STEP), 0);
        }
        for first in (1..self.nodes.len()).step_by(STEP) {
            check()?;
            self.relink(first..self.nodes.len().min(first + STEP));
        }
        Continue(())
    }
}

/// Looks for `key` along a chain, from the index `from` back to `oldest`.
fn follow<const W: usize>(
    nodes: &[Node<W>],
    from: u32,
    key: &Key<W>,
    oldest: usize,
) -> Option<usize> {
    let mut index = from as usize;
    while index >= oldest {
        if same(&nodes[index].key, key) {
            return Some(index);
        }
        index = nodes[index].older as usize;
    }
    None
}

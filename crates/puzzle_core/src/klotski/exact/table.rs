//! A set of positions that remembers the order in which they came.

use std::hint::{black_box, select_unpredictable};
use std::ops::ControlFlow::{self, Break, Continue};

use super::{Arena, Halt, Key};
use crate::budget::Deadline;

/// Buckets at first: 16 KiB, which stay in the fastest cache.
const FIRST_BUCKETS: usize = 1 << 12;
/// Up to this many buckets are cheap enough to keep mostly empty, and need no fetching ahead.
const CACHED_BUCKETS: usize = 1 << 16;

/// Keys in order of arrival, with a hash chain through them from the newest to the oldest.
///
/// Moves can be taken back, so a breadth-first search only meets again what is in its last two
/// layers. A look-up therefore leaves its chain at the first key older than those, and the buckets
/// need only suit the recent keys. Index 0 is no key: it ends every chain.
#[derive(Debug)]
pub(super) struct Table<const W: usize> {
    keys: Arena<Key<W>>,
    /// For each key, the next older one in its bucket.
    older: Arena<u32>,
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
    const KEY_BYTES: usize = size_of::<Key<W>>() + size_of::<u32>();

    pub(super) fn new(max_bytes: usize) -> Self {
        let (mut keys, mut older, mut newest) = (Arena::new(), Arena::new(), Arena::new());
        keys.push([0; W]);
        older.push(0);
        newest.resize(FIRST_BUCKETS, 0);
        Self { keys, older, newest, shift: u64::BITS - FIRST_BUCKETS.ilog2(), max_bytes }
    }

    /// Every key by its index, which starts from 1.
    pub(super) fn keys(&self) -> &[Key<W>] {
        &self.keys
    }

    pub(super) fn bytes(&self) -> usize {
        Self::bytes_for(self.keys.len(), self.newest.len())
    }

    fn bytes_for(keys: usize, buckets: usize) -> usize {
        keys.saturating_mul(Self::KEY_BYTES).saturating_add(buckets * size_of::<u32>())
    }

    /// The index of `key`, if it is `oldest` or later.
    pub(super) fn find(&self, key: &Key<W>, oldest: usize) -> Option<usize> {
        let newest = *self.newest.get((hash(key) >> self.shift) as usize)?;
        follow(&self.keys, &self.older, newest, key, oldest)
    }

    /// Adds those of `batch` that are not among the keys from `oldest` on, and returns them.
    pub(super) fn insert(
        &mut self,
        batch: &[Key<W>],
        oldest: usize,
        deadline: &Deadline,
    ) -> ControlFlow<Halt, &[Key<W>]> {
        let first = self.keys.len();
        self.make_room(first + batch.len(), oldest, deadline)?;
        if self.newest.len() > CACHED_BUCKETS {
            self.fetch(batch);
        }
        self.keys.extend_from_slice(batch);
        self.older.resize(first + batch.len(), 0);
        let (keys, older, buckets) =
            (&mut self.keys[..], &mut self.older[..], &mut self.newest[..]);
        let mut len = first;
        // No processor can guess whether a key is new, so each is written and only the new counted.
        for key in batch {
            let bucket = &mut buckets[(hash(key) >> self.shift) as usize];
            let newest = *bucket;
            let recent = newest as usize >= oldest;
            let mut known = recent & same(&keys[newest as usize], key);
            if black_box(recent & !known) {
                known = follow(keys, older, older[newest as usize], key, oldest).is_some();
            }
            keys[len] = *key;
            older[len] = newest;
            *bucket = select_unpredictable(known, newest, len as u32);
            len += usize::from(!known);
        }
        self.keys.truncate(len);
        self.older.truncate(len);
        Continue(&self.keys[first..])
    }

    /// Reads what inserting `batch` will, in loops so short that many cache misses overlap.
    fn fetch(&self, batch: &[Key<W>]) {
        let mut places = [0; 256];
        for batch in batch.chunks(places.len()) {
            let places = &mut places[..batch.len()];
            places
                .iter_mut()
                .zip(batch)
                .for_each(|(at, key)| *at = (hash(key) >> self.shift) as usize);
            places.iter_mut().for_each(|at| *at = self.newest[*at] as usize);
            let touch =
                |&at: &usize| self.keys[at][0] ^ self.keys[at][W - 1] ^ u64::from(self.older[at]);
            black_box(places.iter().map(touch).fold(0, u64::wrapping_add));
        }
    }

    fn make_room(&mut self, len: usize, oldest: usize, deadline: &Deadline) -> ControlFlow<Halt> {
        if self.newest.len() as u64 != 1 << (u64::BITS - self.shift) {
            return Break(Halt::Spent);
        }
        let most = (self.max_bytes / Self::KEY_BYTES).min(u32::MAX as usize);
        let fits = |buckets| len <= most && Self::bytes_for(len, buckets) <= self.max_bytes;
        if !(fits(self.newest.len())
            && self.keys.make_room(len, most)
            && self.older.make_room(len, most))
        {
            return Break(Halt::Spent);
        }
        let recent = self.keys.len() - oldest;
        // Finding the way back follows whole chains, so those stay short too.
        let wanted = (2 * recent).min(CACHED_BUCKETS).max(recent).max(len / 16);
        let buckets = wanted.next_power_of_two();
        if wanted > self.newest.len() && fits(buckets) && self.newest.make_room(buckets, 2 * most) {
            let outcome = self.rebuild(buckets, deadline);
            if outcome.is_break() {
                // Half-built chains would miss keys. Without buckets the table finds and takes none.
                self.newest.clear();
            }
            return outcome;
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
        for first in (1..self.keys.len()).step_by(STEP) {
            check()?;
            for index in first..self.keys.len().min(first + STEP) {
                let bucket = &mut self.newest[(hash(&self.keys[index]) >> self.shift) as usize];
                self.older[index] = std::mem::replace(bucket, index as u32);
            }
        }
        Continue(())
    }
}

/// Looks for `key` along a chain, from the index `from` back to `oldest`.
fn follow<const W: usize>(
    keys: &[Key<W>],
    older: &[u32],
    from: u32,
    key: &Key<W>,
    oldest: usize,
) -> Option<usize> {
    let mut index = from as usize;
    while index >= oldest {
        if same(&keys[index], key) {
            return Some(index);
        }
        index = older[index] as usize;
    }
    None
}

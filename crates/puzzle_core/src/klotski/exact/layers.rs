//! Positions in layers by their distance from where a search began.

use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};

use super::archive::Archive;
use super::table::{Table, hash};
use super::{Halt, Key, Node, Space, Until};
use crate::Budget;
use crate::budget::Deadline;
use crate::klotski::Metric;
use crate::parallel::{in_parallel, lock};

/// The positions that a thread takes from a layer at a time.
const CHUNK: usize = 192;
/// A smaller layer is done before more threads would be of use.
const SHARED_LAYER: usize = 1024;

/// The positions whose hash falls to one table. Threads lock a shard for a batch at a time.
#[derive(Debug)]
struct Shard<const W: usize> {
    table: Table<W>,
    /// The index at which each layer begins. The last layer is the one being filled.
    layers: Vec<usize>,
}

/// A breadth-first search that can be paused.
///
/// It may begin from several tiers of positions, best first. Each distance then has a layer for
/// each tier, so that of two equally short ways it finds the one from the better tier, whatever
/// the threads do.
#[derive(Debug)]
pub(in crate::klotski) struct Layers<const W: usize> {
    shards: Vec<Mutex<Shard<W>>>,
    metric: Metric,
    threads: usize,
    tiers: usize,
    /// The layer being filled.
    filling: usize,
    /// The parents of that layer that are still to be expanded, by shard.
    pending: Mutex<Vec<(usize, Range<usize>)>>,
    positions: AtomicUsize,
    goal: OnceLock<Key<W>>,
    archive: Option<Archive>,
}

impl<const W: usize> Layers<W> {
    /// A search that has the positions of `tiers` at distance 0, if `budget` has room for them.
    pub(in crate::klotski) fn new(
        space: &impl Space<W>,
        tiers: &[&[Key<W>]],
        metric: Metric,
        budget: &Budget,
        deadline: &Deadline,
    ) -> Option<Self> {
        // A thread's buffers take up to about 4,096 keys; an eighth of the memory is their share.
        let threads =
            budget.threads.min(budget.memory_bytes / (32_768 * size_of::<Node<W>>())).clamp(1, 64);
        let shards = if threads == 1 { 1 } else { (4 * threads).min(32) };
        let spare = budget.memory_bytes / 32 + threads * 4096 * size_of::<Node<W>>();
        let shard_bytes = budget.memory_bytes.saturating_sub(spare) / shards;
        let shard = |_| Mutex::new(Shard { table: Table::new(shard_bytes), layers: vec![1] });
        let mut search = Self {
            shards: (0..shards).map(shard).collect(),
            metric,
            threads,
            tiers: tiers.len(),
            filling: 0,
            pending: Mutex::default(),
            positions: AtomicUsize::new(0),
            goal: OnceLock::new(),
            archive: None,
        };
        let mut sorted = vec![Vec::new(); shards];
        for tier in tiers {
            for (index, batch) in tier.chunks(1024).enumerate() {
                let batch: Vec<_> = batch.iter().map(|&key| Node::new(key, 0)).collect();
                let late = index > 0 && deadline.has_passed();
                if late || search.add(space, &batch, &mut sorted, 0, deadline).is_break() {
                    return None;
                }
            }
            search.begin_layer();
        }
        Some(search)
    }

    /// Lets a search on one thread keep only hashes of its first layers. It is then good for nothing
    /// but [`Layers::line_back`], which may, very rarely, fail or end somewhere else than a start.
    pub(in crate::klotski) fn hash_old_layers(&mut self) {
        self.archive = (self.shards.len() == 1).then(Archive::new);
    }

    /// The positions found so far.
    pub(in crate::klotski) fn positions(&self) -> usize {
        self.positions.load(Relaxed)
    }

    pub(in crate::klotski) fn bytes(&self) -> usize {
        self.shards.iter().map(|shard| lock(shard).table.bytes()).sum()
    }

    /// The distance that is being filled in: every nearer position has been found.
    pub(in crate::klotski) fn depth(&self) -> usize {
        self.filling / self.tiers
    }

    /// How many positions lie at a distance below [`Layers::depth`].
    pub(in crate::klotski) fn count_at(&self, distance: usize) -> usize {
        let count = |shard| {
            let layers = &lock::<Shard<W>>(shard).layers;
            layers[(distance + 1) * self.tiers] - layers[distance * self.tiers]
        };
        self.shards.iter().map(count).sum()
    }

    /// Shows `visit` the positions found at `distances`, some at a time, until it breaks.
    pub(in crate::klotski) fn visit<B>(
        &self,
        distances: Range<usize>,
        mut visit: impl FnMut(&[Node<W>]) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        self.shards.iter().try_for_each(|shard| {
            let Shard { table, layers } = &*lock(shard);
            let start = |distance: usize| {
                layers.get(distance * self.tiers).copied().unwrap_or(table.nodes().len())
            };
            table.nodes()[start(distances.start)..start(distances.end)]
                .chunks(1 << 14)
                .try_for_each(&mut visit)
        })
    }

    /// The distance of `key`, if it has been found.
    pub(in crate::klotski) fn distance(&self, key: &Key<W>) -> Option<usize> {
        Some(self.layer_of(key, 0)? / self.tiers)
    }

    /// The first goal that was found.
    pub(in crate::klotski) fn goal(&self) -> Option<Key<W>> {
        self.goal.get().copied()
    }

    /// A shortest line from `key` back to where the search began, both included.
    pub(in crate::klotski) fn line_back(
        &self,
        space: &impl Space<W>,
        mut key: Key<W>,
    ) -> Option<Vec<Key<W>>> {
        let mut scratch = space.scratch();
        let mut layer = self.layer_of(&key, 0)?;
        let mut line = vec![key];
        while let Some(before) = layer.checked_sub(self.tiers) {
            let is_parent = |node: &&Node<W>| {
                let archived =
                    self.archive.as_ref().and_then(|archive| archive.seems_in(&node.key, before));
                archived.unwrap_or_else(|| self.layer_of(&node.key, before) == Some(before))
            };
            let parent = |batch: &[Node<W>]| {
                batch.iter().find(is_parent).copied().map_or(Continue(()), Break)
            };
            // A single step makes a plainer hint than a long slide that is no better.
            let mut step_back = |metric| {
                space.expand(&[Node::new(key, 0)], metric, &mut scratch, parent).break_value()
            };
            key = step_back(Metric::Steps).or_else(|| step_back(self.metric))?.key;
            line.push(key);
            layer = before;
        }
        Some(line)
    }

    /// Searches on.
    pub(in crate::klotski) fn run<S: Space<W>>(
        &mut self,
        space: &S,
        until: Until,
        deadline: &Deadline,
    ) -> Halt {
        let mut scratches = vec![space.scratch()];
        let mut empty_layers = 0;
        loop {
            if until.goal && self.goal().is_some() {
                return Halt::Goal;
            }
            let parents: usize = lock(&self.pending).iter().map(|(_, range)| range.len()).sum();
            empty_layers = if parents == 0 { empty_layers + 1 } else { 0 };
            if empty_layers == self.tiers {
                return Halt::Exhausted;
            }
            if self.depth() > until.depth {
                return Halt::Paused;
            }
            let threads = self.threads.min(1 + parents / SHARED_LAYER);
            scratches.resize_with(threads.max(scratches.len()), || space.scratch());
            let work = |thread, scratch: &mut S::Scratch| {
                self.work(space, thread, scratch, until, deadline)
            };
            let outcomes = in_parallel(&mut scratches[..threads], work);
            if until.goal && self.goal().is_some() {
                return Halt::Goal;
            }
            for halt in [Halt::Spent, Halt::Paused] {
                if outcomes.contains(&Break(halt)) {
                    return halt;
                }
            }
            self.begin_layer();
        }
    }

    fn begin_layer(&mut self) {
        self.filling += 1;
        self.archive_old_layers();
        let mut pending = lock(&self.pending);
        for (index, shard) in self.shards.iter().enumerate() {
            let Shard { table, layers } = &mut *lock(shard);
            layers.push(table.nodes().len());
            if let Some(parents) = self.filling.checked_sub(self.tiers) {
                pending.push((index, layers[parents]..layers[parents + 1]));
            }
        }
        pending.retain(|(_, parents)| !parents.is_empty());
    }

    /// The first layer that can hold a neighbour of the parents now being expanded.
    fn oldest_layer(&self) -> usize {
        self.depth().saturating_sub(2) * self.tiers
    }

    fn archive_old_layers(&mut self) {
        let kept = self.oldest_layer();
        let Some(archive) = &mut self.archive else { return };
        let Shard { table, layers } = &mut *lock(&self.shards[0]);
        let (oldest, len) = (layers[kept], table.nodes().len());
        // Not so often that moving the recent nodes would cost more than it saves.
        if oldest > 768.max(len / 2) && archive.has_room_for(oldest) {
            for layer in layers[archive.layers()..=kept].windows(2) {
                archive.add_layer(&table.nodes()[layer[0]..layer[1]]);
            }
            table.forget_before(oldest);
            layers.iter_mut().for_each(|start| *start = start.saturating_sub(oldest) + 1);
        }
    }

    /// One thread's part in filling a layer.
    fn work<S: Space<W>>(
        &self,
        space: &S,
        thread: usize,
        scratch: &mut S::Scratch,
        until: Until,
        deadline: &Deadline,
    ) -> ControlFlow<Halt> {
        let mut parents = Vec::with_capacity(CHUNK);
        let mut sorted = vec![Vec::new(); self.shards.len()];
        while let Some((shard, chunk)) = self.take_chunk() {
            parents.clear();
            parents.extend_from_slice(&lock(&self.shards[shard]).table.nodes()[chunk.clone()]);
            let outcome = space.expand(&parents, self.metric, scratch, |batch| {
                self.add(space, batch, &mut sorted, thread, deadline)?;
                let time_left = deadline.remaining();
                if until.goal && self.goal().is_some() {
                    Break(Halt::Goal)
                } else if time_left.is_zero() {
                    Break(Halt::Spent)
                } else if time_left <= until.time_left || self.positions() >= until.positions {
                    Break(Halt::Paused)
                } else {
                    Continue(())
                }
            });
            if outcome.is_break() {
                // Expanding it again later does no harm.
                lock(&self.pending).push((shard, chunk));
                return outcome;
            }
        }
        Continue(())
    }

    fn take_chunk(&self) -> Option<(usize, Range<usize>)> {
        let mut pending = lock(&self.pending);
        let (shard, parents) = pending.pop()?;
        let split = parents.end.min(parents.start + CHUNK);
        if split < parents.end {
            pending.push((shard, split..parents.end));
        }
        Some((shard, parents.start..split))
    }

    /// Adds what is new in `batch` to the layer being filled. `sorted` has a buffer for each shard.
    fn add(
        &self,
        space: &impl Space<W>,
        batch: &[Node<W>],
        sorted: &mut [Vec<Node<W>>],
        thread: usize,
        deadline: &Deadline,
    ) -> ControlFlow<Halt> {
        let insert = |shard: usize, batch: &[Node<W>]| {
            let Shard { table, layers } = &mut *lock(&self.shards[shard]);
            let oldest = layers[self.oldest_layer()];
            let added = table.insert(batch, oldest, deadline)?;
            self.positions.fetch_add(added.len(), Relaxed);
            if let Some(goal) = added.iter().find(|node| space.is_goal(&node.key)) {
                self.goal.get_or_init(|| goal.key);
            }
            Continue(())
        };
        let shards = sorted.len();
        if shards == 1 {
            return insert(0, batch);
        }
        sorted.iter_mut().for_each(Vec::clear);
        batch.iter().for_each(|node| sorted[self.shard_of(&node.key)].push(*node));
        // Each thread begins at another shard, so that they seldom wait for each other.
        let order = (0..shards).map(|turn| (turn + thread * shards / self.threads) % shards);
        order.into_iter().try_for_each(|shard| insert(shard, &sorted[shard]))
    }

    fn shard_of(&self, key: &Key<W>) -> usize {
        // The top bits of the hash choose the bucket.
        (usize::from((hash(key) >> 22) as u16) * self.shards.len()) >> 16
    }

    /// The layer of `key`, if it is `earliest` or later.
    fn layer_of(&self, key: &Key<W>, earliest: usize) -> Option<usize> {
        let Shard { table, layers } = &*lock(&self.shards[self.shard_of(key)]);
        let index = table.find(key, layers[earliest])?;
        Some(layers.partition_point(|&start| start <= index) - 1)
    }
}

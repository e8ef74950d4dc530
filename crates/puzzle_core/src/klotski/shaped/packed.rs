//! Positions of a layout as keys: a bit field for each piece, in order among like pieces.

use std::ops::ControlFlow;

use super::{Floor, Layout, Slide, Spot};
use crate::klotski::exact::{Key, Node, Space};
use crate::klotski::{Board, Metric, Move};

/// Evaluates `$body` with the constant `$name` set to a key length of at least `$words`.
macro_rules! with_words {
    ($words:expr, $name:ident => $body:expr) => {
        with_words!($words, $name => $body, 1 2 3 4 6 9 13 22)
    };
    ($words:expr, $name:ident => $body:expr, $($length:literal)+) => {
        match $words {
            $(words if words <= $length => {
                const $name: usize = $length;
                $body
            })+
            _ => unreachable!("128 fields of 10 bits fill 22 words"),
        }
    };
}
pub(in crate::klotski) use with_words;

/// The children that are gathered before they are handed on.
const BATCH: usize = 1024;

/// Where a key holds the index of one piece's spot.
#[derive(Clone, Copy, Debug)]
struct Field {
    word: usize,
    shift: u32,
    mask: u64,
}

impl Field {
    fn get(self, key: &[u64]) -> usize {
        ((key[self.word] & self.mask) >> self.shift) as usize
    }

    fn set(self, key: &mut [u64], index: usize) {
        key[self.word] = key[self.word] & !self.mask | (index as u64) << self.shift;
    }
}

/// A layout with a field for each of its slots.
#[derive(Debug)]
pub(in crate::klotski) struct Packing {
    pub layout: Layout,
    fields: Vec<Field>,
    /// For each word, the slot that each bit belongs to.
    owners: Vec<[u8; 64]>,
}

impl Packing {
    pub(in crate::klotski) fn new(layout: Layout) -> Self {
        let (mut used, mut owners) = (Vec::new(), Vec::new());
        let field = |slot| {
            let bits = layout.kind(slot).spots.len().next_power_of_two().ilog2();
            let word = used.iter().position(|used| used + bits <= u64::BITS).unwrap_or_else(|| {
                used.push(0);
                owners.push([0; 64]);
                used.len() - 1
            });
            let shift = used[word];
            used[word] += bits;
            owners[word][shift as usize..used[word] as usize].fill(slot as u8);
            Field { word, shift, mask: ((1 << bits) - 1) << shift }
        };
        let fields = (0..layout.slots.len()).map(field).collect();
        Self { layout, fields, owners }
    }

    /// The words that a key needs.
    pub(in crate::klotski) fn words(&self) -> usize {
        self.owners.len()
    }

    fn spot(&self, key: &[u64], slot: usize) -> Spot {
        self.layout.kind(slot).spots[self.fields[slot].get(key)]
    }

    fn pack(&self, mut spots: Vec<Spot>, key: &mut [u64]) -> Option<()> {
        self.layout.kinds.iter().for_each(|kind| spots[kind.slots.clone()].sort_unstable());
        for (slot, spot) in spots.into_iter().enumerate() {
            self.fields[slot].set(key, self.layout.kind(slot).index_of(spot)?);
        }
        Some(())
    }

    /// The slots whose fields differ between two keys.
    fn changes<'a>(&'a self, a: &'a [u64], b: &'a [u64]) -> impl Iterator<Item = usize> + 'a {
        self.owners.iter().zip(a.iter().zip(b)).flat_map(move |(owners, (a, b))| {
            let mut changed = a ^ b;
            std::iter::from_fn(move || {
                let slot = usize::from(*owners.get(changed.trailing_zeros() as usize)?);
                changed &= !self.fields[slot].mask;
                Some(slot)
            })
        })
    }

    /// Where a piece stood and where it went, between two keys a move apart.
    fn hop(&self, before: &[u64], after: &[u64]) -> Option<(Spot, Spot)> {
        let spots = |key| self.changes(before, after).map(move |slot| self.spot(key, slot));
        let only_in = |key, other| spots(key).find(|spot| spots(other).all(|other| other != *spot));
        only_in(before, after).zip(only_in(after, before))
    }
}

/// The space of a [`Packing`] whose keys fit in `W` words.
#[derive(Debug)]
pub(in crate::klotski) struct Packed<const W: usize> {
    pub packing: Packing,
    /// The fields of the pieces that have goals, and what they hold in a solved position.
    goal_mask: Key<W>,
    goal: Key<W>,
}

/// The position that a thread last expanded. The next is usually a close relative.
pub(in crate::klotski) struct Cursor<const W: usize> {
    key: Key<W>,
    floor: Floor,
    children: Vec<Node<W>>,
}

impl<const W: usize> Packed<W> {
    /// The layout must not be hopeless.
    pub(in crate::klotski) fn new(packing: Packing) -> Self {
        let (mut goal_mask, mut goal) = ([0; W], [0; W]);
        for kind in &packing.layout.kinds {
            if let Some(index) = kind.goal.and_then(|goal| kind.index_of(goal)) {
                let field = packing.fields[kind.slots.start];
                goal_mask[field.word] |= field.mask;
                field.set(&mut goal, index);
            }
        }
        Self { packing, goal_mask, goal }
    }
}

impl<const W: usize> Space<W> for Packed<W> {
    type Scratch = Cursor<W>;

    fn scratch(&self) -> Cursor<W> {
        let (key, layout) = ([0; W], &self.packing.layout);
        let spots = (0..layout.slots.len()).map(|slot| self.packing.spot(&key, slot)).collect();
        Cursor { key, floor: Floor::new(layout, spots), children: Vec::new() }
    }

    fn key(&self, board: &Board) -> Option<Key<W>> {
        let mut key = [0; W];
        self.packing.pack(self.packing.layout.spots(board)?, &mut key)?;
        Some(key)
    }

    fn is_goal(&self, key: &Key<W>) -> bool {
        (0..W).all(|word| key[word] & self.goal_mask[word] == self.goal[word])
    }

    fn expand<B>(
        &self,
        parents: &[Node<W>],
        metric: Metric,
        cursor: &mut Cursor<W>,
        mut sink: impl FnMut(&[Node<W>]) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let Packing { layout, fields, .. } = &self.packing;
        let Cursor { key, floor, children } = cursor;
        let mut movers = [0; 256];
        children.clear();
        for Node { key: parent, settled, .. } in parents {
            self.packing
                .changes(key, parent)
                .for_each(|slot| floor.put(layout, slot, self.packing.spot(parent, slot)));
            *key = *parent;
            for &slot in floor.movers(layout, *settled, &mut movers) {
                let kind = layout.kind(slot.into());
                let (fields, rank) =
                    (&fields[kind.slots.clone()], usize::from(slot) - kind.slots.start);
                for &spot in floor.destinations(layout, slot.into(), metric) {
                    let index = kind.index_of(spot).expect("a piece stays in its range");
                    let child = children.push_mut(Node::new(*parent, 0));
                    let slot = kind.slots.start
                        + replace_in_order(parent, &mut child.key, fields, rank, index);
                    // The first 32 slots can be settled.
                    child.settled = u32::from(metric == Metric::Moves).unbounded_shl(slot as u32);
                }
                if children.len() >= BATCH {
                    sink(children)?;
                    children.clear();
                }
            }
        }
        sink(children)
    }

    fn moves(&self, board: &Board, line: &[Key<W>], _: Metric) -> Vec<Move> {
        let layout = &self.packing.layout;
        let (mut spots, mut key) =
            layout.spots(board).zip(self.key(board)).expect("the board has a key");
        let mut floor = Floor::new(layout, spots.clone());
        let slide = |next: &Key<W>| {
            let (from, to) = self.packing.hop(&key, next).expect("a move joins the keys");
            let slot = spots.iter().position(|&spot| spot == from).expect("a piece moved");
            (spots[slot], key) = (to, *next);
            Slide::new(slot, to)
        };
        floor.play_all(layout, &line.iter().map(slide).collect::<Vec<_>>())
    }
}

/// Swaps the value at `rank` among `fields` for `index` in `child`, a copy of `parent`, and keeps
/// them in order. Returns its rank.
#[inline(always)]
fn replace_in_order(
    parent: &[u64],
    child: &mut [u64],
    fields: &[Field],
    mut rank: usize,
    index: usize,
) -> usize {
    while rank + 1 < fields.len() && fields[rank + 1].get(parent) < index {
        fields[rank].set(child, fields[rank + 1].get(parent));
        rank += 1;
    }
    while rank > 0 && fields[rank - 1].get(parent) > index {
        fields[rank].set(child, fields[rank - 1].get(parent));
        rank -= 1;
    }
    fields[rank].set(child, index);
    rank
}

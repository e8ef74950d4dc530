//! The packed positions of a layout as a space for the exact search.

#[cfg(test)]
mod tests;

use std::ops::ControlFlow::{self, Continue};

use super::bitboards::{POSITIONS, Sweep, sweep};
use super::packing::{Run, replace_in_order};
use super::{Floor, Kind, Packing, Slide};
use crate::cpu::vectorised;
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

/// The space of a [`Packing`] whose keys fit in `W` words.
#[derive(Debug)]
pub(in crate::klotski) struct Packed<const W: usize> {
    pub packing: Packing,
    /// The fields of the pieces that have goals, and what they hold in a solved position.
    goal_mask: Key<W>,
    goal: Key<W>,
}

/// One thread's means of finding moves.
pub(in crate::klotski) struct Scratch<const W: usize> {
    generator: Generator<W>,
    children: Vec<Node<W>>,
}

enum Generator<const W: usize> {
    /// With room for the index of each slot's spot in each position.
    Bitboards(Box<dyn Sweep>, Vec<[u8; POSITIONS]>),
    /// With the position that was last expanded. The next is usually a close relative.
    Floor(Box<Floor>, Key<W>),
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

    fn floor_generator(&self) -> Generator<W> {
        let (key, layout) = ([0; W], &self.packing.layout);
        let spots = (0..layout.slots.len()).map(|slot| self.packing.spot(&key, slot)).collect();
        Generator::Floor(Box::new(Floor::new(layout, spots)), key)
    }

    /// Lists the children of `parents` piece by piece.
    #[inline(always)]
    fn sweep<B>(
        &self,
        parents: &[Node<W>],
        metric: Metric,
        sweep: &mut dyn Sweep,
        indices: &mut [[u8; POSITIONS]],
        children: &mut Vec<Node<W>>,
        mut hand_on: impl FnMut(&mut Vec<Node<W>>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let Packing { layout, fields, .. } = &self.packing;
        let (mut words, mut settled) = ([[0; POSITIONS]; W], [0; POSITIONS]);
        for (at, parent) in parents.iter().enumerate().take(POSITIONS) {
            (0..W).for_each(|word| words[word][at] = parent.key[word]);
            settled[at] = parent.settled;
        }
        for (indices, field) in indices.iter_mut().zip(fields) {
            for (index, &word) in indices.iter_mut().zip(&words[field.word][..parents.len()]) {
                *index = field.of(word) as u8;
            }
        }
        sweep.load(layout, indices, parents.len());
        for Kind { slots, .. } in &layout.kinds {
            let (fields, first) = (&fields[slots.clone()], slots.start);
            let run = Run::of(fields);
            for (rank, slot) in slots.clone().enumerate() {
                let hops = sweep.hops(layout, slot, &settled[..parents.len()], metric);
                let len = children.len();
                children.resize(len + hops.len(), Node::new([0; W], 0));
                for (child, hop) in children[len..].iter_mut().zip(hops) {
                    let parent = &parents[usize::from(hop.position)].key;
                    let (to, index) = (hop.rank.into(), hop.index.into());
                    (child.key, child.settled) = (*parent, settled_by(first + to, metric));
                    match run {
                        Some(run) => {
                            child.key[run.word % W] =
                                run.replace(parent[run.word % W], rank, to, index)
                        }
                        None => _ = replace_in_order(parent, &mut child.key, fields, rank, index),
                    }
                }
                hand_on(children)?;
            }
        }
        Continue(())
    }

    /// Lists the children of `parents` position by position. `floor` holds the position `key`.
    fn walk<B>(
        &self,
        parents: &[Node<W>],
        metric: Metric,
        floor: &mut Floor,
        key: &mut Key<W>,
        children: &mut Vec<Node<W>>,
        mut hand_on: impl FnMut(&mut Vec<Node<W>>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let Packing { layout, fields, .. } = &self.packing;
        let mut movers = [0; 256];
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
                    child.settled = settled_by(slot, metric);
                }
                hand_on(children)?;
            }
        }
        Continue(())
    }
}

impl<const W: usize> Space<W> for Packed<W> {
    type Scratch = Scratch<W>;

    fn scratch(&self) -> Scratch<W> {
        let layout = &self.packing.layout;
        let generator = match sweep(layout) {
            Some(sweep) => Generator::Bitboards(sweep, vec![[0; _]; layout.slots.len()]),
            None => self.floor_generator(),
        };
        Scratch { generator, children: Vec::new() }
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
        Scratch { generator, children }: &mut Scratch<W>,
        mut sink: impl FnMut(&[Node<W>]) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        children.clear();
        let mut hand_on = |children: &mut Vec<Node<W>>| {
            if children.len() >= BATCH {
                sink(children)?;
                children.clear();
            }
            Continue(())
        };
        match generator {
            Generator::Bitboards(sweep, indices) => {
                for parents in parents.chunks(POSITIONS) {
                    vectorised(
                        #[inline(always)]
                        || {
                            self.sweep(
                                parents,
                                metric,
                                &mut **sweep,
                                indices,
                                children,
                                &mut hand_on,
                            )
                        },
                    )?;
                }
            }
            Generator::Floor(floor, key) => {
                self.walk(parents, metric, floor, key, children, &mut hand_on)?;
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

/// The settled pieces of a position that the piece in `slot` has just made. Only the first 32 can be.
fn settled_by(slot: usize, metric: Metric) -> u32 {
    u32::from(metric == Metric::Moves).unbounded_shl(slot as u32)
}

//! Finding the moves of many positions at once, on a board whose cells fit in one integer.
//!
//! Each loop takes one piece through all the positions, so it compiles to vector instructions or at
//! least has no branch to guess.

use super::Layout;
use super::masks::{Bitboard, Frame, Masks};
use crate::cpu::vectorised;
use crate::klotski::Metric;

/// The most positions that are taken together.
pub(super) const POSITIONS: usize = 256;

/// A move from one of the positions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Hop {
    pub position: u8,
    /// Where the piece goes, as an index in [`Kind::spots`](super::Kind::spots).
    pub index: u8,
    /// How many like pieces then come before it.
    pub rank: u8,
}

/// A move generator for bitboards of some width.
pub(super) trait Sweep: Send {
    /// Takes `count` positions: for each slot, the index of its spot in each of them.
    fn load(&mut self, layout: &Layout, indices: &[[u8; POSITIONS]], count: usize);

    /// The moves of the piece in `slot` from those positions whose `settled` bits do not name it.
    fn hops(&mut self, layout: &Layout, slot: usize, settled: &[u32], metric: Metric) -> &[Hop];
}

/// The narrowest generator for `layout`, if its pieces keep within 128 cells.
pub(super) fn sweep(layout: &Layout) -> Option<Box<dyn Sweep>> {
    let frame = Frame::of(layout)?;
    Some(match frame.cells {
        ..=32 => Box::new(Bitboards::<u32>::new(layout, frame)),
        33..=64 => Box::new(Bitboards::<u64>::new(layout, frame)),
        _ => Box::new(Bitboards::<u128>::new(layout, frame)),
    })
}

/// Every array has an item for each position.
struct Bitboards<B> {
    kinds: Vec<Masks<B>>,
    /// The spots of each kind's pieces, and that of each slot's.
    alike: Vec<[B; POSITIONS]>,
    spots: Vec<[B; POSITIONS]>,
    covered: [B; POSITIONS],
    /// For the piece in hand: the cells that are open to it, the spots where it fits and has not
    /// been, and those that it has reached and not yet been moved to.
    open: [B; POSITIONS],
    rooms: [B; POSITIONS],
    pending: [B; POSITIONS],
    hops: Vec<Hop>,
}

impl<B: Bitboard> Bitboards<B> {
    fn new(layout: &Layout, frame: Frame) -> Self {
        let empty = [B::default(); POSITIONS];
        Self {
            kinds: layout.kinds.iter().map(|kind| Masks::new(layout, kind, frame)).collect(),
            alike: vec![empty; layout.kinds.len()],
            spots: vec![empty; layout.slots.len()],
            covered: empty,
            open: empty,
            rooms: empty,
            pending: empty,
            hops: Vec::new(),
        }
    }

    #[inline(always)]
    fn place(&mut self, layout: &Layout, indices: &[[u8; POSITIONS]], count: usize) {
        let covered = &mut self.covered[..count];
        covered.fill(B::default());
        for ((kind, masks), alike) in layout.kinds.iter().zip(&self.kinds).zip(&mut self.alike) {
            let alike = &mut alike[..count];
            alike.fill(B::default());
            for slot in kind.slots.clone() {
                let spots = &mut self.spots[slot][..count];
                combine(spots, &indices[slot], |_, index| masks.bits[usize::from(index)]);
                combine(alike, spots, B::bitor);
            }
            for &offset in [0].iter().chain(&masks.offsets) {
                combine(covered, alike, |covered, alike| covered | alike << offset);
            }
        }
    }

    #[inline(always)]
    fn flood(&mut self, kind: usize, slot: usize, settled: &[u32], metric: Metric) {
        let (count, none) = (settled.len().min(POSITIONS), B::default());
        let (&Masks { range, ref offsets, .. }, alike) = (&self.kinds[kind], &self.alike[kind]);
        let Self { spots, covered, open, rooms, pending, hops, .. } = self;
        let (spots, slot_bit) = (&spots[slot], 1_u32.unbounded_shl(slot as u32));
        for at in 0..count {
            open[at] = !covered[at] | spots[at];
        }
        for &offset in offsets {
            combine(&mut open[..count], spots, |open, spot| open | spot << offset);
        }
        for at in 0..count {
            rooms[at] = if settled[at] & slot_bit == 0 { open[at] & !spots[at] } else { none };
        }
        for &offset in offsets {
            combine(&mut rooms[..count], open, |room, open| room & open >> offset);
        }
        let onward = if metric == Metric::Moves { !none } else { none };
        for at in 0..count {
            pending[at] = rooms[at] & range.beside(spots[at]);
            rooms[at] = rooms[at] & !pending[at] & onward;
        }
        let (mut unfinished, mut len) = ([0; POSITIONS], 0);
        for (at, &pending) in pending[..count].iter().enumerate() {
            unfinished[len % POSITIONS] = at as u8;
            len += usize::from(pending != none);
        }
        // Each round moves the piece to one more spot, in every position where it has one left.
        hops.clear();
        while len > 0 {
            let first = hops.len();
            hops.resize(first + std::mem::take(&mut len), Hop::default());
            for (turn, hop) in hops[first..].iter_mut().enumerate() {
                let position = unfinished[turn % POSITIONS];
                let at = usize::from(position);
                let (rest, before) = pending[at].split();
                let reached = rooms[at] & range.beside(pending[at]);
                (pending[at], rooms[at]) = (rest | reached, rooms[at] & !reached);
                let (index, rank) = (range.spots & before, alike[at] & !spots[at] & before);
                *hop = Hop { position, index: index.len(), rank: rank.len() };
                unfinished[len % POSITIONS] = position;
                len += usize::from(pending[at] != none);
            }
        }
    }
}

#[inline(always)]
fn combine<A: Copy, B: Copy>(values: &mut [A], others: &[B], with: impl Fn(A, B) -> A) {
    for (value, &other) in values.iter_mut().zip(others) {
        *value = with(*value, other);
    }
}

impl<B: Bitboard> Sweep for Bitboards<B> {
    fn load(&mut self, layout: &Layout, indices: &[[u8; POSITIONS]], count: usize) {
        vectorised(
            #[inline(always)]
            || self.place(layout, indices, count),
        );
    }

    fn hops(&mut self, layout: &Layout, slot: usize, settled: &[u32], metric: Metric) -> &[Hop] {
        vectorised(
            #[inline(always)]
            || self.flood(layout.slots[slot].kind, slot, settled, metric),
        );
        &self.hops
    }
}

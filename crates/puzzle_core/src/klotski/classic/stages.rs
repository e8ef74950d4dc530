//! Finding the moves of many 4×5 positions at once.

use std::hint::select_unpredictable;
use std::ops::ControlFlow;

use super::planes::{
    ALL, CELLS, Plane, bits, gaps, lowest, mirrored, mirrored_plane, moved, movers, room, spread,
};
use crate::cpu::Cpu;
use crate::klotski::Metric;
use crate::klotski::exact::Node;

/// About how many pieces are moved side by side.
const BATCH: usize = ROOM - CELLS;
/// One position's pieces may run past the end of a batch.
const ROOM: usize = 256;
/// The items that one turn of a vector loop takes. A batch is rounded up to them.
const LANES: usize = 16;

/// An expansion in stages, each a flat loop over many positions that compiles to vector
/// instructions or at least has no branch to guess.
pub(in crate::klotski) struct Stages {
    /// Whether mirror images are one position.
    symmetric: bool,
    /// For each piece that can move: its position, its corner, where it would fit, and the places
    /// that it has yet to be moved to.
    keys: [u64; ROOM],
    corners: [Plane; ROOM],
    rooms: [Plane; ROOM],
    reaches: [Plane; ROOM],
    len: usize,
    /// For each of them, the position after its next move, and the cells that it then covers.
    moved_keys: [u64; ROOM],
    covers: [Plane; ROOM],
    /// The indices of those that have more places to go to.
    unfinished: [u8; ROOM],
    children: Vec<Node<1>>,
}

impl Stages {
    pub(super) fn new(symmetric: bool) -> Self {
        let (keys, planes) = ([0; ROOM], [0; ROOM]);
        Self {
            symmetric,
            keys,
            corners: planes,
            rooms: planes,
            reaches: planes,
            len: 0,
            moved_keys: keys,
            covers: planes,
            unfinished: [0; ROOM],
            children: Vec::with_capacity(2 * ROOM),
        }
    }

    /// Expands `parents` with the widest vectors that this processor has.
    pub(super) fn expand<B>(
        &mut self,
        parents: &[Node<1>],
        metric: Metric,
        sink: impl FnMut(&[Node<1>]) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        Cpu::best().run_wide(
            #[inline(always)]
            |_| self.expand_anywhere(parents, metric, sink),
        )
    }

    #[inline(always)]
    pub(super) fn expand_anywhere<B>(
        &mut self,
        parents: &[Node<1>],
        metric: Metric,
        mut sink: impl FnMut(&[Node<1>]) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        for parents in parents.chunks(BATCH) {
            let mut sets = [0; BATCH];
            for (set, parent) in sets.iter_mut().zip(parents) {
                // A piece is settled by the bits of its cells.
                *set = movers(parent.key[0]) & !parent.settled;
            }
            let mut parents = parents.iter().zip(sets);
            while parents.len() > 0 {
                let mut len = 0;
                while len < BATCH
                    && let Some((parent, set)) = parents.next()
                {
                    len = self.list(parent.key[0], set, len);
                }
                self.len = len;
                self.find_reaches(metric);
                self.children.clear();
                while self.len > 0 {
                    self.move_each_once(metric);
                }
                sink(&self.children)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Lists the pieces of `set` from `len` on, and returns the new length. Three are written
    /// whether they are there or not, which costs less than a branch that is often guessed wrong.
    #[inline(always)]
    fn list(&mut self, key: u64, mut set: Plane, mut len: usize) -> usize {
        self.keys[len..len + 3].fill(key);
        let mut listed = 0;
        for corner in &mut self.corners[len..len + 3] {
            *corner = lowest(set);
            listed += usize::from(set != 0);
            set ^= *corner;
        }
        len += listed;
        for corner in bits(set) {
            (self.keys[len], self.corners[len]) = (key, corner);
            len += 1;
        }
        len
    }

    /// The length of the batch in whole vectors. What lies past its end is worked on and ignored.
    #[inline(always)]
    fn padded_len(&self) -> usize {
        self.len.next_multiple_of(LANES).min(ROOM)
    }

    #[inline(always)]
    fn find_reaches(&mut self, metric: Metric) {
        let len = self.padded_len();
        for index in 0..len {
            self.rooms[index] = room(self.keys[index], self.corners[index]);
            self.reaches[index] = spread(self.corners[index], self.rooms[index]);
        }
        // Two gaps never allow a third step, which saves the pass that would find nothing.
        let steps = if gaps(self.keys[0]).count_ones() <= 2 { 2 } else { CELLS };
        for _ in (1..steps).take_while(|_| metric == Metric::Moves) {
            let mut grown = 0;
            for (reach, &fits) in self.reaches[..len].iter_mut().zip(&self.rooms) {
                let wider = spread(*reach, fits);
                grown |= wider ^ std::mem::replace(reach, wider);
            }
            if grown == 0 {
                break;
            }
        }
    }

    /// Moves every piece to one more of its places, and keeps those that have others left.
    #[inline(always)]
    fn move_each_once(&mut self, metric: Metric) {
        for index in 0..self.padded_len() {
            let places = self.reaches[index] & !self.corners[index];
            (self.moved_keys[index], self.covers[index]) =
                moved(self.keys[index], self.corners[index], lowest(places));
            self.reaches[index] = places ^ lowest(places);
        }
        if self.symmetric {
            for index in 0..self.padded_len() {
                let (key, cover) = (self.moved_keys[index], self.covers[index]);
                // Keys never reach the sign bit, and vectors compare signed numbers more cheaply.
                let flips = mirrored(key).cast_signed() < key.cast_signed();
                self.moved_keys[index] = select_unpredictable(flips, mirrored(key), key);
                self.covers[index] = select_unpredictable(flips, mirrored_plane(cover), cover);
            }
        }
        let (len, settles) = (self.len.min(ROOM), if metric == Metric::Moves { ALL } else { 0 });
        let children = self.moved_keys[..len].iter().zip(&self.covers[..len]);
        self.children.extend(children.map(|(&key, &cover)| Node::new([key], cover & settles)));
        // Most pieces have no other place, so it is cheaper to list the rest before copying them.
        let mut kept = 0;
        for (index, &reach) in self.reaches[..len].iter().enumerate() {
            self.unfinished[kept % ROOM] = index as u8;
            kept += usize::from(reach != 0);
        }
        for (to, &from) in self.unfinished[..kept].iter().enumerate() {
            let from = usize::from(from);
            (self.keys[to], self.corners[to], self.reaches[to]) =
                (self.keys[from], self.corners[from], self.reaches[from]);
        }
        self.len = kept;
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::klotski::classic::{Classic, slides};
    use crate::klotski::{Game, Metric};

    #[test]
    fn vector_and_portable_stages_agree_with_moving_one_piece_at_a_time() {
        for text in ["BAAC/BAAC/DEEF/DGHF/I..J", "BAA./BAA./.CC./D.E./F..."] {
            let game: Game = text.parse().unwrap();
            let space = Classic::of(game.board()).unwrap();
            let mut keys = BTreeSet::from([Classic::unfolded(game.board())]);
            while keys.len() < 2000 {
                keys.extend(
                    keys.clone()
                        .into_iter()
                        .flat_map(|key| slides(key, Metric::Moves))
                        .map(|(.., key)| key),
                );
            }
            let parents: Vec<_> = keys.iter().map(|&key| Node::new([key], 0)).collect();
            for metric in [Metric::Moves, Metric::Steps] {
                let (mut fastest, mut portable, mut stages) =
                    (Vec::new(), Vec::new(), Stages::new(true));
                let _ = stages.expand(&parents, metric, |batch| gather(&mut fastest, batch));
                let _ =
                    stages.expand_anywhere(&parents, metric, |batch| gather(&mut portable, batch));
                assert_eq!(fastest, portable);
                let mut found: Vec<_> = portable.iter().map(|&(key, _)| key).collect();
                let mut plain: Vec<_> = keys
                    .iter()
                    .flat_map(|&key| slides(key, metric))
                    .map(|(.., key)| space.folded(key))
                    .collect();
                found.sort_unstable();
                plain.sort_unstable();
                assert_eq!(found, plain);
            }
        }
    }

    fn gather(all: &mut Vec<([u64; 1], u32)>, batch: &[Node<1>]) -> ControlFlow<()> {
        all.extend(batch.iter().map(|node| (node.key, node.settled)));
        ControlFlow::Continue(())
    }
}

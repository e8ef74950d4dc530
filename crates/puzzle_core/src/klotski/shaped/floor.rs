//! One position of a layout, kept up to date as pieces move.

use std::array;

use super::layout::{CELLS, Layout, PIECE, Spot, at};
use crate::Direction;
use crate::klotski::{Metric, Move};

/// A whole move: the piece in `slot` goes to `to` by a shortest way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::klotski) struct Slide {
    pub slot: u16,
    pub to: Spot,
}

impl Slide {
    pub(in crate::klotski) fn new(slot: usize, to: Spot) -> Self {
        Self { slot: slot as u16, to }
    }

    pub(in crate::klotski) fn slot(self) -> usize {
        self.slot.into()
    }
}

/// Where the pieces stand and which cells they cover. Moving a piece touches only its own cells,
/// so the cost of a position hardly grows with the board.
#[derive(Clone)]
pub(in crate::klotski) struct Floor {
    spots: Vec<Spot>,
    cells: [u8; CELLS],
    /// The spots that the last flood reached, nearest first.
    reached: [Spot; CELLS],
    reached_len: usize,
    /// For each of those, one more than the steps to it; 0 for every other spot.
    marks: [u16; CELLS],
}

impl Floor {
    pub(in crate::klotski) fn new(layout: &Layout, spots: Vec<Spot>) -> Self {
        let mut floor =
            Self { spots, cells: layout.ground, reached: [0; _], reached_len: 0, marks: [0; _] };
        (0..layout.slots.len()).for_each(|slot| floor.toggle(layout, slot));
        floor
    }

    /// The spot of each slot's piece.
    pub(in crate::klotski) fn spots(&self) -> &[Spot] {
        &self.spots
    }

    /// Moves a piece without checking the way. Pieces may overlap until all have been put.
    #[inline]
    pub(in crate::klotski) fn put(&mut self, layout: &Layout, slot: usize, to: Spot) {
        let from = std::mem::replace(&mut self.spots[slot], to);
        for &offset in &layout.kind(slot).cells {
            self.cells[at(from, offset)] ^= PIECE;
            self.cells[at(to, offset)] ^= PIECE;
        }
    }

    pub(in crate::klotski) fn put_all(&mut self, layout: &Layout, spots: &[Spot]) {
        for (slot, &spot) in spots.iter().enumerate() {
            if self.spots[slot] != spot {
                self.put(layout, slot, spot);
            }
        }
    }

    /// Lists in `movers` every slot whose piece can slide, and a few with long fronts that cannot,
    /// except for those whose bit is set in `skipped`.
    pub(in crate::klotski) fn movers<'a>(
        &self,
        layout: &Layout,
        mut skipped: u32,
        movers: &'a mut [u8; 256],
    ) -> &'a [u8] {
        let mut len = 0_u8;
        for (index, (slot, &spot)) in layout.slots.iter().zip(&self.spots).enumerate() {
            let ahead = slot.probes.map(|[a, b]| self.cells[at(spot, a)] | self.cells[at(spot, b)]);
            movers[usize::from(len)] = index as u8;
            let is_open =
                ahead.iter().fold(false, |open, cells| open | (cells & slot.stopped_by == 0));
            len += u8::from(is_open & (skipped & 1 == 0));
            skipped >>= 1;
        }
        &movers[..len.into()]
    }

    /// Where the piece in `slot` can go for a cost of one, nearest first.
    #[inline]
    pub(in crate::klotski) fn destinations(
        &mut self,
        layout: &Layout,
        slot: usize,
        metric: Metric,
    ) -> &[Spot] {
        self.flood(layout, slot, |_, visited| metric == Metric::Steps && visited == 1);
        &self.reached[1..self.reached_len]
    }

    /// The steps to one of the last [`Floor::destinations`].
    pub(in crate::klotski) fn steps_to(&self, spot: Spot) -> usize {
        usize::from(self.marks[at(spot, 0)]) - 1
    }

    /// The steps that `slide` takes, if the way is open.
    pub(in crate::klotski) fn steps(&mut self, layout: &Layout, slide: Slide) -> Option<usize> {
        self.flood(layout, slide.slot(), |floor, _| floor.marks[at(slide.to, 0)] != 0);
        usize::from(self.marks[at(slide.to, 0)]).checked_sub(1)
    }

    /// Makes a slide, which must be legal, and returns its path.
    pub(in crate::klotski) fn play(&mut self, layout: &Layout, slide: Slide) -> Vec<Direction> {
        let mut path = vec![Direction::Up; self.steps(layout, slide).expect("the slide is legal")];
        let mut spot = slide.to;
        for (steps, step) in path.iter_mut().enumerate().rev() {
            let before = |way: Direction| spot.wrapping_sub(layout.steps[way as usize]);
            let arrives =
                |&way: &Direction| usize::from(self.marks[at(before(way), 0)]) == steps + 1;
            *step =
                Direction::ALL.into_iter().find(arrives).expect("the flood came from somewhere");
            spot = before(*step);
        }
        self.put(layout, slide.slot(), slide.to);
        path
    }

    /// Makes legal `slides`, and returns them as moves. Slides of one piece in a row become one.
    pub(in crate::klotski) fn play_all(&mut self, layout: &Layout, slides: &[Slide]) -> Vec<Move> {
        let runs = slides.chunk_by(|a, b| a.slot == b.slot).filter_map(<[Slide]>::last);
        runs.map(|&run| Move {
            piece: layout.slots[run.slot()].piece,
            path: self.play(layout, run),
        })
        .collect()
    }

    fn toggle(&mut self, layout: &Layout, slot: usize) {
        let spot = self.spots[slot];
        layout.kind(slot).cells.iter().for_each(|&offset| self.cells[at(spot, offset)] ^= PIECE);
    }

    /// Spreads out from the spot of a piece until `is_done`, which is told how many spots it has
    /// stepped from.
    #[inline(always)]
    fn flood(&mut self, layout: &Layout, index: usize, is_done: impl Fn(&Self, usize) -> bool) {
        for &spot in &self.reached[..self.reached_len] {
            self.marks[at(spot, 0)] = 0;
        }
        let (slot, start) = (&layout.slots[index], self.spots[index]);
        self.reached[0] = start;
        self.marks[at(start, 0)] = 1;
        self.toggle(layout, index);
        let (mut visited, mut len) = (0, 1);
        while visited < len && !is_done(self, visited) {
            let spot = self.reached[visited % CELLS];
            let mark = self.marks[at(spot, 0)] + 1;
            visited += 1;
            let ahead: [u8; 4] = if slot.has_long_front {
                let fronts = &layout.kinds[slot.kind].fronts;
                array::from_fn(|way| {
                    fronts[way]
                        .iter()
                        .fold(0, |cells, &offset| cells | self.cells[at(spot, offset)])
                })
            } else {
                slot.probes.map(|[a, b]| self.cells[at(spot, a)] | self.cells[at(spot, b)])
            };
            for (cells, step) in ahead.into_iter().zip(layout.steps) {
                let next = at(spot, step);
                let is_new = (cells & slot.stopped_by == 0) & (self.marks[next] == 0);
                self.marks[next] |= mark * u16::from(is_new);
                self.reached[len % CELLS] = next as Spot;
                len += usize::from(is_new);
            }
        }
        self.reached_len = len;
        self.toggle(layout, index);
    }
}

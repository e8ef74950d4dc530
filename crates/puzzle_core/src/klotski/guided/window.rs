//! Comparing a position with many positions of a line at once.

use std::array;

use super::Task;
use crate::klotski::shaped::{Slide, Spot};

/// The positions of the line that are compared with.
pub(super) const WINDOW: usize = 64;

/// One value for each position in the window, at its index in the line modulo [`WINDOW`].
pub(super) type Lanes = [u8; WINDOW];

/// The next positions of a line.
pub(super) struct Window<'a> {
    task: &'a Task<'a>,
    slides: &'a [Slide],
    /// The hash of every position of the line.
    pub hashes: Vec<u64>,
    /// For each placement, 1 in the lanes of the positions that have it.
    has: Vec<Lanes>,
    /// How far along the line each lane is, beyond the first.
    pub leads: Lanes,
    /// The index and the spots of the first and of the last position.
    ends: [(usize, Vec<Spot>); 2],
}

impl<'a> Window<'a> {
    pub(super) fn new(task: &'a Task, slides: &'a [Slide]) -> Self {
        let (mut spots, mut hashes) = (task.start.clone(), vec![task.hash(&task.start)]);
        for (index, &slide) in slides.iter().enumerate() {
            hashes.push(hashes[index] ^ task.hash_change(&spots, slide));
            spots[slide.slot()] = slide.to;
        }
        let ends = [(0, task.start.clone()), (0, task.start.clone())];
        let mut window = Self {
            task,
            slides,
            hashes,
            has: vec![[0; WINDOW]; task.placements()],
            leads: [0; WINDOW],
            ends,
        };
        window.mark(1, 1);
        window.advance_to(0);
        window
    }

    /// The index in the line of the first position.
    pub(super) fn first(&self) -> usize {
        self.ends[0].0
    }

    /// The rest of the line from `spots`, which is the first position but for like pieces having
    /// changed places.
    pub(super) fn rest(&self, spots: &[Spot]) -> impl Iterator<Item = Slide> {
        let (first, own) = &self.ends[0];
        self.slides[*first..].iter().map(move |slide| {
            let slot = spots.iter().position(|&spot| spot == own[slide.slot()]);
            Slide::new(slot.expect("the positions are the same"), slide.to)
        })
    }

    pub(super) fn advance_to(&mut self, first: usize) {
        while self.ends[0].0 < first {
            self.mark(0, 0);
            self.step(0);
        }
        while self.ends[1].0 < self.slides.len().min(first + WINDOW - 1) {
            self.step(1);
            self.mark(1, 1);
        }
        self.leads = array::from_fn(|lane| (lane.wrapping_sub(first) % WINDOW) as u8);
    }

    fn step(&mut self, end: usize) {
        let (index, spots) = &mut self.ends[end];
        spots[self.slides[*index].slot()] = self.slides[*index].to;
        *index += 1;
    }

    fn mark(&mut self, end: usize, value: u8) {
        let (index, spots) = &self.ends[end];
        for (slot, &spot) in spots.iter().enumerate() {
            self.has[self.task.placement(slot, spot)][index % WINDOW] = value;
        }
    }

    pub(super) fn has(&self, slot: usize, spot: Spot) -> &Lanes {
        &self.has[self.task.placement(slot, spot)]
    }

    /// How many pieces of `spots` each position lacks. A lane past the end of the line lacks all.
    pub(super) fn misplaced(&self, spots: &[Spot]) -> Lanes {
        let mut misplaced = [spots.len() as u8; WINDOW];
        for (slot, &spot) in spots.iter().enumerate() {
            misplaced
                .iter_mut()
                .zip(self.has(slot, spot))
                .for_each(|(misplaced, has)| *misplaced -= has);
        }
        misplaced
    }
}

//! Comparing a position with many positions of a line at once.

use std::array;

use super::Task;
use super::weights::BeamWeights;
use crate::cpu::each;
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
    /// For each slot, what its piece counts for.
    weights: Vec<u8>,
    /// For each placement, that weight in the lanes of the positions that have it.
    has: Vec<Lanes>,
    /// The greatest value in the lanes that are past the end of the line, and 0 in the others.
    past: Lanes,
    /// How far along the line each lane is, beyond the first.
    pub leads: Lanes,
    /// The index and the spots of the first and of the last position.
    ends: [(usize, Vec<Spot>); 2],
}

impl<'a> Window<'a> {
    /// The start has the hash `root`.
    pub(super) fn new(
        task: &'a Task,
        slides: &'a [Slide],
        root: u64,
        weights: BeamWeights,
    ) -> Self {
        let (mut spots, mut hashes) = (task.start.clone(), vec![root]);
        for (index, &slide) in slides.iter().enumerate() {
            hashes.push(hashes[index] ^ task.hash_change(&spots, slide));
            spots[slide.slot()] = slide.to;
        }
        let ends = [(0, task.start.clone()), (0, task.start.clone())];
        let weight = |slot| weights.of_piece(task.layout.kind(slot).cells.len());
        let mut window = Self {
            task,
            slides,
            hashes,
            weights: (0..spots.len()).map(weight).collect(),
            has: vec![[0; WINDOW]; task.placements()],
            past: [0; WINDOW],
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
        self.past = self
            .leads
            .map(|lead| u8::MAX * u8::from(first + usize::from(lead) > self.slides.len()));
    }

    fn step(&mut self, end: usize) {
        let (index, spots) = &mut self.ends[end];
        spots[self.slides[*index].slot()] = self.slides[*index].to;
        *index += 1;
    }

    fn mark(&mut self, end: usize, value: u8) {
        let (index, spots) = &self.ends[end];
        for (slot, &spot) in spots.iter().enumerate() {
            self.has[self.task.placement(slot, spot)][index % WINDOW] = value * self.weights[slot];
        }
    }

    #[inline(always)]
    pub(super) fn has(&self, slot: usize, spot: Spot) -> &Lanes {
        &self.has[self.task.placement(slot, spot)]
    }

    /// Whether every position has the placement that `has` is of.
    #[inline(always)]
    pub(super) fn always(&self, has: &Lanes) -> bool {
        has.iter().zip(&self.past).fold(true, |always, (has, past)| always & (has | past != 0))
    }

    /// The weight of the pieces of `spots` that each position lacks, as far as a lane can count.
    #[inline(always)]
    pub(super) fn misplaced(&self, spots: &[Spot]) -> Lanes {
        let mut misplaced = self.past;
        for (slot, (&spot, weight)) in spots.iter().zip(&self.weights).enumerate() {
            let has = self.has(slot, spot);
            misplaced = each(|lane| misplaced[lane].saturating_add(weight - has[lane]));
        }
        misplaced
    }
}

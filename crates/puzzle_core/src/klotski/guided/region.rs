//! The positions of one stage, and how they are judged.

use std::cmp::Reverse;

use super::Task;
use super::frontier::{Frontier, doublings};
use super::guide::{Guide, Stage};
use super::pressure::{FULL, Pressure};
use super::tree::Spent;
use crate::klotski::shaped::{CELLS, Slide, Spot};

/// Numbers for placements, in the order in which a search meets them. It meets few of all there are.
pub(super) struct Numbering {
    numbers: Vec<u32>,
    count: u32,
}

impl Numbering {
    pub(super) fn new(task: &Task) -> Self {
        Self { numbers: vec![0; task.placements()], count: 0 }
    }

    fn of(&mut self, placement: usize) -> usize {
        if self.numbers[placement] == 0 {
            self.count += 1;
            self.numbers[placement] = self.count;
        }
        self.numbers[placement] as usize - 1
    }
}

/// What a region knows about a kind of piece on a spot.
#[derive(Clone, Copy, Default)]
pub(super) struct Placement {
    /// The pressure on its cells, and what counts beyond that because it is bulky.
    pub pressure: i32,
    pub burden: i32,
    /// How many of the region's positions have it, if it is bulky.
    pub visits: u32,
    /// The queue of the steps that lead to it, or 0 while nothing is known.
    pub queue: u32,
}

pub(super) struct Region {
    pub stage: Stage,
    /// Gaps are wanted for the next steps, and bulky pieces are unwanted all along the route.
    pub near: Pressure,
    far: Pressure,
    /// The cells that a piece without a goal might cover, the most wanted first.
    pub cells: Vec<Spot>,
    /// How many of those the next step enters.
    pub front: usize,
    placements: Vec<Placement>,
    pub positions: u32,
}

impl Region {
    /// The most memory that a new one takes.
    pub(super) const BYTES: usize = 3 * size_of::<[u16; CELLS]>();

    pub(super) fn new(guide: &Guide, stage: Stage) -> Self {
        let [near, far] = guide.pressures(stage);
        let mut cells = guide.task.layout.crowded.clone();
        cells.sort_unstable_by_key(|&cell| Reverse(near.at(cell)));
        let front = cells.partition_point(|&cell| i32::from(near.at(cell)) == FULL);
        Self { stage, near, far, cells, front, placements: Vec::new(), positions: 0 }
    }

    /// The placement that `slide` ends in.
    #[inline(always)]
    pub(super) fn placement(
        &mut self,
        slide: Slide,
        guide: &Guide,
        numbering: &mut Numbering,
        frontier: &mut Frontier,
    ) -> Result<&mut Placement, Spent> {
        let number = numbering.of(guide.task.placement(slide.slot(), slide.to));
        if self.placements.get(number).is_none_or(|placement| placement.queue == 0) {
            self.meet(number, slide, guide, frontier)?;
        }
        Ok(&mut self.placements[number])
    }

    #[cold]
    fn meet(
        &mut self,
        number: usize,
        slide: Slide,
        guide: &Guide,
        frontier: &mut Frontier,
    ) -> Result<(), Spent> {
        if number >= self.placements.len() {
            let more = (number + 1).next_multiple_of(256) - self.placements.len();
            frontier.spend(more * size_of::<Placement>())?;
            self.placements.reserve_exact(more);
            self.placements.resize(self.placements.len() + more, Placement::default());
        }
        let (layout, weights) = (guide.task.layout, guide.weights);
        let cells = layout.kind(slide.slot()).cells.len();
        let bulk =
            if cells < weights.bulky_from { 0 } else { weights.bulk * (cells.min(8) as i32 - 1) };
        let is_in_front = |&cell: &usize| self.cells[..self.front].contains(&(cell as Spot));
        let in_front = layout.kind(slide.slot()).cells_at(slide.to).filter(is_in_front).count();
        self.placements[number] = Placement {
            pressure: self.near.on(layout, slide) + weights.blocking * in_front as i32,
            burden: self.far.on(layout, slide) / 16 * bulk,
            visits: 0,
            queue: frontier.add_queue()?,
        };
        Ok(())
    }
}

impl Placement {
    /// What a bulky piece here adds to a score: less the more seldom it has been here.
    pub(super) fn score(&self, positions: u32, curiosity: i32) -> i32 {
        self.burden - curiosity * (doublings(positions) - doublings(self.visits))
    }
}

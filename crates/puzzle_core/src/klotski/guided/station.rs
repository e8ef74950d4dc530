//! The positions of a tide whose goal pieces stand alike, and how they are judged.

use std::array;
use std::iter::Sum;
use std::ops::{Add, Sub};

use super::Task;
use super::guide::{Guide, Stage};
use super::pressure::Pressure;
use super::weights::{VIEWS, View};
use crate::klotski::shaped::{CELLS, Slide, Spot, at};

/// What a piece adds to a position's score, and to its hash in each view.
#[derive(Clone, Copy, Default)]
pub(super) struct Look {
    pub score: i32,
    pub hashes: [u32; VIEWS],
}

impl Add for Look {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        let hashes = array::from_fn(|view| self.hashes[view].wrapping_add(other.hashes[view]));
        Self { score: self.score.wrapping_add(other.score), hashes }
    }
}

impl Sub for Look {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        let hashes = array::from_fn(|view| self.hashes[view].wrapping_sub(other.hashes[view]));
        Self { score: self.score.wrapping_sub(other.score), hashes }
    }
}

impl Sum for Look {
    fn sum<I: Iterator<Item = Self>>(looks: I) -> Self {
        looks.fold(Self::default(), Self::add)
    }
}

/// A position, and the move that made it from one of the layer before.
#[derive(Clone, Copy, Default)]
pub(super) struct Child {
    pub look: Look,
    pub hash: u64,
    pub parent: u32,
    pub slide: Slide,
}

pub(super) struct Station {
    pub steps_left: u32,
    /// Those that may join the next layer.
    pub children: Vec<Child>,
    /// The positions that it has kept so far, in whole widths.
    pub layers_had: f64,
    near: Pressure,
    far: Pressure,
    /// For each cell, a bit for each view that reaches it.
    sight: Box<[u8; CELLS]>,
    least_cells: [usize; VIEWS],
    /// For each placement. A score is odd, or 0 until it is first needed.
    looks: Vec<Look>,
}

impl Station {
    pub(super) fn bytes(task: &Task) -> usize {
        5 * CELLS + task.placements() * size_of::<Look>()
    }

    pub(super) fn new(guide: &Guide, stage: Stage, views: &[View; VIEWS]) -> Self {
        let (layout, [near, far]) = (guide.task.layout, guide.pressures(stage));
        let mut sight = Box::new([0; CELLS]);
        for (index, view) in views.iter().enumerate() {
            let route = guide.route(stage).take(view.steps + 1);
            let mut edge: Vec<_> =
                route.flat_map(|it| layout.kind(it.slot()).cells_at(it.to)).collect();
            for _ in 0..=view.reach {
                edge.retain(|&cell| {
                    let is_new = layout.is_open(cell as Spot) && sight[cell] >> index & 1 == 0;
                    sight[cell] |= u8::from(is_new) << index;
                    is_new
                });
                edge = edge
                    .iter()
                    .flat_map(|&cell| layout.steps.map(|it| at(cell as Spot, it)))
                    .collect();
            }
        }
        let (looks, least_cells) =
            (vec![Look::default(); guide.task.placements()], views.map(|it| it.least_cells));
        let (steps_left, children) = (stage.steps_left, Vec::new());
        Self { steps_left, children, layers_had: 0.0, near, far, sight, least_cells, looks }
    }

    /// Takes out all the children, and gives the `count` that rank lowest, still in their order.
    pub(super) fn take_best(
        &mut self,
        count: usize,
        rank: impl FnMut(&Child) -> i32,
    ) -> impl Iterator<Item = Child> {
        let children = std::mem::take(&mut self.children);
        let ranks: Vec<_> = children.iter().map(rank).collect();
        let cutoff = *ranks.clone().select_nth_unstable(count.saturating_sub(1)).1;
        children
            .into_iter()
            .zip(ranks)
            .filter(move |&(_, rank)| rank <= cutoff)
            .take(count)
            .map(|(child, _)| child)
    }

    /// The look of the piece in `slot`, or a like one, at `placement`.
    #[inline(always)]
    pub(super) fn look(&mut self, guide: &Guide, slot: usize, placement: usize) -> Look {
        if self.looks[placement].score == 0 {
            self.looks[placement] =
                self.judge(guide, Slide::new(slot, guide.task.spot_at(slot, placement)));
        }
        self.looks[placement]
    }

    #[cold]
    fn judge(&self, guide: &Guide, slide: Slide) -> Look {
        let (layout, kind) = (guide.task.layout, guide.task.layout.kind(slide.slot()));
        let hash = guide.task.hash_of(slide.slot(), slide.to);
        let sight = kind.cells_at(slide.to).fold(0, |sight, cell| sight | self.sight[cell]);
        let is_seen = |view: usize| {
            kind.goal.is_some()
                || (sight >> view & 1 == 1 && kind.cells.len() >= self.least_cells[view])
        };
        let hashes =
            array::from_fn(|view| if is_seen(view) { (hash >> (16 * view)) as u32 } else { 0 });
        let bulk = guide.weights.bulk * (kind.cells.len().min(8) as i32 - 1);
        // A little of the hash parts positions that would tie.
        let score = self.near.on(layout, slide)
            + self.far.on(layout, slide) / 16 * bulk
            + (hash >> 58) as i32;
        Look { score: if kind.goal.is_some() { 1 } else { score | 1 }, hashes }
    }
}

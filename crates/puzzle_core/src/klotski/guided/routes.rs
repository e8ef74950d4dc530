//! The way that a goal piece means to go.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::klotski::shaped::{CELLS, Kind, Layout, Spot};

/// A cheapest route from every spot of one goal piece to its goal, past walls alone.
pub(super) struct Routes<'a> {
    kind: &'a Kind,
    /// By the index of a spot: the steps on its route, and the index of the next spot.
    routes: Vec<(u16, u16)>,
}

impl<'a> Routes<'a> {
    /// A step costs one, and the `tolls` of the cells that it ends on.
    pub(super) fn new(layout: &'a Layout, slot: usize, tolls: &[u16; CELLS]) -> Self {
        let kind = layout.kind(slot);
        let mut routes = vec![None; kind.spots.len()];
        let goal = kind.goal.and_then(|goal| kind.index_of(goal));
        let mut open: BinaryHeap<_> =
            goal.map(|goal| Reverse((0, 0, goal as u16, goal as u16))).into_iter().collect();
        while let Some(Reverse((cost, steps, index, next))) = open.pop() {
            let (route @ None, spot) =
                (&mut routes[usize::from(index)], kind.spots[usize::from(index)])
            else {
                continue;
            };
            *route = Some((steps, next));
            let cost =
                cost + 1 + kind.cells_at(spot).map(|cell| u32::from(tolls[cell])).sum::<u32>();
            let beside =
                layout.steps.iter().filter_map(|&step| kind.index_of(spot.wrapping_add(step)));
            open.extend(
                beside
                    .filter(|&before| routes[before].is_none())
                    .map(|before| Reverse((cost, steps + 1, before as u16, index))),
            );
        }
        Self { kind, routes: routes.into_iter().map(Option::unwrap_or_default).collect() }
    }

    /// The steps on the route from `spot`.
    pub(super) fn steps(&self, spot: Spot) -> u32 {
        self.kind.index_of(spot).map_or(0, |index| self.routes[index].0.into())
    }

    /// The spots on the route from `spot`, after that one.
    pub(super) fn from(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        let next = |&index: &usize| Some(self.routes[index].1.into());
        let indices = std::iter::successors(self.kind.index_of(spot), next);
        indices.skip(1).take(self.steps(spot) as usize).map(|index| self.kind.spots[index])
    }
}

//! The way that a goal piece means to go, and how much each cell is wanted for it.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use crate::klotski::shaped::{CELLS, Kind, Layout, Spot};

/// The pressure on a cell that the goal piece needs next.
pub(super) const FULL: u32 = 1 << 12;

/// A cheapest route from every spot of one goal piece to its goal, past walls alone.
pub(super) struct Routes<'a> {
    layout: &'a Layout,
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
        Self { layout, kind, routes: routes.into_iter().map(Option::unwrap_or_default).collect() }
    }

    /// The steps on the route from `spot`.
    pub(super) fn steps(&self, spot: Spot) -> u32 {
        self.kind.index_of(spot).map_or(0, |index| self.routes[index].0.into())
    }

    /// How much each cell should be empty while the piece is at `spot`. Of every 16 parts, `along`
    /// are left a step further on the route and `aside` a cell further off it, which draws gaps in.
    pub(super) fn pressure(&self, spot: Spot, along: u32, aside: u32) -> Box<[u16; CELLS]> {
        let mut pressure = Box::new([0; CELLS]);
        // Nothing spreads through the piece itself: a gap has to go round it.
        self.kind.cells_at(spot).for_each(|cell| pressure[cell] = u16::MAX);
        let mut open = VecDeque::new();
        let (mut index, mut level) = (self.kind.index_of(spot).unwrap_or(0), FULL);
        for _ in 0..self.steps(spot) {
            index = self.routes[index].1.into();
            for cell in self.kind.cells_at(self.kind.spots[index]) {
                if pressure[cell] == 0 {
                    pressure[cell] = level as u16;
                    open.push_back(cell);
                }
            }
            level = (level * along / 16).max(1);
        }
        while let Some(cell) = open.pop_front() {
            let level = (u32::from(pressure[cell]) * aside / 16) as u16;
            for next in self.layout.steps.map(|step| (cell as Spot).wrapping_add(step)) {
                if self.layout.is_open(next) && pressure[usize::from(next)] < level {
                    pressure[usize::from(next)] = level;
                    open.push_back(next.into());
                }
            }
        }
        self.kind.cells_at(spot).for_each(|cell| pressure[cell] = 0);
        pressure
    }
}

//! A position in which small pieces are a liquid.
//!
//! Singles that share an open area can take up any cells of it, so only their number matters. Such
//! an area is a pool, and each single a drop. A solid piece can step into a pool that has gaps enough.
//! Pools are found only when they are asked about, so a step costs little on a large board.

use std::ops::Range;

use super::Task;
use super::pressure::Pressure;
use crate::klotski::shaped::{CELLS, Layout, Slide, Spot, at};

/// What a cell holds, if not the piece in some slot.
const GAP: u8 = 253;
const GATE: u8 = 254;
const WALL: u8 = 255;

struct Pool {
    /// Its part of [`Pools::wet`].
    cells: Range<usize>,
    drops: usize,
    hash: u64,
    is_surveyed: bool,
}

pub(super) struct Pools<'a> {
    layout: &'a Layout,
    spots: Vec<Spot>,
    ground: [u8; CELLS],
    owners: [u8; CELLS],
    /// By what a cell holds, whether it is part of a pool.
    is_wet: [bool; 256],
    /// The pools that have been found, their cells, and for each cell one more than its pool's index.
    pools: Vec<Pool>,
    wet: Vec<Spot>,
    labels: [u16; CELLS],
    /// Room for sorting cells, and for pieces that have been lifted.
    ranked: Vec<u32>,
    lifted: Vec<u8>,
}

impl<'a> Pools<'a> {
    /// The position `start`, in which pieces of up to `melted` cells are liquid unless they have
    /// goals. Only for singles is that exact, and only then can it [`Pools::step`].
    pub(super) fn new(layout: &'a Layout, start: &[Spot], melted: usize) -> Self {
        let ground = std::array::from_fn(|cell| match cell as Spot {
            cell if layout.is_gate(cell) => GATE,
            cell if layout.is_open(cell) => GAP,
            _ => WALL,
        });
        let (mut owners, mut is_wet) = (ground, [false; 256]);
        is_wet[usize::from(GAP)] = true;
        for (slot, &spot) in start.iter().enumerate() {
            layout.kind(slot).cells_at(spot).for_each(|cell| owners[cell] = slot as u8);
            is_wet[slot] = layout.kind(slot).melts(melted);
        }
        let (pools, wet, ranked, lifted) = Default::default();
        let spots = start.to_vec();
        Self { layout, spots, ground, owners, is_wet, pools, wet, labels: [0; _], ranked, lifted }
    }

    pub(super) fn spots(&self) -> &[Spot] {
        &self.spots
    }

    pub(super) fn is_solid(&self, cell: Spot) -> bool {
        !self.is_wet[usize::from(self.owners[at(cell, 0)])]
    }

    pub(super) fn put_all(&mut self, spots: &[Spot]) {
        self.forget_pools();
        let (mut moved, mut len) = ([0; 256], 0_u8);
        for (slot, (here, there)) in self.spots.iter().zip(spots).enumerate() {
            moved[usize::from(len)] = slot as u8;
            len += u8::from(here != there);
        }
        let moved = moved[..len.into()].iter().map(|&slot| usize::from(slot));
        moved.clone().for_each(|slot| self.lift(slot));
        moved.for_each(|slot| self.put(slot, spots[slot]));
    }

    /// Makes a step that is possible. The drops of the pools that it enters go to the cells that are
    /// least `wanted`, which decides how they are shared out if a pool is cut in two.
    ///
    /// Returns the change in a hash that does not depend on where in their pools the drops are.
    pub(super) fn step(&mut self, task: &Task, step: Slide, wanted: impl Fn(Spot) -> u16) -> u64 {
        let (slot, steps) = (step.slot(), self.layout.steps);
        let (from, fronts) = (self.spots[slot], &self.layout.kind(slot).fronts);
        let way = self.layout.way(from, step.to);
        let left = || fronts[way ^ 1].iter().map(|&offset| step.to.wrapping_add(offset));
        self.forget_pools();
        fronts[way].iter().for_each(|&offset| self.find_pool(at(from, offset)));
        let entered = self.pools.len();
        left().for_each(|cell| steps.iter().for_each(|&step| self.find_pool(at(cell, step))));
        let before =
            self.pools.iter().fold(task.hash_of(slot, from), |hash, pool| hash ^ pool.hash);
        self.lifted.clear();
        for pool in &self.pools[..entered] {
            for &cell in &self.wet[pool.cells.clone()] {
                let owner = std::mem::replace(&mut self.owners[at(cell, 0)], GAP);
                self.lifted.extend(Some(owner).filter(|&owner| owner != GAP));
            }
        }
        self.lift(slot);
        self.put(slot, step.to);
        for pool in self.pools[..entered].iter().rev().filter(|pool| pool.drops > 0) {
            let cells = self.wet[pool.cells.clone()].iter();
            let open = cells.filter(|&&cell| self.owners[at(cell, 0)] == GAP);
            for &ranked in lowest(&mut self.ranked, open, pool.drops, &wanted) {
                let drop = self.lifted.pop().expect("every drop was lifted");
                (self.spots[usize::from(drop)], self.owners[at(ranked as Spot, 0)]) =
                    (ranked as Spot, drop);
            }
        }
        self.ranked.clear();
        self.ranked.extend(self.wet.iter().copied().chain(left()).map(u32::from));
        self.forget_pools();
        (0..self.ranked.len()).for_each(|index| self.find_pool(self.ranked[index] as usize));
        self.pools.iter().fold(before ^ task.hash_of(slot, step.to), |hash, pool| hash ^ pool.hash)
    }

    /// Adds to `steps` those that enter the first `most` pools to have a gap among `cells`. Returns
    /// the most `pressure` that the gaps of those pools can take up.
    pub(super) fn survey(
        &mut self,
        cells: &[Spot],
        most: usize,
        pressure: &Pressure,
        steps: &mut Vec<Slide>,
    ) -> u32 {
        let (mut tried, mut relief, mut surveyed) = ([0_u8; 256], 0, 0);
        self.pools.iter_mut().for_each(|pool| pool.is_surveyed = false);
        tried[GAP.into()..].fill(u8::MAX);
        for cell in cells.iter().map(|&cell| at(cell, 0)) {
            if self.owners[cell] != GAP {
                continue;
            }
            self.find_pool(cell);
            let pool = &mut self.pools[usize::from(self.labels[cell]) - 1];
            if std::mem::replace(&mut pool.is_surveyed, true) {
                continue;
            }
            let (wet, gaps) = (pool.cells.clone(), pool.cells.len() - pool.drops);
            let ranked = lowest(&mut self.ranked, self.wet[wet.clone()].iter(), gaps, |cell| {
                !pressure.at(cell)
            });
            relief += ranked.iter().map(|ranked| !ranked >> Spot::BITS).sum::<u32>();
            for index in wet {
                for way in 0..4 {
                    let behind = at(self.wet[index], self.layout.steps[way ^ 1]);
                    let slot = usize::from(self.owners[behind]);
                    if !self.is_wet[slot] & (tried[slot] & 1 << way == 0) {
                        tried[slot] |= 1 << way;
                        steps.extend(self.possible_step(slot, way));
                    }
                }
            }
            surveyed += 1;
            if surveyed == most {
                break;
            }
        }
        relief
    }

    /// The step of the solid piece in `slot` in the direction `way`, if the drops can make room.
    pub(super) fn possible_step(&mut self, slot: usize, way: usize) -> Option<Slide> {
        let (kind, spot) = (self.layout.kind(slot), self.spots[slot]);
        let front = kind.fronts[way].iter().map(|&offset| at(spot, offset));
        let is_open = |owner: u8| self.is_wet[usize::from(owner)] | (owner == GATE);
        front.clone().all(|cell| is_open(self.owners[cell])).then_some(())?;
        for cell in front.clone() {
            if self.owners[cell] < GAP {
                self.find_pool(cell);
                let label = self.labels[cell];
                let needed = front.clone().filter(|&other| self.labels[other] == label).count();
                let pool = &self.pools[usize::from(label) - 1];
                (needed + pool.drops <= pool.cells.len()).then_some(())?;
            }
        }
        let to = spot.wrapping_add(self.layout.steps[way]);
        kind.index_of(to).map(|_| Slide::new(slot, to))
    }

    fn lift(&mut self, slot: usize) {
        for cell in self.layout.kind(slot).cells_at(self.spots[slot]) {
            self.owners[cell] = self.ground[cell];
        }
    }

    fn put(&mut self, slot: usize, spot: Spot) {
        self.spots[slot] = spot;
        self.layout.kind(slot).cells_at(spot).for_each(|cell| self.owners[cell] = slot as u8);
    }

    fn forget_pools(&mut self) {
        self.wet.drain(..).for_each(|cell| self.labels[at(cell, 0)] = 0);
        self.pools.clear();
    }

    /// Adds the pool of the cell `seed`, if it has one that has not been found.
    #[inline(always)]
    fn find_pool(&mut self, seed: usize) {
        if self.is_unlabelled(seed % CELLS) {
            self.add_pool(seed as Spot);
        }
    }

    #[inline(always)]
    fn is_unlabelled(&self, cell: usize) -> bool {
        self.is_wet[usize::from(self.owners[cell])] & (self.labels[cell] == 0)
    }

    fn add_pool(&mut self, seed: Spot) {
        let (first, label) = (self.wet.len(), self.pools.len() as u16 + 1);
        let (mut drops, mut next, mut least) = (0, first, seed);
        self.labels[at(seed, 0)] = label;
        self.wet.push(seed);
        while let Some(&cell) = self.wet.get(next) {
            (next, least) = (next + 1, least.min(cell));
            drops += usize::from(self.owners[at(cell, 0)] != GAP);
            for step in self.layout.steps {
                if self.is_unlabelled(at(cell, step)) {
                    self.labels[at(cell, step)] = label;
                    self.wet.push(cell.wrapping_add(step));
                }
            }
        }
        let mixed = (u64::from(least) << 16 | drops as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let hash = (mixed ^ mixed >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9) * u64::from(drops > 0);
        self.pools.push(Pool { cells: first..next, drops, hash, is_surveyed: false });
    }
}

/// The `count` of `cells` that rank lowest, each with its rank in the upper half.
fn lowest<'a, 'b>(
    ranked: &'a mut Vec<u32>,
    cells: impl Iterator<Item = &'b Spot>,
    count: usize,
    rank: impl Fn(Spot) -> u16,
) -> &'a [u32] {
    ranked.clear();
    ranked.extend(cells.map(|&cell| u32::from(rank(cell)) << Spot::BITS | u32::from(cell)));
    if count < ranked.len() {
        ranked.select_nth_unstable(count - 1);
    }
    &ranked[..count]
}

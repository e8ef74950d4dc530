//! Settling a small position for good, by depth-first branch and bound.

use std::time::{Duration, Instant};

use super::column::Column;
use super::goal::{Goal, Line};
use super::groups::{Groups, Spot};
use super::position::Position;
use super::width::Stop;

/// No search of longer lines could finish, and this keeps the stack small.
const MAX_DEPTH: usize = 128;
/// About how long a position takes, for sizing the table.
const TIME_PER_POSITION: Duration = Duration::from_nanos(300);

/// A proof under way. Its table outlasts each spell of work, so the next goes on where that ended.
pub struct Proof<'a, C> {
    root: &'a Position<C>,
    goal: Goal,
    bounds: Bounds<C>,
}

impl<'a, C: Column> Proof<'a, C> {
    /// A proof that may get up to `time` in all.
    pub fn new(root: &'a Position<C>, goal: Goal, time: Duration, memory_bytes: usize) -> Self {
        let positions = time.div_duration_f64(TIME_PER_POSITION) as usize;
        Self { root, goal, bounds: Bounds::new(root.width, positions, memory_bytes) }
    }

    /// Improves `best` for up to `time`, and says whether it is now shown that no line beats it.
    pub fn resume(&mut self, best: &mut Line, time: Duration, stop: &Stop) -> bool {
        let (goal, bounds, started) = (self.goal, &mut self.bounds, Instant::now());
        let mut spell =
            Spell { goal, bounds, best, spots: Vec::new(), visits: 0, started, time, stop };
        spell.explore(self.root, 0).is_some()
    }
}

struct Spell<'a, C> {
    goal: Goal,
    bounds: &'a mut Bounds<C>,
    best: &'a mut Line,
    /// The moves from the root to the present position.
    spots: Vec<Spot>,
    visits: u64,
    started: Instant,
    time: Duration,
    stop: &'a Stop,
}

impl<C: Column> Spell<'_, C> {
    /// The most that can still be gained from `position`, or a figure above that which is still too
    /// little to beat the best line. `None` once the time is up.
    fn explore(&mut self, position: &Position<C>, gain: u32) -> Option<u32> {
        let ceiling = self.goal.ceiling(position);
        if gain + ceiling <= self.best.gain {
            return Some(ceiling);
        }
        let slot = self.bounds.slot(position);
        if let Some(bound) =
            self.bounds.get(slot, position).filter(|bound| gain + bound <= self.best.gain)
        {
            return Some(bound);
        }
        self.visits += 1;
        if self.spots.len() > MAX_DEPTH || self.visits.is_multiple_of(64) && self.is_out_of_time() {
            return None;
        }
        let mut most = None;
        for group in Groups::of(position).take_while(|_| position.moves_left > 0) {
            let (mut child, points) = (position.clone(), self.goal.points(group.size));
            child.pop(&group, self.goal.collapse);
            self.spots.push(group.spot);
            most = most.max(Some(points + self.explore(&child, gain + points)?));
            self.spots.pop();
        }
        let bound = most.unwrap_or_else(|| self.goal.bonus(position.tiles()));
        if most.is_none() && gain + bound > self.best.gain {
            *self.best =
                Line { spots: self.spots.clone(), gain: gain + bound, remaining: position.tiles() };
        }
        self.bounds.set(slot, position, bound);
        Some(bound)
    }

    fn is_out_of_time(&self) -> bool {
        self.started.elapsed() >= self.time || self.stop.is_due()
    }
}

/// Upper bounds on what positions can still gain. A newcomer takes over its slot, and whole boards
/// are compared, so the table may forget but never misleads.
struct Bounds<C> {
    stride: usize,
    columns: Vec<C>,
    /// The moves left, and one more than the bound, so that a slot of zeros is unused.
    rest: Vec<(u16, u32)>,
}

impl<C: Column> Bounds<C> {
    fn new(width: usize, positions: usize, memory_bytes: usize) -> Self {
        let slot_bytes = width * size_of::<C>() + size_of::<(u16, u32)>();
        let slots = positions.min(memory_bytes / slot_bytes).max(1);
        Self { stride: width, columns: vec![C::NONE; slots * width], rest: vec![(0, 0); slots] }
    }

    fn slot(&self, position: &Position<C>) -> usize {
        ((u128::from(position.key().hash(0)) * self.rest.len() as u128) >> 64) as usize
    }

    fn get(&self, slot: usize, position: &Position<C>) -> Option<u32> {
        let (moves_left, bound) = self.rest[slot];
        let columns = &self.columns[slot * self.stride..][..self.stride];
        let same = moves_left == position.moves_left && *columns == position.columns[..self.stride];
        bound.checked_sub(1).filter(|_| same)
    }

    fn set(&mut self, slot: usize, position: &Position<C>, bound: u32) {
        self.rest[slot] = (position.moves_left, bound + 1);
        self.columns[slot * self.stride..][..self.stride]
            .copy_from_slice(&position.columns[..self.stride]);
    }
}

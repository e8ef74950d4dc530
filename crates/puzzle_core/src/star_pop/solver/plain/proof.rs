//! Settling a small position for good, by depth-first branch and bound.

use super::column::Column;
use super::goal::{Goal, Line};
use super::groups::{Groups, Spot};
use super::position::Position;
use super::stop::Stop;

/// No search of longer lines could finish, and this keeps the stack small.
const MAX_DEPTH: usize = 128;
/// The slots of the first table, and how much larger each is than the last.
const FIRST_SLOTS: usize = 1 << 12;
const GROWTH: usize = 16;

/// A proof under way. Its table outlasts each spell of work, so the next goes on where that ended.
pub struct Proof<'a, C> {
    root: &'a Position<C>,
    goal: Goal,
    bounds: Bounds<C>,
    most_slots: usize,
    /// The positions visited so far.
    pub visits: u64,
}

impl<'a, C: Column> Proof<'a, C> {
    pub fn new(root: &'a Position<C>, goal: Goal, memory_bytes: usize) -> Self {
        let most_slots = (memory_bytes / Bounds::<C>::slot_bytes(root.width)).max(1);
        Self { root, goal, bounds: Bounds::new(root.width, 0), most_slots, visits: 0 }
    }

    /// Improves `best` in up to so many `visits`, and says whether it is now shown that no line
    /// beats it.
    pub fn resume(&mut self, best: &mut Line, visits: u64, stop: &Stop) -> bool {
        let slots = self.bounds.rest.len();
        if slots < self.most_slots && self.visits + visits > slots as u64 {
            let slots = (slots * GROWTH).max(FIRST_SLOTS).min(self.most_slots);
            self.bounds = Bounds::new(self.root.width, 0);
            self.bounds = Bounds::new(self.root.width, slots);
        }
        let (goal, bounds) = (self.goal, &mut self.bounds);
        let mut spell = Spell { goal, bounds, best, spots: Vec::new(), visits_left: visits, stop };
        let proven = spell.explore(self.root, 0).is_some();
        self.visits += visits;
        proven
    }
}

struct Spell<'a, C> {
    goal: Goal,
    bounds: &'a mut Bounds<C>,
    best: &'a mut Line,
    /// The moves from the root to the present position.
    spots: Vec<Spot>,
    visits_left: u64,
    stop: &'a Stop,
}

impl<C: Column> Spell<'_, C> {
    /// The most that can still be gained from `position`, or a figure above that which is still too
    /// little to beat the best line. `None` once the spell is over.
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
        self.visits_left = self.visits_left.checked_sub(1)?;
        if self.spots.len() > MAX_DEPTH || self.visits_left.is_multiple_of(64) && self.stop.is_due()
        {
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
    fn slot_bytes(width: usize) -> usize {
        width * size_of::<C>() + size_of::<(u16, u32)>()
    }

    fn new(width: usize, slots: usize) -> Self {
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

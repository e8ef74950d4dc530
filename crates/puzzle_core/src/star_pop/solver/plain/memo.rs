//! Two forgetful tables that spare the beam most of its work.

use super::column::Column;
use super::moves::Move;
use super::position::Position;

/// The best gain with which each recent position was reached.
#[derive(Default)]
pub struct Seen(Vec<(u32, u32)>);

impl Seen {
    /// Forgets everything, and makes room for so many `slots`.
    pub fn reset(&mut self, slots: usize) {
        self.0.clear();
        self.0.resize(slots.next_power_of_two(), (0, 0));
    }

    /// Records the position, unless it has been reached with as much before.
    #[inline(always)]
    pub fn improves(&mut self, key: u64, gain: u32) -> bool {
        let index = key as usize & (self.0.len() - 1);
        let (slot, tag) = (&mut self.0[index], (key >> 32) as u32 | 1);
        let improves = slot.0 != tag || slot.1 < gain;
        if improves {
            *slot = (tag, gain);
        }
        improves
    }
}

/// How much each recent move changed a position's promise.
///
/// Positions in a beam are much alike, and a move does about the same to all that share its
/// columns. So most moves can be ranked without building their result.
pub struct Hunches {
    slots: Vec<Hunch>,
    uses: u16,
}

#[derive(Clone, Copy, Default)]
pub struct Hunch {
    tag: u16,
    /// The times that it may still be recalled before it is checked again.
    uses: u16,
    pub change: f32,
    /// What the move adds to [`Position::key`], or 0 if that depends on other columns.
    pub key_change: u64,
}

impl Hunches {
    /// `slots` is a power of two, and a hunch is good for so many `uses`.
    pub fn new(slots: usize, uses: u16) -> Self {
        Self { slots: vec![Hunch::default(); slots], uses }
    }

    /// What, of the whole position, makes a difference to every move.
    #[inline(always)]
    pub fn context<C: Column>(position: &Position<C>) -> u32 {
        ((position.commonest() as u64) << 8 | u64::from(position.moves_left.min(8))).hash(1) as u32
    }

    /// Never 0.
    #[inline(always)]
    pub fn key(action: Move, context: u32) -> u32 {
        (action.hash ^ context) | 1 << 31
    }

    #[inline(always)]
    fn slot(&mut self, key: u32) -> (&mut Hunch, u16) {
        let index = key as usize & (self.slots.len() - 1);
        (&mut self.slots[index], (key >> 15) as u16)
    }

    #[inline(always)]
    pub fn recall(&mut self, key: u32) -> Option<Hunch> {
        let (hunch, tag) = self.slot(key);
        let known = (hunch.tag == tag) & (hunch.uses > 0);
        hunch.uses -= u16::from(known);
        known.then_some(*hunch)
    }

    #[inline(always)]
    pub fn learn(&mut self, key: u32, change: f32, key_change: u64) {
        let uses = self.uses;
        let (hunch, tag) = self.slot(key);
        *hunch = Hunch { tag, uses, change, key_change };
    }

    /// Corrects a hunch that is still held.
    #[inline(always)]
    pub fn revise(&mut self, key: u32, change: f32) {
        let (hunch, tag) = self.slot(key);
        if hunch.tag == tag {
            hunch.change = change;
        }
    }
}

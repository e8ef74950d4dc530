//! Two forgetful tables that spare the beam most of its work.

use super::column::Column;
use super::groups::Group;
use super::position::Position;

/// The best gain with which each recent position was reached.
pub struct Seen(Vec<(u32, u32)>);

impl Seen {
    pub fn new(slots: usize) -> Self {
        Self(vec![(0, 0); slots.next_power_of_two()])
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
/// columns. So most moves can be turned down without building their result.
pub struct Hunches {
    slots: Vec<Hunch>,
    /// The running mean of how far hunches were out.
    error: f32,
}

#[derive(Clone, Copy, Default)]
struct Hunch {
    tag: u16,
    /// The times that it may still turn a move down before it is checked again.
    uses: u16,
    change: f32,
}

impl Hunches {
    const SLOTS: usize = 1 << 13;
    /// The benefit of the doubt that a move gets, in mean errors.
    const MARGIN: f32 = 0.5;
    const USES: u16 = 16;

    pub fn new() -> Self {
        Self { slots: vec![Hunch::default(); Self::SLOTS], error: 0.0 }
    }

    #[inline(always)]
    pub fn key<C: Column>(position: &Position<C>, group: &Group<C>) -> u64 {
        let place =
            (group.size as u64) << 16 | u64::from(group.spot.x) << 8 | u64::from(group.spot.y);
        let columns = &position.columns[group.first..group.last + 1];
        columns.iter().fold(place.hash(0), |key, column| column.hash(key))
    }

    /// Whether the move is very unlikely to change the promise by as much as `needed`.
    #[inline(always)]
    pub fn rules_out(&mut self, key: u64, needed: f32) -> bool {
        let hunch = &mut self.slots[key as usize % Self::SLOTS];
        let hopeless = (hunch.tag == (key >> 48) as u16)
            & (hunch.uses > 0)
            & (hunch.change + Self::MARGIN * self.error < needed);
        hunch.uses -= u16::from(hopeless);
        hopeless
    }

    #[inline(always)]
    pub fn learn(&mut self, key: u64, change: f32) {
        let (hunch, tag) = (&mut self.slots[key as usize % Self::SLOTS], (key >> 48) as u16);
        if hunch.tag == tag {
            self.error += ((change - hunch.change).abs() - self.error) / 256.0;
        }
        *hunch = Hunch { tag, uses: Self::USES, change };
    }
}

//! The moves of the positions that a beam has lately expanded.
//!
//! A move changes few columns, so a position takes over most of its parent's moves, and looks for
//! groups only near the change.

use super::column::{Bits, Column};
use super::groups::{Group, Groups, Spot};
use super::position::Position;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Move {
    pub spot: Spot,
    pub size: u16,
    /// A bit for each of its columns.
    span: u32,
    /// Of the move and its columns.
    pub hash: u32,
}

impl Move {
    #[inline(always)]
    pub fn new<C: Column>(position: &Position<C>, group: &Group<C>) -> Self {
        let Group { spot, size, first, last, .. } = *group;
        let place = (size as u64) << 16 | u64::from(spot.x) << 8 | u64::from(spot.y);
        let columns = position.columns[first..last + 1].iter();
        let hash = columns.fold(place.hash(0), |hash, column| column.hash(hash)) as u32;
        Self { spot, size: size as u16, span: ((2u64 << last) - (1 << first)) as u32, hash }
    }
}

/// The turns at which one position's moves were listed.
pub type Listing = std::ops::Range<u64>;

/// Moves take turns at the slots, so the oldest is the one forgotten.
#[derive(Default)]
pub struct Moves {
    slots: Vec<Move>,
    turn: u64,
}

impl Moves {
    pub fn bytes_per_width(tiles: usize) -> usize {
        2 * tiles * size_of::<Move>()
    }

    /// Makes room for a beam of `width` from a position of so many `tiles`: enough for a few layers.
    pub fn reset(&mut self, width: usize, tiles: usize) {
        let slots = (tiles * (width + 2)).next_power_of_two();
        self.slots.reserve_exact(slots.saturating_sub(self.slots.len()));
        self.slots.resize(slots, Move::default());
    }

    #[inline(always)]
    pub fn get(&self, turn: u64) -> Move {
        self.slots[turn as usize & (self.slots.len() - 1)]
    }

    /// Lists the moves of `position`, with the help of the columns and the listing of any `earlier` one.
    #[inline(always)]
    pub fn list<C: Column>(
        &mut self,
        position: &Position<C>,
        earlier: Option<(&[C], Listing)>,
    ) -> Listing {
        let (first, mask) = (self.turn, self.slots.len() - 1);
        let (mut turn, mut unsettled) = (first, u32::MAX);
        let lasts =
            |listing: &Listing| first - listing.start + position.tiles() as u64 <= mask as u64;
        if let Some((columns, listing)) = earlier.filter(|(_, listing)| lasts(listing)) {
            let pairs = columns.iter().zip(&position.columns).enumerate();
            let changed = pairs.fold(0, |bits, (x, (old, new))| bits | u32::from(old != new) << x);
            unsettled = changed.widened();
            for earlier in listing {
                let kept = self.slots[earlier as usize & mask];
                self.slots[turn as usize & mask] = kept;
                turn += u64::from(kept.span & unsettled == 0);
            }
        }
        for group in Groups::touching(position, unsettled) {
            self.slots[turn as usize & mask] = Move::new(position, &group);
            turn += 1;
        }
        self.turn = turn;
        first..turn
    }
}

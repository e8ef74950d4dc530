//! What a tide has met, in tables that forget and confuse a little, since nothing here is a proof.

use std::mem::replace;
use std::slice;

use super::frontier::doublings;
use super::station::Look;
use super::weights::{VIEWS, View};
use crate::cpu::prefetch;

/// The least slots of each table for each position of the width.
const SLOTS_EACH: usize = 32;

pub(super) struct Memory {
    /// The high halves of hashes, by their low bits.
    seen: Vec<u32>,
    /// How often each hash of a view has been met.
    counts: Vec<u16>,
}

impl Memory {
    pub(super) const BYTES_EACH: usize = 2 * SLOTS_EACH * (size_of::<u32>() + size_of::<u16>());

    pub(super) fn new(width: usize) -> Self {
        let slots = (width * SLOTS_EACH).next_power_of_two();
        Self { seen: vec![0; slots], counts: vec![0; slots] }
    }

    #[inline(always)]
    pub(super) fn expect(&self, hash: u64) {
        prefetch(slice::from_ref(&self.seen[hash as usize & (self.seen.len() - 1)]));
    }

    /// Drops the items that have been met before, with no branch to guess.
    pub(super) fn keep_new<T: Copy>(&mut self, items: &mut Vec<T>, hash: impl Fn(&T) -> u64) {
        let (mask, mut kept) = (self.seen.len() - 1, 0);
        for index in 0..items.len() {
            let (item, hash) = (items[index], hash(&items[index]));
            let check = (hash >> 32) as u32;
            items[kept] = item;
            kept += usize::from(replace(&mut self.seen[hash as usize & mask], check) != check);
        }
        items.truncate(kept);
    }

    /// The penalty for looking like earlier positions. This one counts from now on.
    #[inline(always)]
    pub(super) fn boredom(&mut self, look: Look, views: &[View; VIEWS]) -> i32 {
        let mask = self.counts.len() - 1;
        let penalty = |(hash, view): (&u32, &View)| {
            let count = &mut self.counts[*hash as usize & mask];
            view.boredom * doublings(replace(count, count.saturating_add(1)).into())
        };
        look.hashes.iter().zip(views).map(penalty).sum()
    }
}

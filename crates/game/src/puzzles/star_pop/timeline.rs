//! When each part of a move is shown, in seconds from the move.

use std::collections::HashMap;

use bevy::prelude::*;
use puzzle_core::Cell;
use puzzle_core::star_pop::{Outcome, Tile};

use crate::prelude::*;

/// In cells a second.
pub(super) const ROCKET_SPEED: f32 = 22.0;
pub(super) const RIPPLE_SPEED: f32 = 16.0;
/// From lighting a rocket or a bomb to its going off.
pub(super) const FUSE: f32 = 0.14;
/// In cells a second, each second.
pub(super) const GRAVITY: f32 = 64.0;
pub(super) const BOUNCE: f32 = 0.16;
pub(super) const CLOSE: f32 = 0.17;
/// A tile takes this long to burst.
pub(super) const BURST: f32 = 0.11;
/// A longer chain is hurried.
const LONGEST_CHAIN: f32 = 2.2;
/// The least size of a pop in each tier after the first.
const TIERS: [usize; 5] = [5, 8, 12, 18, 27];
/// From this tier on a pop makes a ripple and earns a word.
pub(super) const PRAISED: usize = 2;

pub(super) struct Timeline {
    /// When each tile that vanishes does.
    pub bursts: HashMap<Cell, f32>,
    /// When each of the outcome's blasts goes off.
    pub blasts: Vec<f32>,
    /// How grand the move is, from 0 to 5.
    pub tier: usize,
    /// The middle of what vanishes.
    pub heart: Vec2,
    pub fall: f32,
    /// When the last tile lands, if any falls.
    pub landing: Option<f32>,
}

impl Timeline {
    pub fn of(outcome: &Outcome) -> Self {
        let cells: Vec<Cell> = outcome.removed.iter().copied().map(|(cell, _)| cell).collect();
        let heart =
            cells.iter().map(|&cell| centre(cell)).sum::<Vec2>() / cells.len().max(1) as f32;
        let tier = TIERS.iter().filter(|&&least| outcome.group_size() >= least).count();
        let (bursts, blasts) = if outcome.blasts.is_empty() {
            // It spreads from the middle, so a larger group takes longer.
            let spread =
                |cell| (cell, (centre(cell).distance(heart) * 0.008 * tier as f32).min(0.3));
            (cells.into_iter().map(spread).collect(), Vec::new())
        } else {
            chain(outcome)
        };
        let pause = if tier >= PRAISED { 0.04 * tier as f32 } else { 0.0 };
        let fall =
            bursts.values().copied().reduce(f32::max).map_or(0.0, |last| last + BURST + pause);
        let drops =
            outcome.travels.iter().map(|travel| travel.landed.row.saturating_sub(travel.from.row));
        let landing =
            drops.max().filter(|&rows| rows > 0).map(|rows| fall + time_to_fall(rows as f32));
        Self { bursts, blasts, tier, heart, fall, landing }
    }

    /// When the columns begin to close up.
    pub fn close(&self) -> f32 {
        self.landing.map_or(self.fall, |landing| landing + 0.04)
    }

    /// When everything has come to rest.
    pub fn end(&self) -> f32 {
        self.close() + CLOSE
    }

    /// How many cells the ripple of a great pop spreads.
    pub fn ripple(&self) -> Option<f32> {
        (self.tier >= PRAISED && self.blasts.is_empty()).then_some(1.0 + 1.3 * self.tier as f32)
    }
}

pub(super) fn time_to_fall(rows: f32) -> f32 {
    (2.0 * rows / GRAVITY).sqrt()
}

/// Each blast is lit when the one before it gets there.
fn chain(outcome: &Outcome) -> (HashMap<Cell, f32>, Vec<f32>) {
    let (mut bursts, mut blasts) = (HashMap::new(), Vec::new());
    for blast in &outcome.blasts {
        let start = bursts.get(&blast.cell).unwrap_or(&0.0) + FUSE;
        let speed = if blast.tile == Tile::Bomb { RIPPLE_SPEED } else { ROCKET_SPEED };
        let reached = |&cell| (cell, start + centre(cell).distance(centre(blast.cell)) / speed);
        bursts.extend(blast.hits.iter().map(reached).chain([(blast.cell, start)]));
        blasts.push(start);
    }
    let haste = (bursts.values().copied().fold(0.0, f32::max) / LONGEST_CHAIN).max(1.0);
    bursts.values_mut().chain(&mut blasts).for_each(|time| *time /= haste);
    (bursts, blasts)
}

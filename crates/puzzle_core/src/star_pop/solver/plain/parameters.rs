//! The ways of searching that suit each way of scoring.
//!
//! The figures were chosen by mean score on dealt boards. It changes little when any one is doubled.

use super::goal::Goal;
use crate::star_pop::Scoring;

/// The most candidates that any parameters keep for each place in the beam.
pub const LARGEST_POOL: usize = 3;

/// A fresh pass takes the first of each list, and a guided pass any.
pub struct Parameters {
    pub faith: &'static [f32],
    pub carefree: &'static [f32],
    /// The sweep of a fresh pass, the pull of a guide and the width of any pass, as multiples of the usual.
    pub first_sweep: f32,
    pub pull: f32,
    pub breadth: f64,
    /// About the most of a line, in percent, that a guided pass keeps.
    pub longest_opening: usize,
    /// One guided pass in so many redoes the whole end of its line, and not chiefly a few columns.
    pub whole_end_every: usize,
    /// The candidates kept for each place in the beam, to give variety something to choose from.
    pub pool: usize,
    /// What a column that no better candidate has is worth, in spreads of promise over the candidates.
    pub variety: f32,
}

impl Parameters {
    pub fn of(goal: Goal) -> &'static Self {
        match goal.scoring {
            // This bonus falls gently with the tiles left, and a wide beam wins most of it late on.
            Some(Scoring::Popstar) => &Self {
                faith: &[1.5, 0.7, 1.0],
                carefree: &[0.75, 0.95, 0.95, 0.6],
                first_sweep: 3.0,
                pull: 0.6,
                breadth: 2.0,
                longest_opening: 75,
                whole_end_every: 12,
                pool: 2,
                variety: 2.7,
            },
            _ => &Self {
                faith: &[2.0, 0.3, 1.0, 1.3],
                carefree: &[0.0, 0.0, -0.3, 0.5],
                first_sweep: 1.0,
                pull: 1.0,
                breadth: 1.0,
                longest_opening: 80,
                whole_end_every: 4,
                pool: LARGEST_POOL,
                variety: 4.0,
            },
        }
    }
}

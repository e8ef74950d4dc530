//! Short exercises without end, picked by a rating.

use serde::{Deserialize, Serialize};

use super::exercise::Exercise;
use crate::{Coached, Seeded};

const FIRST_RATING: u32 = 800;
/// An exercise of grade `n` is rated `BASE + n * GRADE_WIDTH`.
const BASE: u32 = 500;
const GRADE_WIDTH: u32 = 100;
/// The exercises after which a failed one comes back, and comes back again once it is solved.
const INTERVALS: [u32; 2] = [3, 12];

/// A puzzle with exercises of known difficulty.
pub trait Trained: Coached {
    /// The hardest grade. The easiest is 1.
    const GRADES: u32;

    /// The exercise of this grade and seed, which is always the same one.
    fn exercise(grade: u32, seed: u64) -> Option<Exercise<Self>>;
}

/// Names one exercise of a [`Trained`] puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pick {
    /// How hard it is, from 1.
    pub grade: u32,
    /// Which of that grade it is.
    pub seed: u64,
}

impl Pick {
    /// The rating of a player who would solve it half of the time.
    pub fn rating(self) -> u32 {
        self.grade.saturating_mul(GRADE_WIDTH).saturating_add(BASE)
    }
}

/// One player's training in one puzzle: an Elo rating, and the failures that are to come back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Training {
    seed: u64,
    rating: u32,
    attempts: u32,
    solved: u32,
    failures: Vec<Failure>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Failure {
    pick: Pick,
    /// The number of attempts at which it is due.
    due: u32,
    solved_since: usize,
}

impl Training {
    /// A beginner's. `seed` decides which exercises they meet.
    pub fn new(seed: u64) -> Self {
        Self { seed, rating: FIRST_RATING, attempts: 0, solved: 0, failures: Vec::new() }
    }

    /// The player's rating.
    pub fn rating(&self) -> u32 {
        self.rating
    }

    /// The exercises attempted.
    pub fn attempts(&self) -> u32 {
        self.attempts
    }

    /// The exercises solved.
    pub fn solved(&self) -> u32 {
        self.solved
    }

    /// The exercise to do next, which stays the same until a result is recorded: a failure that is
    /// due, or else a new one at or a little under the player's rating.
    pub fn pick<P: Trained>(&self) -> Pick {
        let due = self.failures.iter().filter(|failure| failure.due <= self.attempts);
        due.min_by_key(|failure| failure.due).map(|failure| failure.pick).unwrap_or_else(|| {
            let mut random = Seeded::new(self.seed.wrapping_add(self.attempts.into()));
            let level = self.rating.saturating_sub(BASE - GRADE_WIDTH / 2) / GRADE_WIDTH;
            let grade = level.saturating_sub(random.below(3) as u32).min(P::GRADES).max(1);
            Pick { grade, seed: random.next_u64() }
        })
    }

    /// The exercises that were failed and have not been solved since, the latest first.
    pub fn missed(&self) -> impl Iterator<Item = Pick> {
        self.failures.iter().rev().filter(|it| it.solved_since == 0).map(|failure| failure.pick)
    }

    /// Whether `pick` was failed before, and so is not rated again.
    pub fn is_repeat(&self, pick: Pick) -> bool {
        self.failures.iter().any(|failure| failure.pick == pick)
    }

    /// Takes in the result of an attempt.
    pub fn record(&mut self, pick: Pick, is_solved: bool) {
        let earlier = self.failures.extract_if(.., |failure| failure.pick == pick).last();
        if earlier.is_none() {
            let lead = f64::from(pick.rating()) - f64::from(self.rating);
            let expected = 1.0 / (1.0 + 10f64.powf(lead / 400.0));
            // A new rating moves fast, so that it finds its level within a few exercises.
            let weight = 40.0 + 160.0 / (1.0 + f64::from(self.attempts) / 5.0);
            let change = weight * (f64::from(u8::from(is_solved)) - expected);
            self.rating = self.rating.saturating_add_signed(change.round() as i32);
        }
        self.attempts = self.attempts.saturating_add(1);
        self.solved = self.solved.saturating_add(is_solved.into());
        let solved_since = match is_solved {
            true => earlier.map(|failure| failure.solved_since.saturating_add(1)),
            false => Some(0),
        };
        if let Some(solved_since) = solved_since.filter(|&times| times < INTERVALS.len()) {
            let due = self.attempts.saturating_add(INTERVALS[solved_since]);
            self.failures.push(Failure { pick, due, solved_since });
        }
    }
}

//! The time, memory and chance of one thread of the search.

use crate::budget::Deadline;
use crate::seeded::Seeded;
use crate::{Budget, Cancel};

/// What one thread has to spend, and has spent.
pub(super) struct Effort {
    pub deadline: Deadline,
    /// Set by the first thread that has a good enough line.
    pub finished: Cancel,
    pub memory_bytes: usize,
    pub random: Seeded,
    pub positions: usize,
    /// The moves that tides have listed.
    pub moves: usize,
    /// Calls of [`Effort::is_over`] until it next reads the clock.
    pub countdown: u32,
    is_over: bool,
}

impl Effort {
    pub fn new(budget: &Budget, seed: u64) -> Self {
        Self {
            deadline: budget.start(),
            finished: Cancel::default(),
            memory_bytes: budget.memory_bytes,
            random: Seeded::new(seed),
            positions: 0,
            moves: 0,
            countdown: 0,
            is_over: false,
        }
    }

    /// Cheap enough to ask for every piece that is moved.
    pub fn is_over(&mut self) -> bool {
        if self.countdown == 0 {
            (self.countdown, self.is_over) =
                (32, self.deadline.has_passed() || self.finished.is_cancelled());
        }
        self.countdown -= 1;
        self.is_over
    }
}

//! When to stop.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::budget::Deadline;

/// A search ends at its deadline, or as soon as any thread has proven its best line.
pub struct Stop {
    deadline: Deadline,
    settled: AtomicBool,
}

impl Stop {
    pub fn new(deadline: Deadline) -> Self {
        Self { deadline, settled: AtomicBool::new(false) }
    }

    pub fn settle(&self) {
        self.settled.store(true, Ordering::Relaxed);
    }

    pub fn is_settled(&self) -> bool {
        self.settled.load(Ordering::Relaxed)
    }

    pub fn is_due(&self) -> bool {
        self.is_settled() || self.deadline.has_passed()
    }
}

//! When to stop, and how wide a beam can be and still end by then.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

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

/// Narrows a pass that would otherwise be cut off, going by its speed so far.
pub struct WidthControl<'a> {
    started: Instant,
    pub stop: &'a Stop,
    pub full_width: usize,
    /// The work done, counted as tiles in expanded positions.
    work: f64,
}

impl<'a> WidthControl<'a> {
    /// What a position costs to expand beyond its tiles.
    const OVERHEAD: f64 = 15.0;
    /// Until there is more to go on, the speed is taken to be this much work in these seconds.
    const FIRST_GUESS: (f64, f64) = (5e3, 2e-4);

    pub fn new(full_width: usize, stop: &'a Stop) -> Self {
        Self { started: Instant::now(), stop, full_width, work: 0.0 }
    }

    /// The width for positions of `tiles` tiles, if all later layers are as wide.
    pub fn width(&self, tiles: usize) -> usize {
        let (work, seconds) = Self::FIRST_GUESS;
        let speed = (self.work + work) / (self.started.elapsed().as_secs_f64() + seconds);
        let work_to_come = tiles as f64 * (tiles as f64 / 2.0 + Self::OVERHEAD);
        let width = self.stop.deadline.remaining().as_secs_f64() * speed / work_to_come;
        (width as usize).clamp(1, self.full_width)
    }

    pub fn record(&mut self, positions: usize, tiles: usize) {
        self.work += positions as f64 * (tiles as f64 + Self::OVERHEAD);
    }
}

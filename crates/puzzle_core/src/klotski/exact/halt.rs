//! When and why a search returns.

use std::time::Duration;

/// Why a search returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::klotski) enum Halt {
    /// It reached a goal, and none is nearer.
    Goal,
    /// It has every position that can be reached.
    Exhausted,
    /// It did what [`Until`] asked, and can go on.
    Paused,
    /// It is out of time or memory.
    Spent,
}

/// When a search returns, short of running out of positions, time or memory.
#[derive(Clone, Copy, Debug)]
pub(in crate::klotski) struct Until {
    /// At the first goal.
    pub goal: bool,
    /// Once it has every position this far away.
    pub depth: usize,
    /// Once it has this many positions.
    pub positions: usize,
    /// Once only this much time is left.
    pub time_left: Duration,
}

impl Until {
    pub(in crate::klotski) const EXHAUSTED: Self =
        Self { goal: false, depth: usize::MAX, positions: usize::MAX, time_left: Duration::ZERO };
    pub(in crate::klotski) const GOAL: Self = Self { goal: true, ..Self::EXHAUSTED };
}

//! What a search may spend, and how to stop it early.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use web_time::Instant;

/// A flag that stops searches from another thread. Clones share the flag.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Asks every search that holds this flag to return its best answer so far.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`Cancel::cancel`] has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// The time, memory and threads that one search may use.
///
/// ```
/// use std::time::Duration;
/// use puzzle_core::{Budget, Cancel};
///
/// let cancel = Cancel::default();
/// let budget = Budget::new(Duration::from_secs(2)).with_threads(2).with_cancel(cancel.clone());
///
/// // A solver starts the clock, and looks at it now and then.
/// let deadline = budget.start();
/// cancel.cancel();
/// assert!(deadline.has_passed());
/// ```
#[derive(Clone, Debug)]
pub struct Budget {
    pub(crate) time: Duration,
    pub(crate) memory_bytes: usize,
    pub(crate) threads: usize,
    pub(crate) cancel: Cancel,
}

impl Budget {
    /// `time` from when the search starts, on one thread, within 1024 MiB.
    pub fn new(time: Duration) -> Self {
        Self { time, memory_bytes: 1 << 30, threads: 1, cancel: Cancel::default() }
    }

    /// Sets the time limit.
    #[must_use]
    pub fn with_time(self, time: Duration) -> Self {
        Self { time, ..self }
    }

    /// Sets the memory limit, in MiB.
    #[must_use]
    pub fn with_memory_mib(self, mib: usize) -> Self {
        Self { memory_bytes: mib.saturating_mul(1 << 20), ..self }
    }

    /// Sets the most threads to use; 0 counts as 1.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: threads.max(1), ..self }
    }

    /// Lets `cancel` stop the search.
    #[must_use]
    pub fn with_cancel(self, cancel: Cancel) -> Self {
        Self { cancel, ..self }
    }

    /// The time limit.
    pub fn time(&self) -> Duration {
        self.time
    }

    /// The memory limit, in bytes.
    pub fn memory_bytes(&self) -> usize {
        self.memory_bytes
    }

    /// The most threads to use. With 1, a search spawns none.
    pub fn threads(&self) -> usize {
        self.threads
    }

    /// Whether the search has been asked to stop.
    pub fn is_cancelled(&self) -> bool {
        self.cancel.is_cancelled()
    }

    /// Starts spending the time.
    pub fn start(&self) -> Deadline {
        Deadline { started: Instant::now(), time: self.time, cancel: self.cancel.clone() }
    }
}

/// The running clock of one search.
#[derive(Clone, Debug)]
pub struct Deadline {
    started: Instant,
    time: Duration,
    cancel: Cancel,
}

impl Deadline {
    /// The time still to spend: none once cancelled.
    pub fn remaining(&self) -> Duration {
        if self.cancel.is_cancelled() {
            return Duration::ZERO;
        }
        self.time.saturating_sub(self.started.elapsed())
    }

    /// The time spent since [`Budget::start`].
    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    /// Whether the time is spent, or the search is cancelled.
    pub fn has_passed(&self) -> bool {
        self.remaining().is_zero()
    }
}

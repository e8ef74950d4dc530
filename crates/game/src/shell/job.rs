//! Work on the async compute pool that no frame waits for.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use bevy::tasks::AsyncComputeTaskPool;
use puzzle_core::{Budget, Cancel};

use super::idle::Pace;

const SEARCH_MEMORY_MIB: usize = 256;

/// A running task. Dropping it cancels its searches and discards its answer.
pub(crate) struct Job<T> {
    answer: Arc<Mutex<Option<T>>>,
    cancel: Cancel,
}

impl<T: Send + 'static> Job<T> {
    /// Starts `work` with a budget of `time`, and asks for a frame when it ends.
    pub fn spawn(
        pace: &Pace,
        time: Duration,
        work: impl FnOnce(Budget) -> T + Send + 'static,
    ) -> Self {
        let job = Self { answer: Arc::default(), cancel: Cancel::default() };
        let budget =
            Budget::new(time).with_memory_mib(SEARCH_MEMORY_MIB).with_cancel(job.cancel.clone());
        let (slot, cancel, waker) = (job.answer.clone(), job.cancel.clone(), pace.waker());
        // The answer is handed over before the wake-up. A polled `Task` would finish only after
        // it, and the one frame that the wake-up buys could come too early.
        let task = async move {
            if !cancel.is_cancelled() {
                let answer = work(budget);
                *slot.lock().unwrap_or_else(PoisonError::into_inner) = Some(answer);
                waker.wake();
            }
        };
        AsyncComputeTaskPool::get().spawn(task).detach();
        job
    }

    /// Takes the answer, and empties `slot`, once its job has finished.
    pub fn finished(slot: &mut Option<Self>) -> Option<T> {
        let answer = slot.as_ref()?.answer.lock().unwrap_or_else(PoisonError::into_inner).take()?;
        *slot = None;
        Some(answer)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

//! Work on the async compute pool that no frame waits for.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use bevy::tasks::AsyncComputeTaskPool;
use puzzle_core::{Budget, Cancel};

use super::frames::Redraw;

const SEARCH_MEMORY_MIB: usize = 256;

/// A running task. Dropping it cancels its searches and discards its answer.
pub(crate) struct Job<T> {
    answer: Arc<Mutex<Option<T>>>,
    cancel: Cancel,
}

impl<T: Send + 'static> Job<T> {
    /// Starts `work` with a budget of `time`, and asks for a frame when it ends.
    pub fn spawn(
        redraw: &Redraw,
        time: Duration,
        work: impl FnOnce(Budget) -> T + Send + 'static,
    ) -> Self {
        let cancel = Cancel::default();
        let budget =
            Budget::new(time).with_memory_mib(SEARCH_MEMORY_MIB).with_cancel(cancel.clone());
        Self::start(redraw, cancel, async move { work(budget) })
    }

    /// Waits for something that takes no computing, such as the player's choice of a file.
    pub fn awaiting(redraw: &Redraw, work: impl Future<Output = T> + Send + 'static) -> Self {
        Self::start(redraw, Cancel::default(), work)
    }

    fn start(
        redraw: &Redraw,
        cancel: Cancel,
        work: impl Future<Output = T> + Send + 'static,
    ) -> Self {
        let job = Self { answer: Arc::default(), cancel: cancel.clone() };
        let (slot, waker) = (job.answer.clone(), redraw.waker());
        // The answer is handed over before the wake-up. A polled `Task` would finish only after
        // it, and the one frame that the wake-up buys could come too early.
        let task = async move {
            if !cancel.is_cancelled() {
                let answer = work.await;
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

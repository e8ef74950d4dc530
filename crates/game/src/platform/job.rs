//! Work that no frame waits for: on the async compute pool, or in a browser's Web Worker.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use bevy::tasks::AsyncComputeTaskPool;
use puzzle_core::Cancel;

use super::errand::{Means, Parcel, Work, budget_of};
use super::frames::{Redraw, Waker};
#[cfg(target_family = "wasm")]
use super::web::workers::{Failure, Ticket, dispatch};

/// A running task. Dropping it cancels its searches and discards its answer.
pub(crate) struct Job<T> {
    progress: Arc<Progress<T>>,
    cancel: Cancel,
    #[cfg(target_family = "wasm")]
    ticket: Option<Ticket>,
}

/// The end of a [`Job`] that whoever does the work holds.
pub(super) struct Progress<T> {
    answer: Mutex<Option<T>>,
    steps: AtomicUsize,
    waker: Waker,
}

impl<T> Progress<T> {
    fn step(&self) {
        self.steps.fetch_add(1, Ordering::Relaxed);
        self.waker.wake();
    }

    /// The answer is handed over before the wake-up. A polled `Task` would finish only after it,
    /// and the one frame that the wake-up buys could come too early.
    pub fn finish(&self, answer: T) {
        *self.answer.lock().unwrap_or_else(PoisonError::into_inner) = Some(answer);
        self.waker.wake();
    }
}

impl<T: Send + 'static> Job<T> {
    /// Runs `work` with a budget of `time`, and answers with what `then` makes of its output.
    ///
    /// In a browser `work` runs in a worker and `then` on the page.
    pub fn errand<P, I: Parcel<P>, O: Parcel<P>>(
        redraw: &Redraw,
        time: Duration,
        input: I,
        work: Work<I, O>,
        then: impl FnOnce(O) -> T + Send + 'static,
    ) -> Self {
        let (job, progress) = Self::promised(redraw);
        let budget = budget_of(time).with_cancel(job.cancel.clone());
        #[cfg(target_family = "wasm")]
        if let Some(text) = input.to_text() {
            let (cancel, stepping, mut job) = (job.cancel.clone(), progress.clone(), job);
            let on_end = move |output: Result<O, Failure>| {
                progress.finish(then(output.unwrap_or_else(|failure| {
                    // What ended a worker must not end the page, so a search gives up at once.
                    if matches!(failure, Failure::Crashed) {
                        cancel.cancel();
                    }
                    work(input, Means { budget, step: &|| progress.step() })
                })));
            };
            job.ticket = Some(dispatch(&text, time, work, move || stepping.step(), on_end));
            return job;
        }
        job.run(async move { then(work(input, Means { budget, step: &|| progress.step() })) })
    }

    /// Waits for something that takes little computing, such as the player's choice of a file.
    pub fn awaiting(redraw: &Redraw, work: impl Future<Output = T> + Send + 'static) -> Self {
        Self::promised(redraw).0.run(work)
    }

    pub(super) fn promised(redraw: &Redraw) -> (Self, Arc<Progress<T>>) {
        let (answer, steps) = Default::default();
        let progress = Arc::new(Progress { answer, steps, waker: redraw.waker() });
        let job = Self {
            progress: progress.clone(),
            cancel: Cancel::default(),
            #[cfg(target_family = "wasm")]
            ticket: None,
        };
        (job, progress)
    }

    fn run(self, work: impl Future<Output = T> + Send + 'static) -> Self {
        let (progress, cancel) = (self.progress.clone(), self.cancel.clone());
        let task = async move {
            if !cancel.is_cancelled() {
                progress.finish(work.await);
            }
        };
        AsyncComputeTaskPool::get().spawn(task).detach();
        self
    }

    pub fn steps_done(&self) -> usize {
        self.progress.steps.load(Ordering::Relaxed)
    }

    /// Takes the answer, and empties `slot`, once its job has finished.
    pub fn finished(slot: &mut Option<Self>) -> Option<T> {
        let answer = &slot.as_ref()?.progress.answer;
        let answer = answer.lock().unwrap_or_else(PoisonError::into_inner).take()?;
        *slot = None;
        Some(answer)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

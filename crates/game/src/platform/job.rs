//! Work that no frame waits for: on the async compute pool, or in a browser's Web Worker.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use bevy::tasks::{AsyncComputeTaskPool, IoTaskPool};
use puzzle_core::Cancel;
use web_time::Instant;

use super::frames::{Redraw, Waker};
#[cfg(target_family = "wasm")]
use super::web::workers::{Failure, Ticket, dispatch};
use super::work::{Work, budget_of, runner};

/// How long work that comes in steps goes on before a frame shows how far it is.
const SLICE: Duration = Duration::from_millis(100);

/// A running task. Dropping it cancels its searches and discards its answer.
pub(crate) struct Job<T> {
    shared: Arc<Shared<T>>,
    cancel: Cancel,
    #[cfg(target_family = "wasm")]
    ticket: Option<Ticket>,
}

/// The end of a [`Job`] that whoever does the work holds.
struct Shared<T> {
    answer: Mutex<Option<T>>,
    steps: AtomicUsize,
    waker: Waker,
}

impl<T> Shared<T> {
    fn step(&self) {
        self.steps.fetch_add(1, Ordering::Relaxed);
        self.waker.wake();
    }

    /// The answer is handed over before the wake-up. A polled `Task` would finish only after it,
    /// and the one frame that the wake-up buys could come too early.
    fn finish(&self, answer: T) {
        *self.answer.lock().unwrap_or_else(PoisonError::into_inner) = Some(answer);
        self.waker.wake();
    }
}

impl<T: Send + 'static> Job<T> {
    /// Runs `work` with a budget of `time`, and answers with what `then` makes of its output.
    ///
    /// In a browser `work` runs in a worker and `then` on the page.
    pub fn start<W: Work>(
        redraw: &Redraw,
        time: Duration,
        work: W,
        then: impl FnOnce(W::Output) -> T + Send + 'static,
    ) -> Self {
        let name = std::any::type_name::<W>();
        debug_assert!(runner(name).is_some(), "no worker could find {name}");
        let job = Self::new(redraw.waker());
        let (shared, cancel) = (job.shared.clone(), job.cancel.clone());
        let budget = budget_of(time).with_cancel(cancel.clone());
        #[cfg(target_family = "wasm")]
        if let Ok(input) = ron::to_string(&work) {
            let (stepping, mut job) = (shared.clone(), job);
            let on_end = move |output: Result<W::Output, Failure>| {
                shared.finish(then(output.unwrap_or_else(|failure| {
                    // What ended a worker must not end the page, so a search gives up at once.
                    if matches!(failure, Failure::Crashed) {
                        cancel.cancel();
                    }
                    work.run(budget, &|| shared.step())
                })));
            };
            job.ticket = Some(dispatch::<W>(&input, time, move || stepping.step(), on_end));
            return job;
        }
        let task = async move {
            if !cancel.is_cancelled() {
                shared.finish(then(work.run(budget, &|| shared.step())));
            }
        };
        AsyncComputeTaskPool::get().spawn(task).detach();
        job
    }

    /// Waits for something that takes little computing, such as the player's choice of a file.
    pub fn awaiting(redraw: &Redraw, work: impl Future<Output = T> + Send + 'static) -> Self {
        let job = Self::new(redraw.waker());
        let shared = job.shared.clone();
        AsyncComputeTaskPool::get().spawn(async move { shared.finish(work.await) }).detach();
        job
    }

    /// For work too large to copy to a worker. Each `step` gives the steps done, or else the answer.
    pub fn in_steps(
        waker: Waker,
        mut step: impl FnMut() -> ControlFlow<T, usize> + Send + 'static,
    ) -> Self {
        let job = Self::new(waker);
        let (shared, cancel) = (job.shared.clone(), job.cancel.clone());
        let task = async move {
            let mut began = Instant::now();
            while !cancel.is_cancelled() {
                match step() {
                    ControlFlow::Break(answer) => return shared.finish(answer),
                    ControlFlow::Continue(done) if began.elapsed() > SLICE => {
                        shared.steps.store(done, Ordering::Relaxed);
                        shared.waker.wake();
                        #[cfg(target_family = "wasm")]
                        super::web::alarm::let_page_draw().await;
                        began = Instant::now();
                    }
                    ControlFlow::Continue(_) => {}
                }
            }
        };
        // The solvers may have every thread of the compute pool.
        IoTaskPool::get().spawn(task).detach();
        job
    }

    fn new(waker: Waker) -> Self {
        let (answer, steps) = Default::default();
        Self {
            shared: Arc::new(Shared { answer, steps, waker }),
            cancel: Cancel::default(),
            #[cfg(target_family = "wasm")]
            ticket: None,
        }
    }

    pub fn steps_done(&self) -> usize {
        self.shared.steps.load(Ordering::Relaxed)
    }

    /// Takes the answer, and empties `slot`, once its job has finished.
    pub fn finished(slot: &mut Option<Self>) -> Option<T> {
        let answer = &slot.as_ref()?.shared.answer;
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

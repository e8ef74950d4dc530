//! Running one job on several threads.

use std::panic::resume_unwind;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

/// Locks `mutex`. A job's panic is passed on by [`in_parallel`], so poison can be ignored.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Calls `job` with the index and the value of each of `states`, all at once, the first on this
/// thread. A state for which the system has no thread is left out, so jobs must share their work.
pub(crate) fn in_parallel<S: Send, T: Send>(
    states: &mut [S],
    job: impl Fn(usize, &mut S) -> T + Sync,
) -> Vec<T> {
    let (first, others) = match states {
        [] => return Vec::new(),
        [only] => return vec![job(0, only)],
        [first, others @ ..] => (first, others),
    };
    thread::scope(|scope| {
        let job = &job;
        let spawn = |(state, index)| {
            thread::Builder::new().spawn_scoped(scope, move || job(index, state)).ok()
        };
        let threads: Vec<_> = others.iter_mut().zip(1..).filter_map(spawn).collect();
        let mut results = vec![job(0, first)];
        results.extend(
            threads
                .into_iter()
                .map(|thread| thread.join().unwrap_or_else(|panic| resume_unwind(panic))),
        );
        results
    })
}

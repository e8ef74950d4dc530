//! Search for boards too big to exhaust: find any way to the goal, then shorten it. It proves
//! nothing.

mod beam;
mod effort;
mod explore;
mod frontier;
mod glide;
mod guide;
mod ladder;
mod memory;
mod pools;
mod pour;
mod pressure;
mod rail;
mod region;
mod routes;
mod shares;
mod station;
mod task;
#[cfg(test)]
mod tests;
mod tide;
mod tides;
mod tree;
mod trim;
mod weights;
mod window;
mod worker;

use std::sync::Mutex;

use effort::Effort;
pub(super) use task::{Line, Task};
use worker::{Lead, Worker};

use crate::parallel::{in_parallel, lock};
use crate::{Budget, Cancel};

/// The least memory that is worth giving a thread.
const THREAD_BYTES: usize = 4 << 20;

/// A search that can be paused, and the best line that it has found.
pub(super) struct Guided<'a> {
    task: &'a Task<'a>,
    best: Mutex<Option<Line>>,
    lead: Mutex<Lead>,
    workers: Vec<Worker>,
}

impl<'a> Guided<'a> {
    pub(super) fn new(task: &'a Task<'a>, budget: &Budget) -> Self {
        let worker = |seed| Worker::new(Effort::new(budget, seed));
        Self {
            task,
            best: Mutex::new(None),
            lead: Mutex::new(Lead::NONE),
            workers: (0..budget.threads.min(64) as u64).map(worker).collect(),
        }
    }

    pub(super) fn best(&self) -> Option<Line> {
        lock(&self.best).clone()
    }

    pub(super) fn positions(&self) -> usize {
        self.workers.iter().map(|worker| worker.effort.positions).sum()
    }

    /// Searches until `budget` is spent or it has a line that costs at most `enough`.
    pub(super) fn run(&mut self, budget: &Budget, enough: usize) {
        let threads = (budget.memory_bytes / THREAD_BYTES).clamp(1, self.workers.len());

        let (task, best, lead) = (self.task, &self.best, &self.lead);
        let (deadline, finished) = (budget.start(), Cancel::default());
        in_parallel(&mut self.workers[..threads], |_, worker| {
            let effort = &mut worker.effort;
            (effort.deadline, effort.finished) = (deadline.clone(), finished.clone());
            (effort.memory_bytes, effort.countdown) = (budget.memory_bytes / threads, 0);
            while !deadline.has_passed() {
                let known = lock(best).clone();
                if known.as_ref().is_some_and(|line| line.cost <= enough) {
                    return finished.cancel();
                }
                if let Some(line) = worker.improve(task, known, lead) {
                    let mut best = lock(best);
                    // An equal line is taken too: a change of scene lets the next beam see more.
                    if best.as_ref().is_none_or(|best| line.cost <= best.cost) {
                        *best = Some(line);
                    }
                }
            }
        });
    }
}

//! Search for boards too big to exhaust: find any way to the goal, then shorten it. It proves
//! nothing.

mod beam;
mod explore;
mod frontier;
mod routes;
mod task;
#[cfg(test)]
mod tests;
mod tree;
mod trim;
mod weights;
mod window;

use std::sync::Mutex;
use std::time::{Duration, Instant};

use beam::shorten;
use explore::explore;
pub(super) use task::{Line, Task};
use trim::trim;
use weights::Weights;

use super::parallel::{in_parallel, lock};
use crate::budget::Deadline;
use crate::seeded::Seeded;
use crate::{Budget, Cancel};

/// The least memory that is worth giving a thread.
const THREAD_BYTES: usize = 4 << 20;
/// The beam's width at first, and at most.
const NARROW: usize = 16;
const WIDE: usize = 1 << 14;

/// What one thread has to spend, and has spent.
struct Effort {
    deadline: Deadline,
    /// Set by the first thread that has a good enough line.
    finished: Cancel,
    memory_bytes: usize,
    random: Seeded,
    positions: usize,
    /// Calls of [`Effort::is_over`] until it next reads the clock.
    countdown: u32,
    is_over: bool,
}

impl Effort {
    fn new(budget: &Budget, seed: u64) -> Self {
        Self {
            deadline: budget.start(),
            finished: Cancel::default(),
            memory_bytes: budget.memory_bytes,
            random: Seeded::new(seed),
            positions: 0,
            countdown: 0,
            is_over: false,
        }
    }

    /// Cheap enough to ask for every piece that is moved.
    fn is_over(&mut self) -> bool {
        if self.countdown == 0 {
            (self.countdown, self.is_over) =
                (32, self.deadline.has_passed() || self.finished.is_cancelled());
        }
        self.countdown -= 1;
        self.is_over
    }
}

/// One thread's search.
struct Worker {
    effort: Effort,
    /// The attempts that have found nothing. Each is allowed more positions than the last.
    failures: u32,
    /// The width of the next beam over the best line, which doubles when a beam gains nothing.
    width: usize,
    /// The time spent on such beams, and on new lines.
    polishing: Duration,
    exploring: Duration,
}

/// A search that can be paused, and the best line that it has found.
pub(super) struct Guided<'a> {
    task: &'a Task<'a>,
    best: Mutex<Option<Line>>,
    workers: Vec<Worker>,
}

impl<'a> Guided<'a> {
    pub(super) fn new(task: &'a Task<'a>, budget: &Budget) -> Self {
        let worker = |seed| Worker {
            effort: Effort::new(budget, seed),
            failures: 0,
            width: 2 * NARROW,
            polishing: Duration::ZERO,
            exploring: Duration::ZERO,
        };
        Self {
            task,
            best: Mutex::new(None),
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

        let (task, best, deadline, finished) =
            (self.task, &self.best, budget.start(), Cancel::default());
        in_parallel(&mut self.workers[..threads], |_, worker| {
            let effort = &mut worker.effort;
            (effort.deadline, effort.finished) = (deadline.clone(), finished.clone());
            (effort.memory_bytes, effort.countdown) = (budget.memory_bytes / threads, 0);
            while !deadline.has_passed() {
                let known = lock(best).clone();
                if known.as_ref().is_some_and(|line| line.cost <= enough) {
                    return finished.cancel();
                }
                if let Some(line) = worker.improve(task, known) {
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

impl Worker {
    /// One piece of work: a beam over the best line or a new line, whichever has had less time.
    fn improve(&mut self, task: &Task, known: Option<Line>) -> Option<Line> {
        let started = Instant::now();
        match known {
            Some(known) if self.polishing <= self.exploring => {
                let cost = known.cost;
                let line = self.polish(task, known, self.width);
                if line.cost == cost {
                    self.width = (self.width * 3 / 2).min(WIDE);
                }
                self.polishing += started.elapsed();
                Some(line)
            }
            _ => {
                let line = self.new_line(task, known.as_ref());
                if known.is_some() {
                    self.exploring += started.elapsed();
                }
                line
            }
        }
    }

    fn polish(&mut self, task: &Task, line: Line, width: usize) -> Line {
        let price = [5, 7, 10, 16][self.effort.random.below(4)];
        let line = shorten(task, line, width, price, &mut self.effort);
        trim(task, line, &mut self.effort)
    }

    /// A line found afresh from the start, or from some point of the `known` one.
    fn new_line(&mut self, task: &Task, known: Option<&Line>) -> Option<Line> {
        let random = &mut self.effort.random;
        let kept = known.map_or(&[][..], |line| {
            &line.slides[..random.below(line.slides.len()) * random.below(2)]
        });
        let mut start = task.start.clone();
        kept.iter().for_each(|slide| start[slide.slot()] = slide.to);
        let (weights, most) =
            (Weights::draw(random), (4000.0 * 1.25_f32.powi(self.failures as i32)) as usize);

        let found = explore(task, &start, weights, most, &mut self.effort);
        let Some(rest) = found else {
            self.failures += u32::from(!self.effort.is_over());
            return None;
        };
        let mut line = trim(task, task.line(kept.iter().copied().chain(rest)), &mut self.effort);
        // A raw line wanders, so it is worth narrow beams for as long as they gain much.
        loop {
            let cost = line.cost;
            line = self.polish(task, line, NARROW);
            if line.cost * 16 >= cost * 15 {
                return Some(line);
            }
        }
    }
}

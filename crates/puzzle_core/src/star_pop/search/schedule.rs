//! Sharing a budget among passes of the beam, and attempts at a proof.
//!
//! Many narrow passes find more than one wide one. Every thread makes passes for the same few
//! incumbents, and the weakest of those get no more as time runs out.

use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

use super::beam::Beam;
use super::column::Column;
use super::cpu::Cpu;
use super::goal::{Goal, Line};
use super::incumbent::Attempt;
use super::network::Network;
use super::population::Population;
use super::position::Position;
use super::proof::Proof;
use super::width::{Stop, WidthControl};
use crate::Budget;
use crate::seeded::Seeded;

/// A longer budget is spent in rounds of this length, each with new rivals for the best line.
const ROUND: Duration = Duration::from_secs(30);
/// The least memory that is worth a thread, and the most that one uses: more would be slow to free.
const THREAD_BYTES: (usize, usize) = (2 << 20, 128 << 20);
const MAX_THREADS: usize = 256;

/// What the search's time is measured by.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Clock {
    Wall,
    /// The positions judged, at their usual cost. A search on one thread then repeats exactly.
    #[cfg(any(test, feature = "tuning"))]
    Work,
}

pub struct Search<'a, C> {
    pub root: &'a Position<C>,
    pub goal: Goal,
    pub network: &'a Network,
    pub cpu: Cpu,
    pub clock: Clock,
}

impl<C: Column> Search<'_, C> {
    /// The best line found within `budget`, and whether it is proven to be the best.
    pub fn run(&self, budget: &Budget) -> (Line, bool) {
        let started = Instant::now();
        let time = if self.clock == Clock::Wall { budget.time } else { Duration::MAX };
        let stop = Stop::new(budget.clone().with_time(time).start());
        let plain = self.goal.finish(self.root.clone(), Line::default());
        if plain.spots.is_empty() || plain.gain == self.goal.ceiling(self.root) {
            return (plain, true);
        }
        let threads =
            budget.threads.min(budget.memory_bytes / THREAD_BYTES.0).clamp(1, MAX_THREADS);
        let round = budget.time.clamp(Duration::from_nanos(1), ROUND);
        // The width of one pass that would take a thread a whole round.
        let capacity = round.div_duration_f64(self.time_per_width());
        let population = Population::new(self.root, self.goal, plain, capacity * threads as f64);
        let run = Run {
            search: self,
            population: Mutex::new(population),
            stop,
            started,
            time: budget.time,
            round,
            width: 1.5 * capacity.powf(0.6),
            memory_bytes: (budget.memory_bytes / threads).min(THREAD_BYTES.1),
        };
        std::thread::scope(|scope| {
            for thread in (1..threads).take_while(|_| !run.stop.is_due()) {
                let run = &run;
                // If the system has no more threads to give, those that it gave do the work.
                let _ = std::thread::Builder::new().spawn_scoped(scope, move || run.work(thread));
            }
            run.work(0);
        });
        (run.population().best().clone(), run.stop.is_settled())
    }

    /// Roughly what judging one position costs.
    fn time_per_position(&self) -> Duration {
        let sheets = self.root.width * self.root.colours() * size_of::<C>() / 8;
        Duration::from_nanos(250 + 4 * sheets as u64)
    }

    /// Roughly what a pass costs for each unit of its width.
    fn time_per_width(&self) -> Duration {
        let tiles = self.root.tiles();
        let layers = tiles.min(5 * usize::from(self.root.moves_left));
        self.time_per_position() * (layers * (tiles + 20) / 20) as u32
    }
}

/// One search under way, as all its threads see it.
struct Run<'a, C> {
    search: &'a Search<'a, C>,
    population: Mutex<Population>,
    stop: Stop,
    started: Instant,
    time: Duration,
    round: Duration,
    /// The usual width of a pass.
    width: f64,
    /// For each thread.
    memory_bytes: usize,
}

impl<C: Column> Run<'_, C> {
    fn population(&self) -> MutexGuard<'_, Population> {
        self.population.lock().expect("no thread of the search panics")
    }

    fn work(&self, thread: usize) {
        let Search { root, goal, clock, .. } = *self.search;
        let mut random = Seeded::new(thread as u64);
        let mut proof = None;
        let (mut worked, mut proving) = (Duration::ZERO, Duration::ZERO);
        loop {
            let elapsed = if clock == Clock::Wall { self.started.elapsed() } else { worked };
            if self.stop.is_due() || elapsed >= self.time {
                return;
            }
            let mut best = self.population().best().clone();
            if thread == 0
                && clock == Clock::Wall
                && proving < elapsed.mul_f64(proof_share(&best))
                && !worked.is_zero()
            {
                let proof = proof.get_or_insert_with(|| {
                    Proof::new(root, goal, self.time, self.memory_bytes / 2)
                });
                let proven =
                    proof.resume(&mut best, elapsed / 8 + Duration::from_micros(500), &self.stop);
                proving += self.started.elapsed() - elapsed;
                self.population().adopt(None, &best);
                if proven {
                    self.stop.settle();
                }
            } else {
                let rounds = elapsed.div_duration_f64(self.round);
                let (incumbent, attempt) = self.population().attempt(root, rounds, &mut random);
                worked += self.search.time_per_position() * self.pass(incumbent, attempt, elapsed);
            }
        }
    }

    /// Makes one pass, and returns about how many positions' worth of work it was.
    fn pass(&self, incumbent: usize, attempt: Attempt<C>, elapsed: Duration) -> u32 {
        let Search { root, goal, network, cpu, .. } = *self.search;
        let Attempt { opening, start, style, breadth, to_beat } = attempt;
        // Early passes are kept short, so that a search cancelled soon has a good line to show.
        let patience = 2.0 + 4.0 * elapsed.div_duration_f64(self.search.time_per_width());
        let affordable = Beam::affordable_width(root, self.memory_bytes / 2);
        let width = ((self.width * breadth).min(patience) as usize).min(affordable).max(1);
        let mut beam =
            Beam::new(start, goal, network, cpu, style, to_beat.saturating_sub(opening.gain));
        for ending in beam.run(WidthControl::new(width, &self.stop)) {
            let line = opening.followed_by(ending);
            self.population().adopt(Some(incumbent), &line);
            if line.gain == goal.ceiling(root) {
                self.stop.settle();
            }
        }
        beam.judged + 100
    }
}

/// The share of the time to spend on a proof, which is in reach only where lines are short.
fn proof_share(best: &Line) -> f64 {
    match best.spots.len() {
        ..=14 => 0.6,
        15..=18 => 0.2,
        _ => 0.0,
    }
}

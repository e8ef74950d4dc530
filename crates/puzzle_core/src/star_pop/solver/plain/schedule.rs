//! Sharing the work among passes of the beam, and attempts at a proof.
//!
//! Many narrow passes find more than one wide one, and they widen as the work adds up. Nothing here
//! looks at the clock except to stop. So on one thread a longer search goes through all that a
//! shorter one does, and never ends with less.

use std::sync::{Mutex, MutexGuard};

use super::beam::Beam;
use super::column::Column;
use super::goal::{Goal, Line};
use super::judge::Judge;
use super::network::Network;
use super::playout::playout;
use super::population::Population;
use super::position::Position;
use super::proof::Proof;
use super::stop::Stop;
use crate::cpu::Cpu;
use crate::parallel::in_parallel;
use crate::{Budget, Seeded};

/// The least memory that is worth a thread, and the most that one uses: more would be slow to free.
const THREAD_BYTES: (usize, usize) = (2 << 20, 128 << 20);
const MAX_THREADS: usize = 256;
/// The work of a proof's visit to one position.
const VISIT_WORK: u64 = 400;

pub struct Search<'a, C> {
    pub root: &'a Position<C>,
    pub goal: Goal,
    pub network: &'a Network,
    pub cpu: Cpu,
    /// No pass begins after this much work, of which a unit takes roughly a nanosecond. It lets tests
    /// and tuning repeat a search exactly.
    pub most_work: u64,
}

impl<C: Column> Search<'_, C> {
    /// The best line found within `budget`, and whether it is proven to be the best.
    pub fn run(&self, budget: &Budget) -> (Line, bool) {
        let Self { root, goal, .. } = *self;
        let stop = Stop::new(budget.start());
        let plain = playout(root.clone(), goal, root.commonest());
        if plain.spots.is_empty() || plain.gain == goal.ceiling(root) {
            return (plain, true);
        }
        let threads =
            budget.threads().min(budget.memory_bytes() / THREAD_BYTES.0).clamp(1, MAX_THREADS);
        let run = Run {
            search: self,
            population: Mutex::new(Population::new(root, goal, plain)),
            stop,
            memory_bytes: (budget.memory_bytes() / threads).min(THREAD_BYTES.1),
        };
        in_parallel(&mut vec![(); threads], |thread, ()| {
            if thread == 0 || !run.stop.is_due() {
                run.work(thread);
            }
        });
        (run.population().best.clone(), run.stop.is_settled())
    }

    /// The usual width of a pass, after so much `work`. `libm` rounds alike on every system.
    fn width(&self, work: u64) -> f64 {
        let tiles = self.root.tiles();
        let layers = tiles.min(5 * usize::from(self.root.moves_left));
        let work_per_width = (layers * (30 * tiles + 1500)) as f64;
        1.5 * libm::pow(work as f64 / work_per_width, 0.65)
    }
}

/// One search under way, as all its threads see it.
struct Run<'a, C> {
    search: &'a Search<'a, C>,
    population: Mutex<Population>,
    stop: Stop,
    /// For each thread.
    memory_bytes: usize,
}

impl<C: Column> Run<'_, C> {
    fn population(&self) -> MutexGuard<'_, Population> {
        self.population.lock().expect("no thread of the search panics")
    }

    fn work(&self, thread: usize) {
        if self.stop.is_due() {
            return;
        }
        let Search { root, goal, network, cpu, most_work } = *self.search;
        let mut beam = Beam::new(root, Judge::new(root, goal, network, cpu), self.memory_bytes / 2);
        let mut proof = Proof::new(root, goal, self.memory_bytes / 2);
        let mut random = Seeded::new(thread as u64);
        while !self.stop.is_due() {
            let mut population = self.population();
            let (work, proving) = (population.work, proof.visits * VISIT_WORK);
            if work + proving >= most_work {
                return;
            }
            if thread == 0 && (proving as f64) < work as f64 * proof_effort(&population.best) {
                let mut best = population.best.clone();
                drop(population);
                let proven = proof.resume(&mut best, proof.visits / 4 + 1000, &self.stop);
                self.population().offer(&best);
                if proven {
                    self.stop.settle();
                }
            } else {
                let attempt = population.attempt(root, &mut random);
                drop(population);
                let width = (self.search.width(work) * attempt.breadth) as usize;
                let (lines, work) = beam.run(&attempt, width, &self.stop);
                self.population().report(&attempt, &lines, work);
                if lines.iter().any(|line| line.gain == goal.ceiling(root)) {
                    self.stop.settle();
                }
            }
        }
    }
}

/// The work to spend on a proof for each unit spent on passes. One is in reach only of short lines.
fn proof_effort(best: &Line) -> f64 {
    match best.spots.len() {
        ..=14 => 1.5,
        15..=18 => 0.25,
        _ => 0.0,
    }
}

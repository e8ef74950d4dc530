//! Sharing a budget between the search that proves and the search that guesses.
//!
//! The exact search has a head start, within which it settles most boards. A short guided search
//! then gets an answer in hand, and the exact one has its fair chance. After that they take turns of
//! doubling length, until a proof no longer looks possible and the guided search has the rest.

use std::cell::LazyCell;
use std::time::Duration;

use web_time::Instant;

use super::exact::{Halt, Layers, Starts, Until};
use super::guided::{Guided, Task};
use super::shaped::Packed;
use super::{Answer, Game, Metric, Report};
use crate::Budget;
use crate::budget::Deadline;

/// The positions that the exact search may visit before any guessing.
const HEAD_START: usize = 1 << 20;
/// The positions that it may visit unless a proof is plainly out of reach.
const FAIR_CHANCE: usize = 3_500_000;
/// With less memory than this, the guided search is not worth starting.
const LEAST_GUIDED_BYTES: usize = 256 << 10;

/// The exact search, for as long as it is worth running.
struct Prover<const W: usize> {
    search: Option<Layers<W>>,
    time_spent: Duration,
    positions: usize,
    /// No line is shorter than this.
    bound: usize,
}

/// Solves a board of any kind.
pub(super) fn solve_shaped<const W: usize>(
    space: &Packed<W>,
    game: &Game,
    metric: Metric,
    budget: &Budget,
    deadline: &Deadline,
) -> Report {
    let layout = &space.packing.layout;
    let (starts, spots) = Starts::new(space, game, metric)
        .zip(layout.spots(game.board()))
        .expect("the space was made for this board");
    let search = starts.search(space, budget, deadline);
    let mut prover = Prover { search, time_spent: Duration::ZERO, positions: 1, bound: 0 };
    let task = LazyCell::new(|| Task::new(layout, spots, game.free_piece(), metric));
    let mut guided = None;
    // A share of the time, but no more than it would be of a few seconds.
    let share = |percent: u32| budget.time.min(Duration::from_secs(5)) / 100 * percent;
    let mut until =
        Until { positions: HEAD_START, time_left: budget.time - share(10), ..Until::GOAL };
    let (mut turn, mut cost) = (share(5), None);
    let proven = loop {
        // A search that has every position short of the known line's cost has proven that line.
        until.depth = cost.map_or(usize::MAX, |cost: usize| cost.saturating_sub(1));
        if let Some(answer) = prover.run(space, &starts, until, deadline) {
            break Some(answer);
        }
        prover.give_up_if_hopeless(cost, budget, deadline);
        let memory_bytes =
            budget.memory_bytes.saturating_sub(prover.search.as_ref().map_or(0, Layers::bytes)) / 8
                * 7;
        let is_starved = prover.search.is_none() && memory_bytes < LEAST_GUIDED_BYTES;
        if deadline.has_passed() || is_starved || cost.is_some_and(|cost| cost <= prover.bound) {
            break None;
        }
        let is_first_turn = guided.is_none();
        let guided = guided.get_or_insert_with(|| Guided::new(&task, budget));
        let for_at_most = |time: Duration| Budget {
            time: time.min(deadline.remaining()),
            memory_bytes,
            ..budget.clone()
        };
        prover.bound = prover.bound.max(task.lower_bound());
        if is_first_turn && prover.forecast(6) > 2.0 * FAIR_CHANCE as f64 {
            // A proof looks unlikely, so having some answer comes first.
            guided.run(&for_at_most(share(30)), usize::MAX);
        }
        if is_first_turn && prover.forecast(24) > 30.0 * FAIR_CHANCE as f64 {
            // With no answer near and so many positions beyond, there is little hope in listing them.
            guided.run(&for_at_most(deadline.remaining() / 8 * 7), usize::MAX);
        }
        guided.run(
            &for_at_most(if prover.search.is_some() { turn } else { Duration::MAX }),
            prover.bound,
        );
        cost = guided.best().map(|line| line.cost);
        if cost.is_some_and(|cost| cost <= prover.bound) {
            break None;
        }
        turn = if is_first_turn { share(25) } else { turn.saturating_mul(2) };
        until = match is_first_turn {
            true => Until { positions: FAIR_CHANCE, time_left: share(12), ..Until::GOAL },
            false => Until { time_left: deadline.remaining().saturating_sub(turn), ..Until::GOAL },
        };
    };
    let states = (prover.positions + guided.as_ref().map_or(0, Guided::positions)) as u64;
    let guessed = || {
        let line = guided?.best()?;
        let moves = task.floor().play_all(layout, &line.slides);
        Some(Answer::Solved { moves, optimal: line.cost <= prover.bound })
    };
    Report { answer: proven.or_else(guessed).unwrap_or(Answer::GaveUp), states }
}

impl<const W: usize> Prover<W> {
    /// Searches on, and returns whatever that proves.
    fn run(
        &mut self,
        space: &Packed<W>,
        starts: &Starts<W>,
        until: Until,
        deadline: &Deadline,
    ) -> Option<Answer> {
        let (search, started) = (self.search.as_mut()?, Instant::now());
        let halt = search.run(space, until, deadline);
        self.time_spent += started.elapsed();
        (self.bound, self.positions) = (self.bound.max(search.depth()), search.positions());
        let verdict = starts.verdict(space, search, halt);
        if halt != Halt::Paused {
            self.search = None;
        }
        verdict
    }

    /// The positions in the next `layers` layers, if they grow as the last one did.
    fn forecast(&self, layers: usize) -> f64 {
        let Some(search) = self.search.as_ref().filter(|search| search.depth() >= 2) else {
            return 0.0;
        };
        let last = search.count_at(search.depth() - 1) as f64;
        let growth = last / search.count_at(search.depth() - 2).max(1) as f64;
        (1..=layers as i32).map(|ahead| last * growth.powi(ahead)).sum()
    }

    /// Frees the search if it has had its chance, and would outgrow the budget before it came to the
    /// `cost` of the known line.
    fn give_up_if_hopeless(&mut self, cost: Option<usize>, budget: &Budget, deadline: &Deadline) {
        let Some(search) = &self.search else { return };
        let by_memory = budget.memory_bytes as f64 / search.bytes() as f64;
        let by_time = 1.0 + deadline.remaining().div_duration_f64(self.time_spent);
        let capacity = self.positions as f64 * by_memory.min(by_time);
        // Growth slows as a search goes on, so it is only trusted for a few layers.
        let ahead = cost.map_or(usize::MAX, |cost| cost.saturating_sub(search.depth()));
        let is_hopeless = match self.positions >= FAIR_CHANCE {
            true => self.forecast(ahead.min(6)) > capacity,
            false => {
                cost.is_some()
                    && self.forecast(ahead.min(1)) > capacity.max(2.0 * FAIR_CHANCE as f64)
            }
        };
        if is_hopeless {
            self.search = None;
        }
    }
}

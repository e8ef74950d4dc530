//! Sharing a budget between the search that proves and the search that guesses.

use std::time::Duration;

use super::exact::{Halt, Layers, Starts, Until};
use super::guided::{Guided, Task};
use super::shaped::Packed;
use super::solve::verdict;
use super::{Answer, Game, Metric, Report};
use crate::Budget;
use crate::budget::Deadline;

/// The positions that the exact search may visit before any guessing, which most boards never need.
const HEAD_START: usize = 1 << 20;
/// The positions that it may visit however hopeless a proof looks.
const FAIR_CHANCE: usize = 3_500_000;

/// Solves a board of any kind.
///
/// The exact search goes first. Then a short guided search gets an answer in hand, and the exact
/// one has its fair chance. After that they take turns of doubling length, until a proof no longer
/// looks possible and the guided search has the rest.
pub(super) fn race<const W: usize>(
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
    let mut exact = starts.search(space, budget, deadline);
    let share = |percent: u32| budget.time / 100 * percent;
    let mut until = Until {
        positions: HEAD_START,
        time_left: budget.time - share(10).min(Duration::from_millis(500)),
        ..Until::GOAL
    };
    let task = std::cell::LazyCell::new(|| Task::new(layout, spots, game.free_piece(), metric));
    let mut guided: Option<Guided> = None;
    let mut turn = share(5).min(Duration::from_millis(250));
    // No line is shorter than `bound`.
    let (mut bound, mut proving_states) = (0, 1);
    let answer = loop {
        let cost = guided.as_ref().and_then(Guided::best).map(|line| line.cost);
        if let Some(search) = &mut exact {
            // A search that has all positions short of the known line's cost has proven that line.
            until.depth = cost.map_or(usize::MAX, |cost| cost.saturating_sub(1));
            let halt = search.run(space, until, deadline);
            (bound, proving_states) = (bound.max(search.depth()), search.positions());
            if let Some(answer) = verdict(space, &starts, search, halt) {
                break Some(answer);
            }
            if halt != Halt::Paused || is_hopeless(search, cost, budget, deadline) {
                exact = None;
            }
        }
        if deadline.has_passed() || cost.is_some_and(|cost| cost <= bound) {
            break None;
        }
        let is_first_turn = guided.is_none();
        if is_first_turn {
            bound = bound.max(task.lower_bound());
        }
        let memory_bytes =
            budget.memory_bytes.saturating_sub(exact.as_ref().map_or(0, Layers::bytes));
        let time =
            if exact.is_some() { turn.min(deadline.remaining()) } else { deadline.remaining() };
        let guided = guided.get_or_insert_with(|| Guided::new(&task, budget));
        guided.run(&Budget { time, memory_bytes: memory_bytes / 8 * 7, ..budget.clone() }, bound);
        if guided.best().is_some_and(|line| line.cost <= bound) {
            break None;
        }
        until = if is_first_turn {
            turn = share(25).min(Duration::from_secs(1));
            Until { positions: FAIR_CHANCE, time_left: share(15), ..Until::GOAL }
        } else {
            turn = turn.saturating_mul(2);
            Until { time_left: deadline.remaining().saturating_sub(turn), ..Until::GOAL }
        };
    };
    let states = (proving_states + guided.as_ref().map_or(0, Guided::positions)) as u64;
    let guessed = || {
        let line = guided?.best()?;
        let moves = task.floor().play_all(layout, &line.slides);
        Some(Answer::Solved { moves, optimal: line.cost <= bound })
    };
    Report { answer: answer.or_else(guessed).unwrap_or(Answer::GaveUp), states }
}

/// Whether the exact search has had its chance, and its next layers would outgrow the budget.
fn is_hopeless<const W: usize>(
    search: &Layers<W>,
    cost: Option<usize>,
    budget: &Budget,
    deadline: &Deadline,
) -> bool {
    let (depth, positions) = (search.depth(), search.positions() as f64);
    if depth < 2 {
        return false;
    }
    let layer = search.count_at(depth - 1) as f64;
    let growth = layer / search.count_at(depth - 2).max(1) as f64;
    // Growth slows as a search goes on, so it is only trusted for a few layers.
    let ahead = cost
        .map_or(usize::MAX, |cost| cost.saturating_sub(depth))
        .min(if search.positions() < FAIR_CHANCE { 2 } else { 8 });
    let needed = (1..=ahead as i32).map(|layers| layer * growth.powi(layers)).sum::<f64>();
    let by_memory = positions * budget.memory_bytes as f64 / search.bytes() as f64;
    let by_time =
        positions * budget.time.as_secs_f64() / (budget.time - deadline.remaining()).as_secs_f64();
    let has_had_chance = search.positions() >= FAIR_CHANCE || needed > 4.0 * FAIR_CHANCE as f64;
    has_had_chance && needed > by_memory.min(by_time)
}

//! Shares a budget among passes: narrow ones of many tastes, then wider ones of the best.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicBool, Ordering};

use super::beam::{self, Line};
use super::estimate::Taste;
use super::position::Position;
use super::table::Table;
use crate::parallel::in_parallel;
use crate::{Budget, Deadline, Seeded};

/// How much wider each pass is than the one before.
const GROWTH: f64 = 1.4;

/// What is enough.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Until {
    /// Any line that finishes the mission.
    Done,
    /// The one of those that scores most.
    Best,
}

pub(super) struct Found {
    pub line: Line,
    /// Whether no line that finishes the mission is better.
    pub is_proven: bool,
}

pub(super) fn run<const N: usize>(
    table: &Table<N>,
    root: &Position<N>,
    budget: &Budget,
    until: Until,
) -> Found {
    let deadline = budget.start();
    let moves = root.moves_left.map_or(root.tiles.all().count() as usize, usize::from);
    let widest = budget.memory_bytes() / budget.threads() / beam::bytes_per_width::<N>(moves);
    let is_settled = AtomicBool::new(false);
    let work = |thread: usize, (): &mut ()| {
        let mut search = Search::new(table, root, thread as u64);
        let is_proven = search.widen(&deadline, widest.max(1), until, &is_settled);
        Found { line: search.best, is_proven }
    };
    let better = |a: Found, b: Found| Found {
        is_proven: a.is_proven || b.is_proven,
        line: std::cmp::max_by_key(b.line, a.line, Line::merit),
    };
    let found = in_parallel(&mut vec![(); budget.threads()], work);
    found.into_iter().reduce(better).expect("a budget has a thread")
}

/// Passes over one position, and what they have found.
pub(super) struct Search<'a, const N: usize> {
    table: &'a Table<N>,
    root: &'a Position<N>,
    random: Seeded,
    passes: usize,
    /// The taste that found `best`.
    winner: Option<Taste>,
    pub best: Line,
}

impl<'a, const N: usize> Search<'a, N> {
    pub fn new(table: &'a Table<N>, root: &'a Position<N>, seed: u64) -> Self {
        let best = Line::played_out(Vec::new(), *root, table);
        Self { table, root, random: Seeded::new(seed), passes: 0, winner: None, best }
    }

    /// Returns whether the best line is now proven.
    pub fn pass(&mut self, width: usize, must_stop: impl Fn(&Line) -> bool) -> bool {
        let (table, taste, before) = (self.table, self.next_taste(), self.best.merit());
        let value = |position: &Position<N>| taste.value(position, table);
        let is_proven = beam::pass(table, self.root, width, &mut self.best, value, must_stop);
        if self.best.merit() > before {
            self.winner = Some(taste);
        }
        self.passes += 1;
        is_proven
    }

    /// Each colour is saved in turn at first. Later, every other pass saves the one that won.
    fn next_taste(&mut self) -> Taste {
        let mut colours = self.table.colours.clone();
        colours.sort_by_key(|&colour| Reverse(self.root.tiles.of(colour.into()).count()));
        let is_exploring = self.passes < 2 * colours.len() || self.passes.is_multiple_of(2);
        let rank = match self.passes < 2 * colours.len() {
            true => self.passes % colours.len(),
            false => self.random.below(colours.len()).min(self.random.below(colours.len())),
        };
        let saved = match self.winner {
            Some(winner) if !is_exploring => winner.saved,
            _ => colours.get(rank).copied(),
        };
        Taste::random(saved, self.best.shortfall == 0, &mut self.random)
    }

    fn widen(
        &mut self,
        deadline: &Deadline,
        widest: usize,
        until: Until,
        is_settled: &AtomicBool,
    ) -> bool {
        let is_enough = |best: &Line| until == Until::Done && best.shortfall == 0;
        let must_stop = |best: &Line| {
            is_enough(best) || is_settled.load(Ordering::Relaxed) || deadline.has_passed()
        };
        let mut width = 1.0;
        loop {
            let started = deadline.elapsed();
            let is_proven = self.root.ceiling(self.table).is_none()
                || self.root.is_over(self.table)
                || self.pass(width as usize, must_stop);
            if is_proven || must_stop(&self.best) {
                is_settled.store(true, Ordering::Relaxed);
                return is_proven;
            }
            // A pass that is cut short gives little, so the last is made to fit.
            let spent = (deadline.elapsed() - started).as_secs_f64().max(1e-6);
            let fitting = 0.85 * deadline.remaining().as_secs_f64() / spent;
            let growth = if fitting < 2.0 * GROWTH { fitting } else { GROWTH };
            width = (width * growth).clamp(1.0, widest as f64);
        }
    }
}

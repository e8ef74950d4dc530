//! A solver with a memory: what is best from each position of one game, as far as it is known.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock};

use super::coached::{Advice, Coached, Finding, Table, key};
use crate::Budget;
use crate::parallel::lock;
use crate::puzzle::after;

/// Advises on one game: one starting board under one set of rules.
///
/// It remembers every line that it finds, so its advice for a position only improves, and never
/// gets worse for a player who follows it. One thread can read advice while another searches.
///
/// ```
/// use std::time::Duration;
/// use puzzle_core::{Budget, Coach, Puzzle, klotski};
///
/// let mut game: klotski::Game = "BAAC/BAAC/DEEF/DGHF/I..J".parse()?;
/// let coach = Coach::default();
/// coach.search(&game, &Budget::new(Duration::from_secs(60)));
/// while let Some(best) = coach.advice(&game).and_then(|advice| advice.line.first().cloned()) {
///     game.play(&best)?;
/// }
/// assert_eq!(game.moves().len(), 81);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Coach<P: Coached> {
    table: OnceLock<Option<Box<dyn Table<P>>>>,
    memory: Mutex<HashMap<u128, Known<P::Move>>>,
}

struct Known<M> {
    best: Option<Tail<M>>,
    proven: bool,
    clearable: Option<bool>,
}

impl<M> Known<M> {
    const NOTHING: Self = Self { best: None, proven: false, clearable: None };
}

/// The end of a line that all its positions share.
struct Tail<M> {
    line: Arc<[M]>,
    from: usize,
    worth: u32,
}

impl<P: Coached> Default for Coach<P> {
    fn default() -> Self {
        Self { table: OnceLock::new(), memory: Mutex::default() }
    }
}

impl<P: Coached> Coach<P> {
    /// What is known about the game's present position, without searching.
    pub fn advice(&self, game: &P) -> Option<Advice<P::Move>> {
        if game.is_over() && game.is_lost() {
            return Some(Advice::unsolvable(game));
        }
        if game.is_over() {
            return Some(Advice::new(
                game,
                Vec::new(),
                Some(0),
                true,
                P::CAN_CLEAR.then(|| game.is_cleared()),
            ));
        }
        if let Some(advice) = self.table.get().and_then(|table| table.as_ref()?.look_up(game)) {
            return Some(advice);
        }
        match self.memory().get(&key(game))? {
            Known { best: Some(tail), proven, clearable } => {
                let line = tail.line[tail.from..].to_vec();
                Some(Advice::new(game, line, Some(tail.worth), *proven, *clearable))
            }
            Known { proven: true, .. } => Some(Advice::unsolvable(game)),
            Known { .. } => None,
        }
    }

    /// Looks for better advice on the game's present position, unless that is already settled.
    pub fn search(&self, game: &P, budget: &Budget) {
        if self.advice(game).is_some_and(|advice| advice.settled) {
            return;
        }
        self.learn(game, game.search(budget));
    }

    /// Takes in what a search of the game's present position found elsewhere.
    pub fn learn(&self, game: &P, findings: Vec<Finding<P::Move>>) {
        for finding in findings {
            match finding {
                Finding::Line { moves, proven } => self.remember(game, moves, proven),
                Finding::Unsolvable => self.note(game, |known| known.proven = true),
                Finding::Unclearable => self.note(game, |known| known.clearable = Some(false)),
            }
        }
    }

    /// Does the work that makes all later advice a look-up, where the puzzle has such work and it
    /// fits the budget. It is tried once, unless it is cancelled.
    pub fn prepare(&self, game: &P, budget: &Budget) {
        if !self.is_prepared() {
            let table = game.restarted().tabulate(budget);
            if table.is_some() || !budget.is_cancelled() {
                self.table.get_or_init(|| table);
            }
        }
    }

    /// Whether [`Coach::prepare`] has nothing left to try.
    pub fn is_prepared(&self) -> bool {
        self.table.get().is_some()
    }

    /// Offers `line` to every position along it.
    pub(super) fn remember(&self, game: &P, line: Vec<P::Move>, proven: bool) {
        let Some(end) = after(game, &line).filter(|end| end.is_over() && !end.is_lost()) else {
            return;
        };
        let line: Arc<[P::Move]> = line.into();
        let mut game = game.clone();
        let mut erased_a_move = false;
        let mut clearable = end.is_cleared().then_some(true);
        for (from, action) in line.iter().enumerate() {
            let worth = game.worth(&line[from..], &end);
            self.note(&game, |known| {
                if known.best.as_ref().is_none_or(|best| P::shortfall(worth, best.worth) > 0) {
                    known.best = Some(Tail { line: line.clone(), from, worth });
                }
                // An erased move frees the piece before it, which the proof did not allow for.
                known.proven |= proven && !erased_a_move;
                known.clearable = known.clearable.or(clearable);
                // What cannot be cleared from here cannot be from further on.
                clearable = clearable.or(known.clearable.filter(|&is_clearable| !is_clearable));
            });
            let moves_before = game.moves().len();
            if game.play(action).is_err() {
                return;
            }
            erased_a_move = game.moves().len() < moves_before;
        }
    }

    fn note(&self, game: &P, change: impl FnOnce(&mut Known<P::Move>)) {
        let key = key(game);
        change(self.memory().entry(key).or_insert(Known::NOTHING));
    }

    fn memory(&self) -> MutexGuard<'_, HashMap<u128, Known<P::Move>>> {
        lock(&self.memory)
    }
}

//! Finding a short solution, and proving it the shortest where that can be done.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::method::{row_by_row, steps_of};
use super::search::{Automaton, Beam, Conflicts, Deepening, LowerBound, Patterns, Progress};
use super::{Board, Goal};
use crate::{Budget, Deadline, Direction};

const FIRST_WIDTH: usize = 32;
/// How much wider each pass of the beam is than the last.
const WIDENING: usize = 8;
/// The memory of a first, narrow beam, which is over before any table is made.
const FIRST_BYTES: usize = 1 << 20;
/// A board of no more cells is proven sooner than a beam is set up.
const TINY: usize = 9;
/// The positions that a proof may try before tables are made for it.
const WITHOUT_TABLES: u64 = 1 << 16;
/// How much longer each iteration of such a proof is than the last, and how fast it goes, at best.
const LEAST_GROWTH: f64 = 4.0;
const MOST_POSITIONS_A_SECOND: f64 = 5e7;

/// What the solver found out. It never gives up, since row by row there is always a solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// The board can be solved.
    #[non_exhaustive]
    Solved {
        /// The way that each tile slides into the gap.
        steps: Vec<Direction>,
        /// Whether it is proven that no solution is shorter.
        optimal: bool,
    },
    /// No slides put the tiles in order.
    Unsolvable,
}

/// Solves `board`, and stops when the solution is proven or the budget is spent.
///
/// Boards of up to 16 cells use tables, which are made when first wanted and then kept.
///
/// ```
/// use std::time::Duration;
/// use puzzle_core::numbers::{Answer, solve};
/// use puzzle_core::{Budget, Direction::{Left, Up}};
///
/// let answer = solve(&"1 2 3/4 0 6/7 5 8".parse()?, &Budget::new(Duration::from_secs(1)));
/// assert!(matches!(answer, Answer::Solved { steps, optimal: true, .. } if steps == [Up, Left]));
/// # Ok::<(), puzzle_core::ReadError>(())
/// ```
pub fn solve(board: &Board, budget: &Budget) -> Answer {
    if board.goal() == Goal::GapFirst {
        let mut answer = solve(&board.turned(), budget);
        if let Answer::Solved { steps, .. } = &mut answer {
            steps.iter_mut().for_each(|way| *way = way.opposite());
        }
        return answer;
    }
    let deadline = budget.start();
    let Some(stages) = row_by_row(board) else { return Answer::Unsolvable };
    let best = Mutex::new(until_solved(board, steps_of(stages)));
    let search =
        Search { board, deadline: &deadline, no_reversals: Automaton::new(board, 2), best };
    let optimal = match Patterns::choose(board.size(), budget.memory_bytes()) {
        Some((tiles, bytes)) => search.with_tables(tiles, budget.memory_bytes() - bytes),
        None => search.without_tables(budget),
    };
    let steps = search.best().clone();
    Answer::Solved { steps, optimal }
}

/// What one beam of a fixed width finds, for the benchmarks to time.
pub fn solve_by_width(board: &Board, width: usize) -> Option<Vec<Direction>> {
    let (to_beat, deadline) = (1 << 16, &Budget::new(Duration::MAX).start());
    board
        .is_solvable()
        .then(|| Beam { width: width.max(1), to_beat, seed: 0, deadline }.solve(board))?
}

/// Makes the tables for `board`, if it has any, so that a brief search finds them ready.
pub(super) fn prepare(board: &Board, budget: &Budget) {
    let board = &if board.goal() == Goal::GapFirst { board.turned() } else { board.clone() };
    if let Some((tiles, _)) = Patterns::choose(board.size(), budget.memory_bytes()) {
        Patterns::if_made(board, tiles).or_else(|| Patterns::make(board, tiles, &budget.start()));
    }
}

/// A game ends as soon as it is solved, though a method that works by stages may go on.
fn until_solved(board: &Board, mut steps: Vec<Direction>) -> Vec<Direction> {
    let mut board = board.clone();
    let taken = steps.iter().take_while(|&&way| !board.is_solved() && board.step(way).is_some());
    steps.truncate(taken.count());
    steps
}

struct Search<'a> {
    board: &'a Board,
    deadline: &'a Deadline,
    no_reversals: Automaton,
    best: Mutex<Vec<Direction>>,
}

impl Search<'_> {
    /// Spends most of the time on the proof. Gives whether there is one.
    fn with_tables(&self, tiles: usize, spare_bytes: usize) -> bool {
        if self.board.size().area() > TINY {
            self.improve(FIRST_WIDTH, 0, FIRST_BYTES);
        }
        let made = Patterns::if_made(self.board, tiles);
        if made.is_none() && self.prove(&mut self.plain_proof(), WITHOUT_TABLES) {
            return true;
        }
        let Some(patterns) = made.or_else(|| Patterns::make(self.board, tiles, self.deadline))
        else {
            return false;
        };
        let mut proof = Deepening::new(
            self.board,
            patterns.bound(self.board),
            &patterns.automaton,
            self.deadline,
        );
        while proof.limit < self.best().len() {
            match proof.iterate(u64::MAX) {
                Progress::Solved(steps) => *self.best() = steps,
                Progress::Stopped => return false,
                Progress::Deepened if proof.limit < self.best().len() => {
                    // A little goes to the beam, in case the proof is never finished.
                    let width = proof.expanded as usize / proof.limit / 8;
                    if width > FIRST_WIDTH {
                        self.improve(width, proof.limit as u64, spare_bytes);
                    }
                    // A solution found here saves the last and longest iteration.
                    if let Some(steps) = proof.probe() {
                        *self.best() = steps;
                    }
                }
                Progress::Deepened => {}
            }
        }
        true
    }

    /// Spends most of the time on ever wider beams. Gives whether the solution is proven.
    fn without_tables(&self, budget: &Budget) -> bool {
        // Each thread wants room for a beam that is worth running.
        let threads = budget.threads().min(budget.memory_bytes() >> 22).max(1);
        let bytes = budget.memory_bytes() / threads;
        let mut proof = self.plain_proof();
        let (mut effort, mut seeds) = (FIRST_WIDTH, 1..);
        let (mut width, mut pass_time) = (0, Duration::MAX);
        loop {
            let length = self.best().len();
            let allowance = match self.is_hopeful(&proof) {
                true => effort.saturating_mul(length) as u64,
                false => WITHOUT_TABLES / 8,
            };
            let is_proven = self.prove(&mut proof, allowance);
            if is_proven || self.deadline.has_passed() {
                return is_proven;
            }
            // Where there is no time for two more passes, the next has all of it.
            let passes_left = self.deadline.remaining().div_duration_f64(pass_time);
            let is_last =
                width > 0 && passes_left < WIDENING.pow(2) as f64 && !self.is_hopeful(&proof);
            let wanted = effort.saturating_mul(if is_last { WIDENING } else { 1 });
            let wanted = wanted.min(Beam::widest(self.board, length, bytes));
            let own_seed = if wanted > width { 0 } else { seeds.next().unwrap_or(0) };
            let started = self.deadline.elapsed();
            thread::scope(|scope| {
                for seed in seeds.by_ref().take(threads - 1) {
                    // With a thread less, there is only a pass less.
                    let pass = move || self.improve(wanted, seed, bytes);
                    let _ = thread::Builder::new().spawn_scoped(scope, pass);
                }
                self.improve(wanted, own_seed, bytes);
            });
            (width, pass_time) = (wanted, self.deadline.elapsed() - started);
            effort = (effort * WIDENING).min(1 << 24);
        }
    }

    /// Whether `proof` might come to the best solution's length in the time that is left.
    fn is_hopeful(&self, proof: &Deepening<Conflicts>) -> bool {
        let iterations = self.best().len().saturating_sub(proof.limit + 2) / 2;
        let positions = proof.expanded as f64 * LEAST_GROWTH.powi(iterations as i32);
        positions <= MOST_POSITIONS_A_SECOND * self.deadline.remaining().as_secs_f64().min(3600.0)
    }

    fn plain_proof(&self) -> Deepening<'_, Conflicts> {
        Deepening::new(self.board, Conflicts::new(self.board), &self.no_reversals, self.deadline)
    }

    /// Goes on with `proof` through about `allowance` positions. Gives whether it is complete.
    fn prove(&self, proof: &mut Deepening<impl LowerBound>, mut allowance: u64) -> bool {
        while proof.limit < self.best().len() {
            match proof.iterate(allowance) {
                Progress::Solved(steps) => *self.best() = steps,
                Progress::Deepened => allowance = allowance.saturating_sub(proof.expanded),
                Progress::Stopped => return false,
            }
        }
        true
    }

    fn improve(&self, width: usize, seed: u64, bytes: usize) {
        let to_beat = self.best().len();
        let width = width.min(Beam::widest(self.board, to_beat, bytes));
        let beam = Beam { width, to_beat, seed, deadline: self.deadline };
        if let Some(steps) = (width > 0).then(|| beam.solve(self.board)).flatten() {
            let mut best = self.best();
            if steps.len() < best.len() {
                *best = until_solved(self.board, steps);
            }
        }
    }

    fn best(&self) -> MutexGuard<'_, Vec<Direction>> {
        self.best.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

//! The best line of play that a budget can find.
//!
//! There are two searches, each with its own packing of a position: [`plain`] for colours and
//! points alone, and [`special`] for everything else.

mod plain;
mod solution;
mod special;
#[cfg(any(test, feature = "tuning"))]
pub mod tuning;

pub use solution::{Clearing, MissionOutlook, Solution};
#[cfg(feature = "playtest")]
pub use special::playtest;
pub(super) use special::pursue;

use std::time::Duration;

use super::Game;
use crate::Budget;
use crate::cpu::Cpu;

/// Searches from the game's present position for the highest final score that finishes its mission.
///
/// It always gives a whole line, even when cancelled at once, and returns before the time is up
/// only when cancelled or when the line is proven to be the best. Props are never used.
///
/// ```
/// use std::time::Duration;
/// use puzzle_core::star_pop::{self, Deal, Game, Move, Rules};
/// use puzzle_core::{Budget, Puzzle};
///
/// let mut game = Game::new(Deal::default().board(1)?, Rules::default());
/// let best = star_pop::solve(&game, &Budget::new(Duration::from_millis(20)));
/// for &cell in &best.moves {
///     game.play(&Move::Pop(cell))?;
/// }
/// assert!(game.is_over());
/// assert_eq!(game.score(), best.score);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(game: &Game, budget: &Budget) -> Solution {
    if is_plain(game) {
        return plain::solve(game, budget, (Cpu::best(), u64::MAX));
    }
    let deadline = budget.start();
    let solution = pursue(game, budget);
    if solution.mission != MissionOutlook::Impossible {
        return solution;
    }
    let rest = budget.clone().with_time(deadline.remaining());
    Solution { mission: solution.mission, ..solve(&game.without_mission(), &rest) }
}

/// Searches from the game's present position for a way to pop every tile within the move limit,
/// whatever it scores. It returns as soon as it knows.
pub fn clearing(game: &Game, budget: &Budget) -> Clearing {
    match is_plain(game) {
        true => plain::clearing(game, budget),
        false => special::clearing(&game.without_mission(), budget),
    }
}

/// A strong line that is the same on every machine, however fast: about a third of a second's search,
/// by a count of the work done. Nothing, for a game with special tiles or a mission.
pub fn yardstick(game: &Game) -> Option<Solution> {
    const WORK: u64 = 300_000_000;
    let budget = Budget::new(Duration::MAX).with_threads(1).with_memory_mib(64);
    is_plain(game).then(|| plain::solve(game, &budget, (Cpu::UNIVERSAL, WORK)))
}

/// A line for a plain game from a fixed amount of work, for the benchmarks to time.
pub fn solve_by_work(game: &Game, work: u64) -> Option<Solution> {
    is_plain(game).then(|| plain::solve(game, &Budget::new(Duration::MAX), (Cpu::best(), work)))
}

fn is_plain(game: &Game) -> bool {
    game.board().is_plain() && !game.rules().boosters && game.is_mission_done()
}

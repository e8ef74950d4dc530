//! Finding the shortest way to the goal.

use super::classic::Classic;
use super::exact::{Halt, Starts, Until};
use super::portfolio::solve_shaped;
use super::shaped::{Layout, Packed, Packing, with_words};
use super::{Answer, Game, Metric, Report};
use crate::Budget;
use crate::budget::Deadline;

/// Solves `game` from its present position.
///
/// Under [`Metric::Moves`], [`Game::free_piece`] goes on at no cost, so the first move may be a
/// free one. A solved board gives no moves.
///
/// The answer is proven whenever the positions fit the budget. Otherwise it is the shortest line
/// found by the time the budget is spent or cancelled.
///
/// ```
/// use std::time::Duration;
/// use puzzle_core::klotski::{Answer, Game, Metric, solve};
/// use puzzle_core::Budget;
///
/// let game: Game = "BAAC/BAAC/DEEF/DGHF/I..J".parse()?;
/// let report = solve(&game, Metric::Moves, &Budget::new(Duration::from_secs(60)));
/// let Answer::Solved { moves, optimal, .. } = report.answer else { panic!() };
/// assert_eq!((moves.len(), optimal), (81, true));
/// # Ok::<(), puzzle_core::ReadError>(())
/// ```
pub fn solve(game: &Game, metric: Metric, budget: &Budget) -> Report {
    let deadline = budget.start();
    let at_once = |answer| Report { answer, states: 1 };
    if game.board().is_solved() {
        return at_once(Answer::Solved { moves: Vec::new(), optimal: true });
    }
    if let Some(space) = Classic::of(game.board()) {
        // Even the largest of these is over before threads would pay.
        return prove(&space, game, metric, &budget.clone().with_threads(1), &deadline);
    }
    match Layout::new(game.board(), &deadline).map(Packing::new) {
        None => at_once(Answer::GaveUp),
        Some(packing) if packing.layout.hopeless => at_once(Answer::Unsolvable),
        Some(packing) => with_words!(packing.words(), W => {
            solve_shaped(&Packed::<W>::new(packing), game, metric, budget, &deadline)
        }),
    }
}

/// Breadth-first search alone.
fn prove(
    space: &Classic,
    game: &Game,
    metric: Metric,
    budget: &Budget,
    deadline: &Deadline,
) -> Report {
    let starts = Starts::new(space, game, metric).expect("the space was made for this board");
    let mut report = Report { answer: Answer::GaveUp, states: 1 };
    // The second round is for when two hashes agree, and the first loses its way back.
    for hashes_old_layers in [true, false] {
        let Some(mut search) = starts.search(space, budget, deadline) else { break };
        if hashes_old_layers {
            search.hash_old_layers();
        }
        let halt = search.run(space, Until::GOAL, deadline);
        report.answer = starts.verdict(space, &search, halt).unwrap_or(Answer::GaveUp);
        report.states = search.positions() as u64;
        if halt != Halt::Goal || report.answer != Answer::GaveUp {
            break;
        }
    }
    report
}

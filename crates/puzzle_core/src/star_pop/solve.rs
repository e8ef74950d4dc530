//! The best line of play that a budget can find.

use super::search::column::Column;
use super::search::cpu::Cpu;
use super::search::goal::{Goal, Line};
use super::search::position::Position;
use super::search::schedule::Search;
use super::search::subject::Subject;
use super::{Game, Scoring, special};
use crate::{Budget, Cell};

/// A line of play to the end of the game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// A tile of each group to pop, on the board as it then stands.
    pub moves: Vec<Cell>,
    /// The game's final score, with the points so far and the end bonus.
    pub score: u32,
    /// The tiles left at the end.
    pub remaining: usize,
    /// Whether no line scores more, by proof.
    pub optimal: bool,
    /// What the line means for the game's mission.
    pub mission: MissionOutlook,
}

/// Whether a [`Solution`] finishes the mission, and if not, whether any line could.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MissionOutlook {
    /// The line finishes it, or there is none. Only such lines compete on score.
    Done,
    /// No line finishes it, by proof. The line is played for points alone.
    Impossible,
    /// The budget ended before either was shown. The line is the one that came nearest.
    Unknown,
}

/// Whether every tile can still be popped.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Clearing {
    /// These moves clear the board.
    Possible(Vec<Cell>),
    /// No line clears it, by proof.
    Impossible,
    /// The budget ended before either was shown.
    Unknown,
}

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
    if special::is_needed(game) {
        return special::solve(game, budget);
    }
    let (line, optimal) = search(game, Some(game.rules().scoring), budget);
    let score = game.score() - game.bonus() + line.gain;
    Solution {
        moves: cells(game, &line),
        score,
        remaining: line.remaining,
        optimal,
        mission: MissionOutlook::Done,
    }
}

/// Searches from the game's present position for a way to pop every tile within the move limit,
/// whatever it scores. It returns as soon as it knows.
pub fn clearing(game: &Game, budget: &Budget) -> Clearing {
    if special::is_needed(game) {
        return special::clearing(&game.without_mission(), budget);
    }
    match search(game, None, budget) {
        (line, _) if line.remaining == 0 => Clearing::Possible(cells(game, &line)),
        (_, true) => Clearing::Impossible,
        (_, false) => Clearing::Unknown,
    }
}

fn search(game: &Game, scoring: Option<Scoring>, budget: &Budget) -> (Line, bool) {
    fn packed<C: Column>(game: &Game, goal: Goal, budget: &Budget) -> (Line, bool) {
        let root = &Position::<C>::new(game);
        let network = Subject::of(goal, root).network();
        Search { root, goal, network, cpu: Cpu::detect(), most_work: u64::MAX }.run(budget)
    }
    let goal = Goal { scoring, collapse: game.rules().collapse };
    if Position::<u64>::fits(game.board()) {
        packed::<u64>(game, goal, budget)
    } else {
        packed::<u128>(game, goal, budget)
    }
}

fn cells(game: &Game, line: &Line) -> Vec<Cell> {
    line.spots.iter().map(|spot| spot.cell(game.board().size())).collect()
}

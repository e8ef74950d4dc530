//! The best line of play that a budget can find.

use super::{Game, Move};
use crate::budget::Deadline;
use crate::{Budget, Cell, Puzzle};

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

/// Searches from the game's present position for the highest final score.
pub fn solve(game: &Game, budget: &Budget) -> Solution {
    let mut best: Option<Solution> = None;
    let optimal = explore(&mut game.clone(), &mut Vec::new(), &budget.start(), &mut |end, line| {
        if best.as_ref().is_none_or(|best| end.score() > best.score) {
            let remaining = end.board().remaining();
            best = Some(Solution {
                moves: line.to_vec(),
                score: end.score(),
                remaining,
                optimal: false,
            });
        }
    });
    Solution { optimal, ..best.expect("the first line is always played out") }
}

/// Searches from the game's present position for a way to pop every tile.
pub fn clearing(game: &Game, budget: &Budget) -> Clearing {
    let mut found = None;
    let complete =
        explore(&mut game.clone(), &mut Vec::new(), &budget.start(), &mut |end, line| {
            if end.board().remaining() == 0 {
                found = Some(line.to_vec());
            }
        });
    found
        .map_or(if complete { Clearing::Impossible } else { Clearing::Unknown }, Clearing::Possible)
}

/// Visits the end of every line, and says whether time allowed them all.
fn explore(
    game: &mut Game,
    line: &mut Vec<Cell>,
    deadline: &Deadline,
    visit: &mut impl FnMut(&Game, &[Cell]),
) -> bool {
    if game.is_over() {
        visit(game, line);
        return true;
    }
    game.board().groups().iter().enumerate().all(|(index, group)| {
        if index > 0 && deadline.has_passed() {
            return false;
        }
        game.play(&Move::Pop(group[0])).expect("a group pops");
        line.push(group[0]);
        let complete = explore(game, line, deadline, visit);
        line.pop();
        game.undo();
        complete
    })
}

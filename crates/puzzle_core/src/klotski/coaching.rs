//! Klotski's solvers as the coach uses them.

use std::hash::Hash;

use super::{Answer, Distances, Game, Metric, Move, solve};
use crate::coach::{Finding, Method};
use crate::{Budget, Coached, Puzzle};

impl Coached for Game {
    fn tally(&self) -> u32 {
        self.moves().len() as u32
    }

    fn shortfall(best: u32, got: u32) -> u32 {
        got.saturating_sub(best)
    }
}

impl Method for Game {
    const CAN_CLEAR: bool = false;
    type Table = Distances;

    fn tabulate(&self, budget: &Budget) -> Option<Distances> {
        Distances::new(self.board(), budget)
    }

    fn look_up(&self, table: &Distances) -> Option<Finding<Move>> {
        finding(table.answer(self))
    }

    fn search(&self, budget: &Budget) -> Vec<Finding<Move>> {
        finding(solve(self, Metric::Moves, budget).answer).into_iter().collect()
    }

    fn position(&self) -> impl Hash {
        let places: Vec<_> = self.board().pieces().iter().map(|piece| piece.place()).collect();
        (places, self.free_piece())
    }

    /// Counts changes of piece, so a run that the line happens to erase is never a saving.
    fn worth(&self, line: &[Move], _end: &Self) -> u32 {
        let pieces = line.iter().map(|action| Some(action.piece));
        let before = std::iter::once(self.free_piece()).chain(pieces.clone());
        pieces.zip(before).filter(|(piece, before)| piece != before).count() as u32
    }

    fn is_plain(_: &Move) -> bool {
        true
    }

    fn is_cleared(&self) -> bool {
        false
    }
}

fn finding(answer: Answer) -> Option<Finding<Move>> {
    match answer {
        Answer::Solved { moves, optimal } => Some(Finding::Line { moves, proven: optimal }),
        Answer::Unsolvable => Some(Finding::Unsolvable),
        Answer::GaveUp => None,
    }
}

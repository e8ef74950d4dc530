//! Klotski's solvers as the coach uses them.

use std::hash::Hash;

use super::{Answer, Distances, Game, Metric, Move, solve};
use crate::coach::{Finding, Method};
use crate::{Advice, Budget, Coached, Puzzle};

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

    fn look_up(&self, table: &Distances) -> Option<Advice<Move>> {
        match table.answer(self) {
            Answer::Solved { moves, optimal } => {
                let to_go = self.cost_of(&moves);
                Some(Advice::new(self, moves, Some(to_go), optimal, None))
            }
            Answer::Unsolvable => Some(Advice::new(self, Vec::new(), None, true, None)),
            Answer::GaveUp => None,
        }
    }

    fn search(&self, budget: &Budget) -> Vec<Finding<Move>> {
        match solve(self, Metric::Moves, budget).answer {
            Answer::Solved { moves, optimal } => vec![Finding::Line { moves, proven: optimal }],
            Answer::Unsolvable => vec![Finding::Unsolvable],
            Answer::GaveUp => Vec::new(),
        }
    }

    fn position(&self) -> impl Hash {
        let places: Vec<_> = self.board().pieces().iter().map(|piece| piece.place()).collect();
        (places, self.free_piece())
    }

    fn worth(&self, line: &[Move], _end: &Self) -> u32 {
        self.cost_of(line)
    }

    fn is_plain(_: &Move) -> bool {
        true
    }

    fn is_cleared(&self) -> bool {
        false
    }
}

impl Game {
    /// Counts changes of piece, so a run that the line happens to erase is never a saving.
    fn cost_of(&self, line: &[Move]) -> u32 {
        let pieces = line.iter().map(|action| Some(action.piece));
        let before = std::iter::once(self.free_piece()).chain(pieces.clone());
        pieces.zip(before).filter(|(piece, before)| piece != before).count() as u32
    }
}

//! The Numbers solver as the coach uses it.

use std::hash::Hash;

use super::method::steps_of;
use super::solve::prepare;
use super::{Answer, Game, Move, row_by_row, solve, teaching};
use crate::teaching::{MoveName, Remark, Stage};
use crate::{Budget, Coached, Finding, Table};

impl Coached for Game {
    fn tally(&self) -> u32 {
        self.steps() as u32
    }

    fn shortfall(best: u32, got: u32) -> u32 {
        got.saturating_sub(best)
    }

    fn position(&self) -> impl Hash {
        self.board()
    }

    /// The solver keeps its tables itself, for every game of this size.
    fn tabulate(&self, budget: &Budget) -> Option<Box<dyn Table<Self>>> {
        prepare(self.board(), budget);
        None
    }

    fn search(&self, budget: &Budget) -> Vec<Finding<Move>> {
        vec![match solve(self.board(), budget) {
            // Tile by tile, so that the coach also knows the positions in the middle of a line.
            Answer::Solved { steps, optimal } => Finding::Line {
                moves: steps.into_iter().map(Move::from).collect(),
                proven: optimal,
            },
            Answer::Unsolvable => Finding::Unsolvable,
        }]
    }

    fn method(&self) -> Option<Vec<Move>> {
        Some(steps_of(row_by_row(self.board())?).into_iter().map(Move::from).collect())
    }

    fn stages(&self, line: &[Move]) -> Vec<Stage> {
        teaching::stages(self, line)
    }

    fn name_move(&self, action: &Move) -> Option<MoveName> {
        Some(teaching::name_move(self, action))
    }

    fn explain(&self, line: &[Move]) -> Option<Remark> {
        teaching::reason(self, line).map(Remark::from)
    }

    fn aim(&self, moves: &[Move]) -> Option<Remark> {
        teaching::aim(self, moves)
    }

    fn joined(first: &Move, second: &Move) -> Option<Move> {
        (first.way == second.way).then(|| Move::new(first.way, first.tiles + second.tiles))
    }

    /// Only the tiles that the method has come to matter.
    fn has_reached(&self, end: &Self) -> bool {
        teaching::progress(self.board()) >= teaching::progress(end.board())
    }
}

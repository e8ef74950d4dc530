//! Klotski's solvers as the coach uses them.

use std::hash::Hash;

use super::teaching::names::{self, Names};
use super::teaching::{reasons, stages, way};
use super::{Answer, Distances, Game, Metric, Move, solve};
use crate::teaching::{MoveName, Remark, Stage};
use crate::{Advice, Budget, Coached, Finding, Puzzle, Table};

impl Coached for Game {
    fn tally(&self) -> u32 {
        self.moves().len() as u32
    }

    fn shortfall(best: u32, got: u32) -> u32 {
        got.saturating_sub(best)
    }

    fn tabulate(&self, budget: &Budget) -> Option<Box<dyn Table<Self>>> {
        Some(Box::new(Distances::new(self.board(), budget)?))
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

    fn finish_move(&mut self) {
        self.end_run();
    }

    fn worth(&self, line: &[Move], _end: &Self) -> u32 {
        self.cost_of(line)
    }

    fn stages(&self, line: &[Move]) -> Vec<Stage> {
        stages::stages(self.board(), line, &Names::by_looks(self.start()))
    }

    fn name_move(&self, action: &Move) -> Option<MoveName> {
        self.start().pieces().get(action.piece)?;
        let piece = Names::by_looks(self.start()).label(action.piece).clone();
        Some(MoveName::new(piece, names::way(&action.path)))
    }

    fn explain(&self, line: &[Move]) -> Option<Remark> {
        reasons::reason(self.board(), line, &Names::by_looks(self.start()))
    }

    fn aim(&self, moves: &[Move]) -> Option<Remark> {
        stages::aim(self.board(), moves, &Names::by_looks(self.start()))
    }

    fn arrangement(&self) -> impl Hash {
        way::arrangement(self.board())
    }

    fn way_to(&self, end: &Self, budget: &Budget) -> Option<Vec<Move>> {
        way::way(self.board(), end.board(), budget)
    }
}

impl Table<Game> for Distances {
    fn look_up(&self, game: &Game) -> Option<Advice<Move>> {
        match self.answer(game) {
            Answer::Solved { moves, optimal } => {
                let to_go = game.cost_of(&moves);
                Some(Advice::to_play(game, moves, to_go, optimal))
            }
            Answer::Unsolvable => Some(Advice::unsolvable(game)),
            Answer::GaveUp => None,
        }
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

//! Breadth-first search straight on the rules.

use std::collections::HashMap;

use super::{Answer, Board, Game, Metric, Move, Report};
use crate::{Budget, Cell};

pub(super) struct Plain;

/// The places of the pieces, sorted among those that are interchangeable.
pub(super) fn key(board: &Board) -> Vec<(usize, Cell)> {
    let pieces = board.pieces();
    let like = |a: usize, b: usize| {
        pieces[a].shape() == pieces[b].shape() && pieces[a].goal() == pieces[b].goal()
    };
    let class = |piece| (0..piece).find(|&other| like(piece, other)).unwrap_or(piece);
    let mut key: Vec<_> = (0..pieces.len()).map(|at| (class(at), pieces[at].place())).collect();
    key.sort_unstable();
    key
}

pub(super) fn slides(board: &Board, piece: usize, metric: Metric) -> Vec<(Move, Board)> {
    let reach = board.reach(piece);
    let slide = |&place: &Cell| {
        let path =
            reach.path_to(place).filter(|path| metric == Metric::Moves || path.len() == 1)?;
        let mut next = board.clone();
        next.put(piece, place);
        Some((Move { piece, path }, next))
    };
    reach.places()[1..].iter().filter_map(slide).collect()
}

pub(super) fn neighbours(board: &Board, metric: Metric) -> Vec<(Move, Board)> {
    (0..board.pieces().len()).flat_map(|piece| slides(board, piece, metric)).collect()
}

impl Plain {
    pub(super) fn solve(game: &Game, metric: Metric, budget: &Budget) -> Report {
        let deadline = budget.start();
        let mut nodes = vec![(game.board().clone(), None)];
        if let (Metric::Moves, Some(piece)) = (metric, game.free_piece()) {
            let free = slides(game.board(), piece, metric);
            nodes.extend(free.into_iter().map(|(slide, board)| (board, Some((0, slide)))));
        }
        let mut seen: HashMap<_, _> = nodes.iter().map(|(board, _)| (key(board), ())).collect();
        let mut visited = 0;
        let answer = loop {
            let Some((board, _)) = nodes.get(visited) else { break Answer::Unsolvable };
            if board.is_solved() {
                let mut moves = Vec::new();
                while let Some((parent, slide)) = &nodes[visited].1 {
                    moves.insert(0, slide.clone());
                    visited = *parent;
                }
                break Answer::Solved { moves, optimal: true };
            }
            if deadline.has_passed() || nodes.len() * 2048 > budget.memory_bytes {
                break Answer::GaveUp;
            }
            for (slide, next) in neighbours(board, metric) {
                if seen.insert(key(&next), ()).is_none() {
                    nodes.push((next, Some((visited, slide))));
                }
            }
            visited += 1;
        };
        Report { answer, states: nodes.len() as u64 }
    }
}

//! Moves to go from every position of a level.

use std::collections::{HashMap, HashSet};

use super::plain::{key, neighbours, slides};
use super::{Answer, Board, Game, Metric};
use crate::{Budget, Cell};

/// Moves to go from every position reachable from a board.
#[derive(Debug)]
pub struct Distances {
    table: HashMap<Vec<(usize, Cell)>, Option<usize>>,
    pub(super) by_distance: Vec<(Board, usize)>,
}

impl Distances {
    /// Searches backwards from the goal, or gives `None` if `budget` is too small for that.
    pub fn new(board: &Board, budget: &Budget) -> Option<Self> {
        let deadline = budget.start();
        let mut seen = HashSet::from([key(board)]);
        let (mut open, mut queue) = (vec![board.clone()], Vec::new());
        while let Some(board) = open.pop() {
            if deadline.has_passed() || seen.len() * 2048 > budget.memory_bytes {
                return None;
            }
            let next = neighbours(&board, Metric::Moves).into_iter().map(|(_, next)| next);
            open.extend(next.filter(|next| seen.insert(key(next))));
            queue.extend(board.is_solved().then_some((board, 0)));
        }
        let mut table: HashMap<_, _> = seen.into_iter().map(|key| (key, None)).collect();
        table.extend(queue.iter().map(|(board, _)| (key(board), Some(0))));
        let mut visited = 0;
        while let Some((board, distance)) = queue.get(visited).cloned() {
            visited += 1;
            for (_, next) in neighbours(&board, Metric::Moves) {
                if let Some(known @ None) = table.get_mut(&key(&next)) {
                    *known = Some(distance + 1);
                    queue.push((next, distance + 1));
                }
            }
        }
        Some(Self { table, by_distance: queue })
    }

    /// An optimal line from the game's present position, allowing for [`Game::free_piece`].
    pub fn answer(&self, game: &Game) -> Answer {
        let distance = |board: &Board| self.table.get(&key(board)).copied().flatten();
        let mut board = game.board().clone();
        match self.table.get(&key(&board)) {
            None => return Answer::GaveUp,
            Some(None) => return Answer::Unsolvable,
            Some(Some(_)) => {}
        }
        let mut moves = Vec::new();
        loop {
            let free = game.free_piece().filter(|_| moves.is_empty());
            let mut options = free.map_or(Vec::new(), |piece| slides(&board, piece, Metric::Moves));
            options.extend(neighbours(&board, Metric::Moves));
            let nearer = options.into_iter().find(|(_, next)| distance(next) < distance(&board));
            let Some((slide, next)) = nearer else {
                return Answer::Solved { moves, optimal: true };
            };
            moves.push(slide);
            board = next;
        }
    }
}

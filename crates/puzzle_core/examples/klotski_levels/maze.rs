//! All the positions that one filling of a tray leads to.

use std::collections::{HashMap, VecDeque};

use crate::tray::{Position, Tray};

/// A level with more positions than this would keep the game's coach waiting.
const MOST_POSITIONS: usize = 110_000;

pub struct Maze {
    positions: Vec<Position>,
    /// For each position, those that are one move from it.
    neighbours: Vec<Vec<usize>>,
    is_whole: bool,
    is_solvable: bool,
}

impl Maze {
    /// Play stops at a solved position, and so does this.
    pub fn explore(tray: &Tray, start: Position) -> Self {
        let mut numbers = HashMap::from([(start.clone(), 0)]);
        let (mut positions, mut neighbours) = (vec![start], vec![Vec::new()]);
        let (mut here, mut is_solvable) = (0, false);
        while here < positions.len() && positions.len() <= MOST_POSITIONS {
            if tray.is_solved(&positions[here]) {
                is_solvable = true;
            } else {
                tray.moves(&positions[here].clone(), |next| {
                    let is_end = tray.is_solved(next);
                    let there = numbers.get(next).copied().unwrap_or_else(|| {
                        numbers.insert(next.clone(), positions.len());
                        positions.push(next.clone());
                        neighbours.push(Vec::new());
                        positions.len() - 1
                    });
                    neighbours[here].push(there);
                    if is_end {
                        neighbours[there].push(here);
                    }
                });
            }
            here += 1;
        }
        Self { is_whole: here == positions.len(), positions, neighbours, is_solvable }
    }

    pub fn len(&self) -> usize {
        self.positions.len()
    }

    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// Whether it can be solved, and has no piece that never moves.
    pub fn makes_a_puzzle(&self) -> bool {
        let is_stuck = |piece| self.positions.iter().all(|position| position.contains(piece));
        self.is_whole && self.is_solvable && !self.positions[0].iter().any(is_stuck)
    }

    /// For each position, the fewest moves between it and one that `is_source`.
    pub fn moves_from(&self, is_source: impl Fn(&Position) -> bool) -> Vec<Option<usize>> {
        let mut moves: Vec<_> =
            self.positions.iter().map(|it| is_source(it).then_some(0)).collect();
        let mut queue: VecDeque<_> = (0..self.len()).filter(|&at| moves[at].is_some()).collect();
        while let Some(here) = queue.pop_front() {
            for &there in &self.neighbours[here] {
                if moves[there].is_none() {
                    moves[there] = moves[here].map(|count| count + 1);
                    queue.push_back(there);
                }
            }
        }
        moves
    }
}

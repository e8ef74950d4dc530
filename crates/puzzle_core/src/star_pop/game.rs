//! A game of Star Pop: its moves and its score.

use std::sync::Arc;

use super::{Board, Colour, Rules, Travel};
use crate::seeded::Seeded;
use crate::{Cell, IllegalMove, Puzzle};

/// A pop, or the use of a prop. Props score nothing, and solvers never use them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Pops the group that holds this cell.
    Pop(Cell),
    /// Removes one tile.
    Hammer(Cell),
    /// Gives one tile another colour.
    Brush(Cell, Colour),
    /// Rearranges the tiles, as this seed decides.
    Shuffle(u32),
}

/// What a move did. Cells in `removed` and `repainted` are as they were before anything moved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The tiles that vanished.
    pub removed: Vec<(Cell, Colour)>,
    /// The tile that changed colour, with its old colour and its new.
    pub repainted: Option<(Cell, Colour, Colour)>,
    /// The tiles that moved.
    pub travels: Vec<Travel>,
    /// The points scored, without any end bonus.
    pub points: u32,
}

/// A starting board, its rules and the moves played on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    board: Board,
    points: u32,
    moves: Vec<Move>,
    /// The board and the points before each move; shared, since games are copied often.
    earlier: Vec<(Arc<Board>, u32)>,
}

impl Game {
    /// A game before its first move.
    pub fn new(board: Board, rules: Rules) -> Self {
        Self { rules, board, points: 0, moves: Vec::new(), earlier: Vec::new() }
    }

    /// The rules that it is played under.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The board before the first move.
    pub fn start(&self) -> &Board {
        self.earlier.first().map_or(&self.board, |(board, _)| board)
    }

    /// The board as it stands.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The score so far, with the end bonus once the game is over.
    pub fn score(&self) -> u32 {
        self.points + self.bonus()
    }

    /// The end bonus; 0 until the game is over.
    pub fn bonus(&self) -> u32 {
        if self.is_over() { self.rules.scoring.bonus(self.board.remaining()) } else { 0 }
    }

    /// The moves still allowed, where there is a limit.
    pub fn moves_left(&self) -> Option<usize> {
        self.rules.limit.map(|limit| limit.get() - self.moves.len())
    }

    /// The board that `action` would leave, and how it gets there.
    fn after(&self, action: Move) -> Option<(Board, Outcome)> {
        let mut board = self.board.clone();
        let mut outcome = Outcome::default();
        match action {
            Move::Pop(cell) => {
                let (colour, group) = (board.get(cell)?, board.group_at(cell));
                if group.len() < 2 {
                    return None;
                }
                outcome.points = self.rules.scoring.points(group.len());
                outcome.removed = group.into_iter().map(|cell| (cell, colour)).collect();
            }
            Move::Hammer(cell) => outcome.removed.push((cell, board.get(cell)?)),
            Move::Brush(cell, colour) => {
                let old = board.get(cell).filter(|&old| old != colour)?;
                outcome.repainted = Some((cell, old, colour));
                board.set(cell, Some(colour));
            }
            Move::Shuffle(seed) => outcome.travels = shuffle(&mut board, seed),
        }
        if !outcome.removed.is_empty() {
            outcome.removed.iter().for_each(|&(cell, _)| board.set(cell, None));
            outcome.travels = board.settle(self.rules.collapse);
        }
        Some((board, outcome))
    }
}

/// Permutes the tiles, trying again where that would leave no group and so end the game.
fn shuffle(board: &mut Board, seed: u32) -> Vec<Travel> {
    let tiles: Vec<(Cell, Colour)> = board.tiles().collect();
    let mut places: Vec<Cell> = tiles.iter().map(|&(cell, _)| cell).collect();
    let mut random = Seeded::new(seed.into());
    loop {
        random.shuffle(&mut places);
        tiles.iter().zip(&places).for_each(|(&(_, colour), &to)| board.set(to, Some(colour)));
        // The board had a group before, so some order has one.
        if board.has_group() {
            let ways = tiles.iter().zip(places).map(|(&(from, _), to)| (from, to));
            let moved = ways.filter(|(from, to)| from != to);
            return moved.map(|(from, to)| Travel { from, landed: from, to }).collect();
        }
    }
}

impl Puzzle for Game {
    const ID: &'static str = "star-pop";
    type Move = Move;
    type Outcome = Outcome;

    fn play(&mut self, action: &Move) -> Result<Outcome, IllegalMove> {
        if self.is_over() {
            return Err(IllegalMove);
        }
        let (board, outcome) = self.after(*action).ok_or(IllegalMove)?;
        self.earlier.push((Arc::new(std::mem::replace(&mut self.board, board)), self.points));
        self.points += outcome.points;
        self.moves.push(*action);
        Ok(outcome)
    }

    fn undo(&mut self) -> Option<(Move, Outcome)> {
        let (action, (board, points)) = (self.moves.pop()?, self.earlier.pop()?);
        (self.board, self.points) = (Arc::unwrap_or_clone(board), points);
        Some((action, self.after(action)?.1))
    }

    fn moves(&self) -> &[Move] {
        &self.moves
    }

    fn is_over(&self) -> bool {
        self.moves_left() == Some(0) || !self.board.has_group()
    }

    fn restarted(&self) -> Self {
        Self::new(self.start().clone(), self.rules)
    }
}

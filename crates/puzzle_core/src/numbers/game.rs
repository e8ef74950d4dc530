//! A game: the board, and the slides made on it.

use std::cmp::Ordering::{Equal, Greater, Less};

use serde::{Deserialize, Serialize};

use super::Board;
use crate::{Cell, Direction, IllegalMove, Notation, Puzzle, ReadError, Reader};

/// One tile, or several in a line, sliding one cell towards the gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Move {
    /// The way that the tiles slide.
    pub way: Direction,
    /// How many slide, each of which counts as a step.
    pub tiles: usize,
}

impl Move {
    /// The `tiles` nearest to the gap slide `way`.
    pub const fn new(way: Direction, tiles: usize) -> Self {
        Self { way, tiles }
    }
}

/// One tile slides.
impl From<Direction> for Move {
    fn from(way: Direction) -> Self {
        Self::new(way, 1)
    }
}

/// What a move did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Each tile's number, and the cells that it left and reached, starting beside the gap.
    pub slid: Vec<(usize, Cell, Cell)>,
}

/// A board of numbers in play.
///
/// ```
/// use puzzle_core::{Cell, Puzzle, numbers::Game};
///
/// let mut game: Game = "1 2 3/4 5 6/0 7 8".parse()?;
/// let both = game.slide_of(Cell::new(2, 2)).expect("8 is in line with the gap");
/// game.play(&both)?;
/// assert!(game.is_over());
/// assert_eq!((game.moves().len(), game.steps()), (1, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Game {
    start: Board,
    board: Board,
    moves: Vec<Move>,
    steps: usize,
}

impl Game {
    /// A game that starts from `board`.
    pub fn new(board: Board) -> Self {
        Self { start: board.clone(), board, moves: Vec::new(), steps: 0 }
    }

    /// The board before the first move.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// The board as it stands.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// How many tiles have slid.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// The move that slides the tile on `cell` and all between, if it is in line with the gap.
    pub fn slide_of(&self, cell: Cell) -> Option<Move> {
        self.board.get(cell)?;
        let gap = self.board.gap();
        let way = match (cell.row.cmp(&gap.row), cell.column.cmp(&gap.column)) {
            (Greater, Equal) => Direction::Up,
            (Less, Equal) => Direction::Down,
            (Equal, Greater) => Direction::Left,
            (Equal, Less) => Direction::Right,
            _ => return None,
        };
        Some(Move::new(way, cell.row.abs_diff(gap.row) + cell.column.abs_diff(gap.column)))
    }
}

fn slide(board: &mut Board, action: Move) -> Option<Outcome> {
    let step = |_| {
        let to = board.gap();
        board.step(action.way).map(|(number, from)| (number, from, to))
    };
    Some(Outcome { slid: (0..action.tiles).map(step).collect::<Option<_>>()? })
}

/// Serde writes a game as its share code, so that whatever it reads back is a legal game.
impl From<Game> for String {
    fn from(game: Game) -> Self {
        game.share_code()
    }
}

impl TryFrom<String> for Game {
    type Error = ReadError;

    fn try_from(code: String) -> Result<Self, ReadError> {
        Ok(Reader::new(&code).without_limits().read()?.game)
    }
}

impl Puzzle for Game {
    const ID: &'static str = "numbers";

    type Move = Move;
    type Outcome = Outcome;

    fn play(&mut self, action: &Move) -> Result<Outcome, IllegalMove> {
        if action.tiles == 0 || self.is_over() {
            return Err(IllegalMove);
        }
        let mut board = self.board.clone();
        let outcome = slide(&mut board, *action).ok_or(IllegalMove)?;
        self.board = board;
        self.moves.push(*action);
        self.steps += action.tiles;
        Ok(outcome)
    }

    fn undo(&mut self) -> Option<(Move, Outcome)> {
        let action = self.moves.pop()?;
        self.steps -= action.tiles;
        let back = slide(&mut self.board, Move::new(action.way.opposite(), action.tiles))?;
        let slid = back.slid.into_iter().rev().map(|(number, to, from)| (number, from, to));
        Some((action, Outcome { slid: slid.collect() }))
    }

    fn moves(&self) -> &[Move] {
        &self.moves
    }

    fn is_over(&self) -> bool {
        self.board.is_solved()
    }

    fn restarted(&self) -> Self {
        Self::new(self.start.clone())
    }
}

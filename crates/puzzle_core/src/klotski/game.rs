//! A game of Klotski, and how its moves and steps are counted.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Board;
use crate::{Cell, Direction, IllegalMove, Notation, Puzzle, ReadError, Reader};

/// Slides of one piece.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Move {
    /// The piece's index in [`Board::pieces`].
    pub piece: usize,
    /// One direction for each cell slid.
    pub path: Vec<Direction>,
}

/// The way that a piece went.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The piece's index in [`Board::pieces`].
    pub piece: usize,
    /// Every place on the way, the first and the last included.
    pub places: Vec<Cell>,
}

/// A starting board and the runs played on it.
///
/// Slides of one piece in a row are one run, which counts as one move. A run that ends where it
/// began is erased, so the run before it can be continued.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Encoded", try_from = "Encoded")]
pub struct Game {
    start: Board,
    board: Board,
    /// Shared until it changes, since a game is copied for every search and each run has an allocation.
    runs: Arc<Vec<Move>>,
    /// Where the piece of each run began it.
    origins: Vec<Cell>,
    /// Whether searches must count a further slide of the last piece as a new move.
    has_run_ended: bool,
}

/// A game's share code, and whether its last run has ended, which a code leaves out.
#[derive(Serialize, Deserialize)]
struct Encoded(String, bool);

impl From<Game> for Encoded {
    fn from(game: Game) -> Self {
        Self(game.share_code(), game.has_run_ended)
    }
}

impl TryFrom<Encoded> for Game {
    type Error = ReadError;

    fn try_from(Encoded(code, has_run_ended): Encoded) -> Result<Self, ReadError> {
        Ok(Self { has_run_ended, ..Reader::new(&code).without_limits().read::<Self>()?.game })
    }
}

impl Game {
    /// A game before its first move.
    pub fn new(board: Board) -> Self {
        Self {
            start: board.clone(),
            board,
            runs: Arc::default(),
            origins: Vec::new(),
            has_run_ended: false,
        }
    }

    /// The board before the first move.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// The board as it stands.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The cells slid so far.
    pub fn steps(&self) -> usize {
        self.runs.iter().map(|run| run.path.len()).sum()
    }

    /// The piece that moved last, which can go on without costing another move.
    pub fn free_piece(&self) -> Option<usize> {
        self.runs.last().filter(|_| !self.has_run_ended).map(|run| run.piece)
    }

    pub(super) fn end_run(&mut self) {
        self.has_run_ended = true;
    }

    /// Follows a move from where its piece stands, checking every step.
    fn trace(&self, action: &Move) -> Option<Outcome> {
        let mut place = self.board.pieces().get(action.piece)?.place();
        let fits = self.board.room_for(action.piece);
        let mut places = vec![place];
        for &step in &action.path {
            place = self.board.size().neighbour(place, step).filter(|&next| fits(next))?;
            places.push(place);
        }
        Some(Outcome { piece: action.piece, places })
    }
}

impl Puzzle for Game {
    const ID: &'static str = "klotski";
    type Move = Move;
    type Outcome = Outcome;

    fn play(&mut self, action: &Move) -> Result<Outcome, IllegalMove> {
        if self.is_over() || action.path.is_empty() {
            return Err(IllegalMove);
        }
        let outcome = self.trace(action).ok_or(IllegalMove)?;
        let end = outcome.places[action.path.len()];
        self.has_run_ended = false;
        self.board.put(action.piece, end);
        let runs = Arc::make_mut(&mut self.runs);
        match runs.last_mut() {
            Some(run) if run.piece == action.piece => run.path.extend(&action.path),
            _ => {
                runs.push(action.clone());
                self.origins.push(outcome.places[0]);
            }
        }
        if self.origins.last() == Some(&end) {
            runs.pop();
            self.origins.pop();
        }
        Ok(outcome)
    }

    fn undo(&mut self) -> Option<(Move, Outcome)> {
        let (run, origin) = (Arc::make_mut(&mut self.runs).pop()?, self.origins.pop()?);
        self.has_run_ended = false;
        self.board.put(run.piece, origin);
        let outcome = self.trace(&run)?;
        Some((run, outcome))
    }

    fn moves(&self) -> &[Move] {
        &self.runs
    }

    fn is_over(&self) -> bool {
        self.board.is_solved()
    }

    fn restarted(&self) -> Self {
        Self::new(self.start.clone())
    }
}

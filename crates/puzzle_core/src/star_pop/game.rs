//! A game of Star Pop: its moves, its score and its mission.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::mission::Tally;
use super::{Board, Goal, Mission, Move, Outcome, Progress, Rules};
use crate::{IllegalMove, Notation, Puzzle, ReadError, Reader};

/// A starting board, its rules and the moves played on it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Game {
    rules: Rules,
    /// Shared, since games are copied often.
    now: Arc<Snapshot>,
    moves: Vec<Move>,
    /// The snapshot before each move.
    earlier: Vec<Arc<Snapshot>>,
}

#[derive(Debug, PartialEq, Eq)]
struct Snapshot {
    board: Board,
    points: u32,
    tally: Tally,
}

impl Game {
    /// A game before its first move.
    pub fn new(board: Board, rules: Rules) -> Self {
        let now = Arc::new(Snapshot { board, points: 0, tally: Tally::default() });
        Self { rules, now, moves: Vec::new(), earlier: Vec::new() }
    }

    /// The rules that it is played under.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The board before the first move.
    pub fn start(&self) -> &Board {
        &self.earlier.first().unwrap_or(&self.now).board
    }

    /// The board as it stands.
    pub fn board(&self) -> &Board {
        &self.now.board
    }

    /// The score so far, with the end bonus once the game is over.
    pub fn score(&self) -> u32 {
        self.now.points + self.bonus()
    }

    /// The end bonus; 0 until the game is over.
    pub fn bonus(&self) -> u32 {
        if self.is_over() { self.rules.scoring.bonus(self.board().remaining()) } else { 0 }
    }

    /// The moves still allowed, where there is a limit.
    pub fn moves_left(&self) -> Option<usize> {
        self.rules.limit.map(|limit| limit.get() - self.moves.len())
    }

    /// What `action` would do, unless the rules forbid it.
    pub fn preview(&self, action: Move) -> Option<Outcome> {
        Some(self.after(action)?.1)
    }

    /// How far play has got with each goal of the mission.
    pub fn progress(&self) -> impl Iterator<Item = Progress> {
        let tally = &self.now.tally;
        self.rules.mission.goals().map(|goal| {
            let (got, needed) = match goal {
                Goal::Stones(count) => (tally.stones, count),
                Goal::Gems(count) => (tally.gems, count),
                Goal::Colour(colour, count) => (tally.colours[colour.index()], count),
                Goal::Group(size) => (tally.group, size),
                Goal::Clear => {
                    let all = self.start().remaining() as u32;
                    (all - self.board().remaining() as u32, all)
                }
                Goal::Score(score) => (self.score(), score),
            };
            Progress { goal, got, needed }
        })
    }

    /// Whether every goal of the mission is met, which is so of a game without one.
    pub fn is_mission_done(&self) -> bool {
        self.progress().all(|progress| progress.missing() == 0)
    }

    /// The same position, played for points alone.
    pub(super) fn without_mission(&self) -> Self {
        Self { rules: Rules { mission: Mission::default(), ..self.rules }, ..self.clone() }
    }

    fn after(&self, action: Move) -> Option<(Board, Outcome)> {
        let is_rescue = self.rules.rescues && self.moves_left() != Some(0);
        if self.is_over() && !is_rescue {
            return None;
        }
        Outcome::of(action, self.board(), &self.rules)
    }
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
    const ID: &'static str = "star-pop";
    type Move = Move;
    type Outcome = Outcome;

    fn play(&mut self, action: &Move) -> Result<Outcome, IllegalMove> {
        let (board, outcome) = self.after(*action).ok_or(IllegalMove)?;
        let mut next = Snapshot { board, points: self.now.points + outcome.points, ..*self.now };
        outcome.add_to(&mut next.tally);
        self.earlier.push(std::mem::replace(&mut self.now, Arc::new(next)));
        self.moves.push(*action);
        Ok(outcome)
    }

    fn undo(&mut self) -> Option<(Move, Outcome)> {
        let action = self.moves.pop()?;
        self.now = self.earlier.pop()?;
        Some((action, self.preview(action)?))
    }

    fn moves(&self) -> &[Move] {
        &self.moves
    }

    fn is_over(&self) -> bool {
        self.moves_left() == Some(0) || !self.board().has_move()
    }

    fn restarted(&self) -> Self {
        Self::new(self.start().clone(), self.rules)
    }
}

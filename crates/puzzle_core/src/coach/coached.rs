//! What the coach asks of a puzzle, and the forms that the answers take.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};

use super::stage::{MoveName, Remark, Stage};
use crate::{Budget, Phrase, Puzzle};

/// A puzzle that a [`Coach`](crate::Coach) can teach.
///
/// Any crate may implement it. The first four methods are enough for hints and reviews.
pub trait Coached: Puzzle {
    /// Whether a game can end with its board emptied. See [`Coached::is_cleared`].
    const CAN_CLEAR: bool = false;

    /// What the game is judged by, so far: a count of moves, or a score.
    fn tally(&self) -> u32;

    /// How much worse a final tally of `got` is than `best`; 0 if it is as good or better.
    fn shortfall(best: u32, got: u32) -> u32;

    /// All that the rest of the game depends on. Advice is remembered under it.
    fn position(&self) -> impl Hash;

    /// Runs the puzzle's solver from the present position. It gives nothing if it gives up.
    fn search(&self, budget: &Budget) -> Vec<Finding<Self::Move>>;

    /// Works out the advice for every position that this game can reach, if that fits the budget.
    fn tabulate(&self, budget: &Budget) -> Option<Box<dyn Table<Self>>> {
        let _ = budget;
        None
    }

    /// What `line`, which leads from here to `end`, adds to the tally.
    fn worth(&self, line: &[Self::Move], end: &Self) -> u32 {
        let _ = line;
        end.tally().saturating_sub(self.tally())
    }

    /// Ends the last move for good, in a puzzle where it could otherwise go on at no cost.
    ///
    /// A review judges positions so, since the player did not go on.
    fn finish_move(&mut self) {}

    /// Whether a solver could have made this move, and so whether it may be suggested.
    fn is_plain(action: &Self::Move) -> bool {
        let _ = action;
        true
    }

    /// Whether a game that ends like this has failed, whatever its tally. No advice leads there.
    fn is_lost(&self) -> bool {
        false
    }

    /// Whether a game that ends like this has emptied its board.
    fn is_cleared(&self) -> bool {
        false
    }

    /// How far the best result may be from that of `advice`, which is this position's and is not
    /// proven. A review calls no smaller loss a mistake.
    fn noise(&self, advice: &Advice<Self::Move>) -> u32 {
        2 + advice.result.unwrap_or(0).saturating_sub(self.tally()) / 4
    }

    /// A line to the end by a method that people can learn, in a puzzle whose best lines follow
    /// none. It must be quick to find.
    fn method(&self) -> Option<Vec<Self::Move>> {
        None
    }

    /// Splits `line`, which is legal from here but need not end the game, into consecutive stages.
    fn stages(&self, line: &[Self::Move]) -> Vec<Stage> {
        let _ = line;
        Vec::new()
    }

    /// What a move from this position is called in a list.
    fn name_move(&self, action: &Self::Move) -> Option<MoveName> {
        let _ = action;
        None
    }

    /// Why the first move of `line` is made, in a sentence that is true of the line.
    fn reason(&self, line: &[Self::Move]) -> Option<Phrase> {
        self.explain(line).map(|remark| remark.words)
    }

    /// The [`reason`](Coached::reason), with what it speaks of.
    fn explain(&self, line: &[Self::Move]) -> Option<Remark> {
        let _ = line;
        None
    }

    /// What is still to do in a stage that `moves` would finish. Without it, a stage keeps the
    /// sentence that it began with.
    fn aim(&self, moves: &[Self::Move]) -> Option<Remark> {
        let _ = moves;
        None
    }

    /// The one move that a person makes for these two, if there is one.
    fn joined(first: &Self::Move, second: &Self::Move) -> Option<Self::Move> {
        let _ = (first, second);
        None
    }

    /// The position as a player sees it: pieces that are alike may have changed places.
    fn arrangement(&self) -> impl Hash {
        self.position()
    }

    /// Whether a drill that ends at the position of `end` is done.
    fn has_reached(&self, end: &Self) -> bool {
        fingerprint(self.arrangement()) == fingerprint(end.arrangement())
    }

    /// Moves after which this game [has reached](Coached::has_reached) `end`, if any are found.
    fn way_to(&self, end: &Self, budget: &Budget) -> Option<Vec<Self::Move>> {
        let by_method = self.method().map(|moves| vec![Finding::Line { moves, proven: false }]);
        by_method.unwrap_or_else(|| self.search(budget)).into_iter().find_map(|finding| {
            let Finding::Line { mut moves, .. } = finding else { return None };
            let mut game = self.clone();
            let last =
                moves.iter().position(|it| game.play(it).is_ok() && game.has_reached(end))?;
            moves.truncate(last + 1);
            Some(moves)
        })
    }
}

/// The advice for all the positions of one game, from [`Coached::tabulate`].
pub trait Table<P: Puzzle>: Send + Sync {
    /// The advice for the game's present position, if the table holds it.
    fn look_up(&self, game: &P) -> Option<Advice<P::Move>>;
}

/// What a search found out about a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Finding<M> {
    /// A way to end the game. The coach replays it, and ignores one that does not.
    Line {
        /// The moves from the position to the end.
        moves: Vec<M>,
        /// Whether nothing better exists.
        proven: bool,
    },
    /// The game can no longer be won.
    Unsolvable,
    /// The board can no longer be emptied.
    Unclearable,
}

/// The best that is known from one position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Advice<M> {
    /// The moves from here to the end of the game.
    pub line: Vec<M>,
    /// The tally that the game ends with after `line`, or `None` if it cannot be solved.
    pub result: Option<u32>,
    /// Whether nothing better exists.
    pub proven: bool,
    /// Whether the board can still be emptied, where that is known.
    pub clearable: Option<bool>,
    /// Whether more searching could add nothing.
    pub settled: bool,
}

impl<M> Advice<M> {
    /// Advice to play `line`, which ends `game` and adds `worth` to its tally.
    pub fn to_play<P: Coached<Move = M>>(game: &P, line: Vec<M>, worth: u32, proven: bool) -> Self {
        Self::new(game, line, Some(worth), proven, None)
    }

    /// The news that `game` can no longer be won.
    pub fn unsolvable<P: Coached<Move = M>>(game: &P) -> Self {
        Self::new(game, Vec::new(), None, true, None)
    }

    /// `worth` is what the line adds to the game's tally.
    pub(super) fn new<P: Coached>(
        game: &P,
        line: Vec<M>,
        worth: Option<u32>,
        proven: bool,
        clearable: Option<bool>,
    ) -> Self {
        let settled =
            proven && (clearable.is_some() || !P::CAN_CLEAR || worth.is_none() || game.is_lost());
        Self { line, result: worth.map(|worth| game.tally() + worth), proven, clearable, settled }
    }
}

/// Stands for the position, so that remembering one does not keep its board.
pub(super) fn key<P: Coached>(game: &P) -> u128 {
    fingerprint(game.position())
}

pub(crate) fn fingerprint(value: impl Hash) -> u128 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    let low = hasher.finish();
    hasher.write_u8(0);
    u128::from(hasher.finish()) << 64 | u128::from(low)
}

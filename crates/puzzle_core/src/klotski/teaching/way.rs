//! The shortest way from one position to another, for drills.
//!
//! The solvers search for goals. A stage ends at a whole position, a few moves away, so a plain
//! search from both ends is enough.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use crate::coach::fingerprint;
use crate::klotski::{Board, Move, Piece};
use crate::{Budget, Cell, Deadline};

/// Which kind of piece stands where. Pieces of one shape and goal are alike.
pub(in crate::klotski) type Arrangement = Vec<(Cell, u64)>;

/// A position as it is stored: for each piece, its cell's number and its kind, in order.
type Key = Box<[(u16, u16)]>;

pub(in crate::klotski) fn arrangement(board: &Board) -> Arrangement {
    let kind = |piece: &Piece| (piece.place(), fingerprint((piece.shape(), piece.goal())) as u64);
    let mut pieces: Arrangement = board.pieces().iter().map(kind).collect();
    pieces.sort_unstable();
    pieces
}

/// The fewest moves that arrange `from` like `to`, unless the budget ends first or there are none.
pub(in crate::klotski) fn way(from: &Board, to: &Board, budget: &Budget) -> Option<Vec<Move>> {
    let keys = Keys(from);
    let mut sides = [Side::new(from, &keys)?, Side::new(to, &keys)?];
    // The board that a frontier holds is most of what a position takes.
    let most = budget.memory_bytes() / (96 * (from.pieces().len() + 1));
    let deadline = budget.start();
    let mut meeting = keys.of(from).filter(|key| sides[1].parents.contains_key(key));
    while meeting.is_none() {
        let [ahead, behind] = &mut sides;
        let is_ahead_smaller = ahead.frontier.len() <= behind.frontier.len();
        let (side, other) = if is_ahead_smaller { (ahead, behind) } else { (behind, ahead) };
        meeting = side.grow(other, &keys, most / 2, &deadline)?;
    }
    let [ahead, behind] = sides.each_ref().map(|side| side.line_back(meeting.as_ref()));
    let mut board = from.clone();
    let step = |key: &Key| {
        let (piece, next) = neighbours(&board).find(|(_, it)| keys.of(it).as_ref() == Some(key))?;
        let path = board.reach(piece).path_to(next.pieces()[piece].place())?;
        board = next;
        Some(Move { piece, path })
    };
    ahead.into_iter().rev().chain(behind.into_iter().skip(1)).skip(1).map(step).collect()
}

/// Numbers each kind by the first piece of that kind on one board.
struct Keys<'a>(&'a Board);

impl Keys<'_> {
    /// `None` for a board with a kind of piece that the first one lacks.
    fn of(&self, board: &Board) -> Option<Key> {
        let entry = |piece: &Piece| {
            let mut kinds = self.0.pieces().iter();
            let kind =
                kinds.position(|it| it.shape() == piece.shape() && it.goal() == piece.goal())?;
            let Cell { row, column } = piece.place();
            Some(((row * board.size().width() + column) as u16, kind as u16))
        };
        let mut key: Key = board.pieces().iter().map(entry).collect::<Option<_>>()?;
        key.sort_unstable();
        Some(key)
    }
}

/// The search from one end.
struct Side {
    parents: HashMap<Key, Option<Key>>,
    frontier: Vec<Board>,
}

impl Side {
    fn new(board: &Board, keys: &Keys) -> Option<Self> {
        Some(Self { parents: [(keys.of(board)?, None)].into(), frontier: vec![board.clone()] })
    }

    /// Goes one move further, and gives a position that `other` has too. `None` if it cannot go on.
    fn grow(
        &mut self,
        other: &Self,
        keys: &Keys,
        most: usize,
        deadline: &Deadline,
    ) -> Option<Option<Key>> {
        for board in std::mem::take(&mut self.frontier) {
            if deadline.has_passed() || self.parents.len() > most {
                return None;
            }
            let parent = keys.of(&board);
            for (_, next) in neighbours(&board) {
                let key = keys.of(&next)?;
                if let Entry::Vacant(entry) = self.parents.entry(key.clone()) {
                    entry.insert(parent.clone());
                    if other.parents.contains_key(&key) {
                        return Some(Some(key));
                    }
                    // A game ends when it is solved, so no way leads on from there.
                    self.frontier.extend((!next.is_solved()).then_some(next));
                }
            }
        }
        (!self.frontier.is_empty()).then_some(None)
    }

    fn line_back<'a>(&'a self, from: Option<&'a Key>) -> Vec<&'a Key> {
        std::iter::successors(from, |&key| self.parents.get(key)?.as_ref()).collect()
    }
}

/// Each position one move away, with the piece that moved.
fn neighbours(board: &Board) -> impl Iterator<Item = (usize, Board)> {
    (0..board.pieces().len()).flat_map(move |piece| {
        let places = board.reach(piece).places()[1..].to_vec();
        places.into_iter().map(move |place| {
            let mut next = board.clone();
            next.put(piece, place);
            (piece, next)
        })
    })
}

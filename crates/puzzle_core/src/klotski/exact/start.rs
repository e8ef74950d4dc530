//! Where a line may begin without costing a move.

use super::{Halt, Key, Layers, Space};
use crate::budget::Deadline;
use crate::klotski::{Answer, Board, Game, Metric, Move};
use crate::{Budget, Cell, Direction, Puzzle};

/// How welcome a start is, among those equally far from the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Tier {
    /// Staying comes first, or hints could send the free piece to and fro for ever.
    Stay,
    GoOn,
    /// Going back to where the player's run began erases it, which is no saving to count on.
    GoBack,
}

/// The present position, and those that the free piece can reach, best first.
pub(in crate::klotski) struct Starts<'a, const W: usize> {
    board: &'a Board,
    metric: Metric,
    /// With each key, the free piece and its place.
    starts: Vec<(Tier, Key<W>, Option<(usize, Cell)>)>,
}

impl<'a, const W: usize> Starts<'a, W> {
    /// `None` if the game's position is not one of `space`.
    pub(in crate::klotski) fn new(
        space: &impl Space<W>,
        game: &'a Game,
        metric: Metric,
    ) -> Option<Self> {
        let board = game.board();
        let mut starts = vec![(Tier::Stay, space.key(board)?, None)];
        if let (Metric::Moves, Some(run)) = (metric, game.moves().last()) {
            let back = |place, step: &Direction| board.size().neighbour(place, step.opposite());
            let origin = run.path.iter().rev().try_fold(board.pieces()[run.piece].place(), back);
            let mut moved = board.clone();
            for &place in &board.reach(run.piece).places()[1..] {
                moved.put(run.piece, place);
                let tier = if Some(place) == origin { Tier::GoBack } else { Tier::GoOn };
                starts.push((tier, space.key(&moved)?, Some((run.piece, place))));
            }
            starts.sort_by_key(|&(tier, ..)| tier);
        }
        Some(Self { board, metric, starts })
    }

    pub(in crate::klotski) fn keys(&self) -> impl Iterator<Item = Key<W>> {
        self.starts.iter().map(|&(_, key, _)| key)
    }

    /// A search from all of them.
    pub(in crate::klotski) fn search(
        &self,
        space: &impl Space<W>,
        budget: &Budget,
        deadline: &Deadline,
    ) -> Option<Layers<W>> {
        let tiers = self.starts.chunk_by(|a, b| a.0 == b.0);
        let tiers: Vec<Vec<_>> =
            tiers.map(|tier| tier.iter().map(|&(_, key, _)| key).collect()).collect();
        let tiers: Vec<_> = tiers.iter().map(Vec::as_slice).collect();
        Layers::new(space, &tiers, self.metric, budget, deadline)
    }

    /// What a search from [`Starts::search`] has proven by its `halt`, if anything.
    pub(in crate::klotski) fn verdict(
        &self,
        space: &impl Space<W>,
        search: &Layers<W>,
        halt: Halt,
    ) -> Option<Answer> {
        match halt {
            Halt::Goal => {
                let mut line = search.line_back(space, search.goal()?)?;
                line.reverse();
                Some(Answer::Solved { moves: self.moves(space, &line)?, optimal: true })
            }
            Halt::Exhausted => Some(Answer::Unsolvable),
            Halt::Paused | Halt::Spent => None,
        }
    }

    /// The moves along `line`, which begins with one of [`Starts::keys`].
    pub(in crate::klotski) fn moves(
        &self,
        space: &impl Space<W>,
        line: &[Key<W>],
    ) -> Option<Vec<Move>> {
        let (first, rest) = line.split_first()?;
        let &(.., free) = self.starts.iter().find(|(_, key, _)| key == first)?;
        let (mut board, mut moves) = (self.board.clone(), Vec::new());
        if let Some((piece, place)) = free {
            moves.push(Move { piece, path: board.reach(piece).path_to(place)? });
            board.put(piece, place);
        }
        moves.extend(space.moves(&board, rest, self.metric));
        Some(moves)
    }
}

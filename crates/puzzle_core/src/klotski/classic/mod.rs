//! The 4×5 board with one 2×2 goal piece, dominoes and singles.

pub(super) mod planes;
mod stages;

use std::ops::ControlFlow;

use planes::{
    ALL, EMPTY, HEIGHT, Plane, Shape, WIDTH, bit, bits, is_square, mirrored, movers, path, room,
    spread,
};
use stages::Stages;

use super::exact::{Key, Node, Space};
use super::{Board, Ground, Metric, Move};
use crate::Cell;

/// The positions of all such boards that share a goal.
#[derive(Clone, Copy, Debug)]
pub(super) struct Classic {
    goal: Plane,
    /// Whether the goal is central, so that mirror images are one position.
    symmetric: bool,
}

impl Classic {
    pub(super) fn with_goal(goal: Cell) -> Self {
        Self { goal: bit(goal), symmetric: goal.column == 1 }
    }

    /// The space of `board`, if it is of this kind.
    pub(super) fn of(board: &Board) -> Option<Self> {
        let open = (board.size().width(), board.size().height()) == (WIDTH, HEIGHT)
            && board.ground().iter().all(|(_, &ground)| ground == Ground::Floor);
        let usual = board.pieces().iter().all(|piece| match piece.goal() {
            Some(_) => (piece.shape().len(), piece.width(), piece.height()) == (4, 2, 2),
            None => piece.shape().len() <= 2,
        });
        let mut goals = board.pieces().iter().filter_map(|piece| piece.goal());
        let goal = goals.next().filter(|_| open && usual && goals.next().is_none())?;
        Some(Self::with_goal(goal))
    }

    /// The shapes of the pieces of `board` that have no goal, like ones together.
    pub(super) fn other_shapes(board: &Board) -> Vec<Shape> {
        let others = board.pieces().iter().filter(|piece| piece.goal().is_none());
        let mut shapes: Vec<_> =
            others.map(|piece| (piece.width() > 1, piece.height() > 1)).collect();
        shapes.sort_unstable();
        shapes.into_iter().rev().map(|(wide, tall)| Shape::with(wide, tall)).collect()
    }

    /// Every way for `shapes` to stand round the 2×2 piece on its goal. Like shapes must be together.
    pub(super) fn solved_positions(&self, shapes: &[Shape]) -> Vec<Key<1>> {
        let mut solved = Vec::new();
        arrange(Shape::SQUARE.toggled(EMPTY, self.goal), shapes, ALL, &mut |key| {
            solved.push(self.folded(key))
        });
        solved
    }

    fn unfolded(board: &Board) -> u64 {
        board.pieces().iter().fold(EMPTY, |key, piece| {
            Shape::with(piece.width() > 1, piece.height() > 1).toggled(key, bit(piece.place()))
        })
    }

    /// The key that stands for a position and for its mirror image, where they play alike.
    fn folded(&self, key: u64) -> Key<1> {
        [if self.symmetric { key.min(mirrored(key)) } else { key }]
    }
}

impl Space<1> for Classic {
    type Scratch = Stages;

    fn scratch(&self) -> Stages {
        Stages::new(self.symmetric)
    }

    fn key(&self, board: &Board) -> Option<Key<1>> {
        Some(self.folded(Self::unfolded(board)))
    }

    fn is_goal(&self, &[key]: &Key<1>) -> bool {
        is_square(key, self.goal)
    }

    fn expand<B>(
        &self,
        parents: &[Node<1>],
        metric: Metric,
        stages: &mut Stages,
        sink: impl FnMut(&[Node<1>]) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        stages.expand(parents, metric, sink)
    }

    fn moves(&self, board: &Board, line: &[Key<1>], metric: Metric) -> Vec<Move> {
        let mut corners: Vec<Plane> =
            board.pieces().iter().map(|piece| bit(piece.place())).collect();
        let (mut key, mut moves) = (Self::unfolded(board), Vec::<Move>::with_capacity(line.len()));
        for next in line {
            let joins = |&(.., child): &(Plane, Plane, u64)| self.folded(child) == *next;
            let (from, to, child) = slides(key, metric).find(joins).expect("a move joins the keys");
            let piece = corners.iter().position(|&corner| corner == from).expect("a piece moved");
            let path = path(from, to, room(key, from));
            match moves.last_mut() {
                Some(run) if run.piece == piece => run.path.extend(path),
                _ => moves.push(Move { piece, path }),
            }
            (corners[piece], key) = (to, child);
        }
        moves
    }
}

/// Shows `found` every way to add `pieces` to `key`, with the first of them at one of `allowed`.
fn arrange(key: u64, pieces: &[Shape], allowed: Plane, found: &mut impl FnMut(u64)) {
    let Some((shape, rest)) = pieces.split_first() else { return found(key) };
    for corner in bits(shape.fits(key) & allowed) {
        // Like pieces go in reading order, so that each arrangement comes once.
        let allowed = if rest.first() == Some(shape) { corner.wrapping_neg() } else { ALL };
        arrange(shape.toggled(key, corner), rest, allowed, found);
    }
}

/// Every move of one position: from where, to where, and the key after it.
fn slides(key: u64, metric: Metric) -> impl Iterator<Item = (Plane, Plane, u64)> {
    bits(movers(key)).flat_map(move |from| {
        let (shape, fits) = (Shape::at(key, from), room(key, from));
        let mut reach = spread(from, fits);
        while metric == Metric::Moves && spread(reach, fits) != reach {
            reach = spread(reach, fits);
        }
        bits(reach ^ from).map(move |to| (from, to, shape.toggled(shape.toggled(key, from), to)))
    })
}

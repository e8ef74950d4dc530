//! A line of play, split into stages that a person can remember.

use std::ops::Range;

use super::words;
use crate::{Coached, Puzzle, Words};

/// A part of a line that ends at a position which a person can recognise.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stage {
    /// Its moves, as indices into the line.
    pub moves: Range<usize>,
    /// A few words for a list.
    pub title: Words,
    /// A sentence that says what it achieves.
    pub aim: Words,
}

impl Stage {
    /// The stage that is made of `moves`.
    pub fn new(moves: Range<usize>, title: Words, aim: Words) -> Self {
        Self { moves, title, aim }
    }
}

/// A move as a list writes it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveName {
    /// What is moved, such as "Ma Chao".
    pub piece: Words,
    /// What is done with it, such as "down 2".
    pub way: Words,
}

impl MoveName {
    /// Pairs the two.
    pub fn new(piece: Words, way: Words) -> Self {
        Self { piece, way }
    }
}

/// A line and its stages.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plan<M> {
    /// The moves.
    pub moves: Vec<M>,
    /// The stages, in order. Each move is in exactly one, and none is empty.
    pub stages: Vec<Stage>,
}

impl<M> Plan<M> {
    /// Splits `moves`, which are played from the present position of `game`, up to the first that
    /// is illegal. If the puzzle's own [`Coached::stages`] do not cover them, they are one stage.
    pub fn new<P: Coached<Move = M>>(game: &P, mut moves: Vec<M>) -> Self {
        let mut end = game.clone();
        moves.truncate(moves.iter().take_while(|action| end.play(action).is_ok()).count());
        if moves.is_empty() {
            return Self { moves, stages: Vec::new() };
        }
        let mut stages = game.stages(&moves);
        let covered = stages.iter().try_fold(0, |start, stage| {
            (stage.moves.start == start && !stage.moves.is_empty()).then_some(stage.moves.end)
        });
        if covered != Some(moves.len()) {
            let aim = words!("Reach the position in the picture.", "走到图中的局面。");
            stages = vec![Stage::new(0..moves.len(), words!("The whole way", "全程"), aim)];
        }
        Self { moves, stages }
    }

    /// The index of the stage that holds the move at `index`; past the end, that of the last.
    pub fn stage_at(&self, index: usize) -> usize {
        let ended = self.stages.partition_point(|stage| stage.moves.end <= index);
        ended.min(self.stages.len().saturating_sub(1))
    }
}

/// The game after `line`, if that is legal.
pub(crate) fn after<P: Puzzle>(game: &P, line: &[P::Move]) -> Option<P> {
    let mut game = game.clone();
    line.iter().try_for_each(|action| game.play(action).map(drop)).ok()?;
    Some(game)
}

//! A line of play, split into stages that a person can remember.

use serde::{Deserialize, Serialize};

use super::stage::Stage;
use crate::{Coached, phrase};

/// A line and its stages.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
            let aim = phrase!("plan-reach-the-picture");
            stages = vec![Stage::new(0..moves.len(), phrase!("plan-whole-way"), aim)];
        }
        Self { moves, stages }
    }

    /// With the moves that a person makes as one [joined](Coached::joined), within each stage.
    #[must_use]
    pub fn in_strides<P: Coached<Move = M>>(self) -> Self {
        let (mut singly, mut moves, mut stages) = (self.moves.into_iter(), Vec::new(), self.stages);
        for stage in &mut stages {
            let start = moves.len();
            for action in singly.by_ref().take(stage.moves.len()) {
                let joined = moves[start..].last().and_then(|last| P::joined(last, &action));
                moves.truncate(moves.len() - usize::from(joined.is_some()));
                moves.push(joined.unwrap_or(action));
            }
            stage.moves = start..moves.len();
        }
        Self { moves, stages }
    }

    /// The index of the stage that holds the move at `index`; past the end, that of the last.
    pub fn stage_at(&self, index: usize) -> usize {
        let ended = self.stages.partition_point(|stage| stage.moves.end <= index);
        ended.min(self.stages.len().saturating_sub(1))
    }
}

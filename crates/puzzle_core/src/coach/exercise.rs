//! A position with something to achieve, and the judging of attempts at it.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::coached::key;
use super::plan::Plan;
use crate::puzzle::after;
use crate::{Budget, Coach, Coached, Phrase};

/// What an [`Exercise`] asks for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Task<P> {
    /// To come to this position, as [`Coached::has_reached`] sees it, by any way.
    Reach(P),
    /// To end the game, however well.
    Finish,
    /// To end the game with this tally, or a better one.
    Achieve(u32),
    /// To empty the board.
    Clear,
    /// To make one move after which this tally, or a better one, is still within reach.
    Keep(u32),
}

/// How much an [`Exercise`] shows without being asked, from the most to the least.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Support {
    /// It is played for the player to watch.
    Shown,
    /// Each move is marked on the board.
    Moves,
    /// What to move is marked, but not how.
    Pieces,
    /// Only the aim is given.
    #[default]
    Aim,
    /// Only the aim is given, and it does not count if a hint is taken.
    Alone,
}

/// A position to practise on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "P: Serialize + DeserializeOwned")]
#[non_exhaustive]
pub struct Exercise<P: Coached> {
    /// The game where the exercise begins. It may have moves behind it.
    pub game: P,
    /// What is asked for.
    pub task: Task<P>,
    /// One way to do it.
    pub line: Vec<P::Move>,
    /// What the player is told.
    pub prompt: Phrase,
    /// How much is shown.
    pub support: Support,
}

/// How an attempt at an [`Exercise`] stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Judgement<M> {
    /// The task is done.
    Done,
    /// It can still be done, by these moves.
    Open(Vec<M>),
    /// It can no longer be done without taking moves back.
    Lost,
    /// The search found no way on, and no proof that there is none.
    Unknown,
}

impl<P: Coached> Exercise<P> {
    /// An exercise that gives only its aim.
    pub fn new(game: P, task: Task<P>, line: Vec<P::Move>, prompt: Phrase) -> Self {
        Self { game, task, line, prompt, support: Support::default() }
    }

    /// The same exercise with more or less help.
    #[must_use]
    pub fn with_support(self, support: Support) -> Self {
        Self { support, ..self }
    }

    /// A drill of the stage at `index` of a plan that was made for `game`.
    pub fn of_stage(game: &P, plan: &Plan<P::Move>, index: usize) -> Option<Self> {
        let stage = plan.stages.get(index)?;
        let mut start = after(game, &plan.moves[..stage.moves.start])?;
        start.finish_move();
        let line = plan.moves[stage.moves.clone()].to_vec();
        let end = after(&start, &line)?;
        Some(Self::new(start, Task::Reach(end), line, stage.aim.clone()))
    }

    /// How `attempt` stands, if that is plain without a search.
    pub fn judge_at_sight(&self, attempt: &P) -> Option<Judgement<P::Move>> {
        if self.is_done(attempt) {
            return Some(Judgement::Done);
        }
        if attempt.is_over() {
            return Some(Judgement::Lost);
        }
        let (mut position, here) = (self.game.clone(), key(attempt));
        for (made, action) in self.line.iter().enumerate() {
            if key(&position) == here && self.is_done_by(attempt, &self.line[made..]) {
                let has_kept = matches!(self.task, Task::Keep(_)) && made > 0;
                let rest = || Judgement::Open(self.line[made..].to_vec());
                return Some(if has_kept { Judgement::Done } else { rest() });
            }
            position.play(action).ok()?;
        }
        None
    }

    /// How `attempt` stands. `coach` must be one for this exercise's board.
    pub fn judge(&self, attempt: &P, coach: &Coach<P>, budget: &Budget) -> Judgement<P::Move> {
        if let Some(judgement) = self.judge_at_sight(attempt) {
            return judgement;
        }
        if let Task::Reach(end) = &self.task {
            return attempt.way_to(end, budget).map_or(Judgement::Unknown, Judgement::Open);
        }
        coach.search(attempt, budget);
        let Some(advice) = coach.advice(attempt) else { return Judgement::Unknown };
        match self.task {
            Task::Keep(tally) => {
                let keeps =
                    |result: Option<u32>| result.is_some_and(|it| P::shortfall(tally, it) == 0);
                let mut finished = attempt.clone();
                finished.finish_move();
                if key(&finished) != key(attempt) {
                    coach.search(&finished, budget);
                }
                let has_moved = attempt.moves().len() > self.game.moves().len();
                match coach.advice(&finished).and_then(|advice| advice.result) {
                    result if keeps(result) && has_moved => Judgement::Done,
                    // The right piece, which has further to go.
                    _ if keeps(advice.result) => Judgement::Open(advice.line),
                    _ if advice.proven => Judgement::Lost,
                    _ => Judgement::Unknown,
                }
            }
            _ if self.is_done_by(attempt, &advice.line) => Judgement::Open(advice.line),
            Task::Clear if advice.clearable == Some(false) => Judgement::Lost,
            Task::Finish | Task::Achieve(_) if advice.proven => Judgement::Lost,
            _ => Judgement::Unknown,
        }
    }

    fn is_done(&self, attempt: &P) -> bool {
        let is_won = || attempt.is_over() && !attempt.is_lost();
        match &self.task {
            Task::Reach(end) => attempt.has_reached(end),
            Task::Finish => is_won(),
            Task::Achieve(tally) | Task::Keep(tally) => {
                is_won() && P::shortfall(*tally, attempt.tally()) == 0
            }
            Task::Clear => attempt.is_cleared(),
        }
    }

    fn is_done_by(&self, attempt: &P, line: &[P::Move]) -> bool {
        after(attempt, line).is_some_and(|end| self.is_done(&end))
    }
}

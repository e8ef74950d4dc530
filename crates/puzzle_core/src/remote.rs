//! Rewriting the moves within what a search returns, so that it can be sent between programs.
//!
//! Each gives nothing if `change` does for any move. None is part of the lasting interface.

use crate::teaching::{Judgement, Task};
use crate::{Advice, Finding, Review};

fn changed<M, N>(line: &[M], change: impl Fn(&M) -> Option<N>) -> Option<Vec<N>> {
    line.iter().map(change).collect()
}

#[doc(hidden)]
impl<M> Finding<M> {
    pub fn with_moves<N>(&self, change: impl Fn(&M) -> Option<N>) -> Option<Finding<N>> {
        Some(match self {
            Self::Line { moves, proven } => {
                Finding::Line { moves: changed(moves, change)?, proven: *proven }
            }
            Self::Unsolvable => Finding::Unsolvable,
            Self::Unclearable => Finding::Unclearable,
        })
    }
}

#[doc(hidden)]
impl<M> Advice<M> {
    pub fn with_moves<N>(&self, change: impl Fn(&M) -> Option<N>) -> Option<Advice<N>> {
        let &Self { ref line, result, proven, clearable, settled } = self;
        Some(Advice { line: changed(line, change)?, result, proven, clearable, settled })
    }
}

#[doc(hidden)]
impl<M> Review<M> {
    pub fn with_moves<N>(&self, change: impl Fn(&M) -> Option<N>) -> Option<Review<N>> {
        let advice = changed(&self.advice, |advice| match advice {
            Some(advice) => advice.with_moves(&change).map(Some),
            None => Some(None),
        })?;
        Some(Review { advice, mistakes: self.mistakes.clone(), detours: self.detours.clone() })
    }
}

#[doc(hidden)]
impl<M> Judgement<M> {
    pub fn with_moves<N>(&self, change: impl Fn(&M) -> Option<N>) -> Option<Judgement<N>> {
        Some(match self {
            Self::Done => Judgement::Done,
            Self::Open(line) => Judgement::Open(changed(line, change)?),
            Self::Lost => Judgement::Lost,
            Self::Unknown => Judgement::Unknown,
        })
    }
}

#[doc(hidden)]
impl<P> Task<P> {
    pub fn with_game<Q>(&self, change: impl Fn(&P) -> Option<Q>) -> Option<Task<Q>> {
        Some(match *self {
            Self::Reach(ref end) => Task::Reach(change(end)?),
            Self::Finish => Task::Finish,
            Self::Achieve(tally) => Task::Achieve(tally),
            Self::Clear => Task::Clear,
            Self::Keep(tally) => Task::Keep(tally),
        })
    }
}

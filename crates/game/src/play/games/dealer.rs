//! Making a board in the background.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use puzzle_core::Budget;
use serde::{Deserialize, Serialize};

use crate::platform::frames::Redraw;
use crate::platform::job::Job;
use crate::platform::work::Work;
use crate::play::board::playable::{Dealt, NoBoard, Playable};
use crate::play::session::state::Session;

pub(crate) type Deal<P> = Arc<dyn Fn(&Redraw) -> Job<Result<Session<P>, NoBoard>> + Send + Sync>;

/// The deal of a game that is ready.
pub(crate) fn ready<P: Playable>(session: Session<P>) -> Deal<P> {
    Arc::new(move |redraw| Job::awaiting(redraw, std::future::ready(Ok(session.clone()))))
}

/// The deal of a board that `work` must first search for, and that `begin` makes a game of.
pub(crate) fn made<P: Playable>(
    work: impl Work<Output = Result<Dealt<P>, NoBoard>> + Clone + Sync,
    begin: impl Fn(Dealt<P>) -> Session<P> + Clone + Send + Sync + 'static,
) -> Deal<P> {
    Arc::new(move |redraw| {
        let begin = begin.clone();
        Job::start(redraw, Duration::MAX, work.clone(), |dealt| dealt.map(begin))
    })
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct MakeBoard<P: Playable>(pub P::Mode);

impl<P: Playable> Work for MakeBoard<P> {
    type Output = Result<Dealt<P>, NoBoard>;

    fn run(self, _: Budget, _: &dyn Fn()) -> Self::Output {
        P::make(&self.0)
    }
}

#[derive(Resource)]
pub(crate) struct Dealer<P: Playable>(Option<Job<Result<Session<P>, NoBoard>>>);

impl<P: Playable> Default for Dealer<P> {
    fn default() -> Self {
        Self(None)
    }
}

impl<P: Playable> Dealer<P> {
    pub fn is_idle(&self) -> bool {
        self.0.is_none()
    }

    pub(super) fn deal(&mut self, redraw: &Redraw, deal: Deal<P>) {
        self.0 = Some(deal(redraw));
    }

    pub(super) fn finished(&mut self) -> Option<Result<Session<P>, NoBoard>> {
        Job::finished(&mut self.0)
    }
}

//! Making a board in the background.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use super::playable::{Dealt, NoBoard, Playable};
use super::session::Play;
use crate::platform::errand::{Parcel, Plain, Work};
use crate::platform::frames::Redraw;
use crate::platform::job::Job;

pub(crate) type Deal<P> = Arc<dyn Fn(&Redraw) -> Job<Result<Play<P>, NoBoard>> + Send + Sync>;

/// The deal of a game that is ready.
pub(crate) fn ready<P: Playable>(play: Play<P>) -> Deal<P> {
    Arc::new(move |redraw| Job::awaiting(redraw, std::future::ready(Ok(play.clone()))))
}

/// The deal of a board that `make` must first search for, and that `begin` makes a game of.
pub(crate) fn made<P: Playable, T: Clone + Sync + Send + 'static>(
    wish: T,
    make: Work<Plain<T>, Result<Dealt<P>, NoBoard>>,
    begin: impl Fn(Dealt<P>) -> Play<P> + Clone + Send + Sync + 'static,
) -> Deal<P>
where
    Plain<T>: Parcel<P>,
{
    Arc::new(move |redraw| {
        let (wish, begin) = (Plain(wish.clone()), begin.clone());
        Job::errand::<P, _, _>(redraw, Duration::MAX, wish, make, |dealt| dealt.map(begin))
    })
}

#[derive(Resource)]
pub(crate) struct Dealer<P: Playable>(Option<Job<Result<Play<P>, NoBoard>>>);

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

    pub(super) fn finished(&mut self) -> Option<Result<Play<P>, NoBoard>> {
        Job::finished(&mut self.0)
    }
}

//! Making a board in the background.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use super::playable::{NoBoard, Playable};
use super::session::Play;
use crate::platform::frames::Redraw;
use crate::platform::job::Job;

pub(crate) type Deal<P> = Arc<dyn Fn() -> Result<Play<P>, NoBoard> + Send + Sync>;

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
        self.0 = Some(Job::spawn(redraw, Duration::MAX, move |_| deal()));
    }

    pub(super) fn finished(&mut self) -> Option<Result<Play<P>, NoBoard>> {
        Job::finished(&mut self.0)
    }
}

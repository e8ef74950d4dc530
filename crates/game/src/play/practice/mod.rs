//! Working through exercises. Lessons, drills, training and a review's Try again all come here.

mod judging;
mod panel;
pub(crate) mod sitting;

use bevy::prelude::*;

use super::coach::coachable::Coachable;
use super::conditions::on_page;
use crate::interface::screen::Page;
use crate::platform::schedule::Phase;

pub(super) fn plugin<P: Coachable>(app: &mut App) {
    app.add_plugins(judging::plugin::<P>).add_systems(
        Update,
        panel::show::<P>.in_set(Phase::Describe).run_if(on_page::<P>(Page::Practice)),
    );
}

//! Working through exercises. Lessons, drills, training and a review's Try again all come here.

pub(crate) mod exercises;
mod judging;
mod panel;
mod splits;

use bevy::prelude::*;

use super::coach::coachable::Coachable;
use crate::interface::screen::Page;
use crate::platform::schedule::Phase;
use crate::play::board::conditions::on_page;

pub(crate) fn plugin<P: Coachable>(app: &mut App) {
    app.add_plugins(judging::plugin::<P>).add_observer(splits::practise_split::<P>).add_systems(
        Update,
        panel::show::<P>.in_set(Phase::Describe).run_if(on_page::<P>(Page::Practice)),
    );
}

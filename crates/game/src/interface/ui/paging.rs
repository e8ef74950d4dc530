//! A long list, a page at a time.

use std::ops::Range;

use bevy::prelude::*;

use super::controls::stepper;
use super::widget::Widget;
use crate::interface::screen::{Dialog, Screen};
use crate::platform::schedule::{Respond, Step};

/// How many pages the player has turned on this screen. It goes round at the ends.
#[derive(Resource, Default)]
pub(crate) struct PagesTurned(isize);

#[derive(Event, Clone)]
struct TurnPage(isize);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PagesTurned>().add_observer(turn_page).add_systems(
        Respond,
        turn_back.before(Step::Widgets).run_if(
            state_changed::<Screen>
                .or_else(state_changed::<Dialog>.and_then(in_state(Dialog::Unfinished))),
        ),
    );
}

impl PagesTurned {
    pub fn turn_to_first(&mut self) {
        self.0 = 0;
    }

    /// The places that are showing, of `count` in all; and the arrows, if there are more.
    pub fn page(&self, count: usize, on_a_page: usize) -> (Range<usize>, Option<Widget>) {
        let pages = count.div_ceil(on_a_page).max(1);
        let index = self.0.rem_euclid(pages as isize) as usize;
        let arrows =
            (pages > 1).then(|| stepper(format!("{} / {pages}", index + 1), 200.0, TurnPage));
        (index * on_a_page..count.min((index + 1) * on_a_page), arrows)
    }
}

fn turn_page(turn: On<TurnPage>, mut turned: ResMut<PagesTurned>) {
    turned.0 += turn.0;
}

fn turn_back(mut turned: ResMut<PagesTurned>) {
    turned.0 = 0;
}

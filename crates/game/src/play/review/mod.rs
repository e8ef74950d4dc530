//! Going back over a game.

pub(crate) mod browsing;
mod chart;
mod panel;

use bevy::prelude::*;

use super::coach::coachable::Coachable;
use super::conditions::on_page;
use super::session::Play;
use crate::interface::screen::{Go, Page, Screen};
use crate::interface::ui::{Slot, Ui, button};
use crate::platform::schedule::Phase;
use crate::tr;

pub(super) fn plugin<P: Coachable>(app: &mut App) {
    app.add_plugins(browsing::plugin::<P>).add_systems(
        Update,
        (
            panel::show::<P>.run_if(on_page::<P>(Page::Review)),
            offer::<P>.run_if(on_page::<P>(Page::Play)),
        )
            .in_set(Phase::Describe),
    );
}

fn offer<P: Coachable>(play: Res<Play<P>>, mut ui: Ui) {
    for slot in [Slot::Pause, Slot::Ending] {
        let review =
            button(tr!(ui.locale, "review")).sends(Go::To(Screen::Of(P::ID, Page::Review)));
        ui.offer(slot, 40, review.enabled(!play.game.moves().is_empty()));
    }
}

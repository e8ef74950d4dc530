//! Studying a game or a solution, and going back over what went wrong.

mod browsing;
mod chart;
mod comment;
pub(crate) mod finished;
mod line;
mod list;
mod panel;
pub(crate) mod study;

use bevy::prelude::*;

use self::study::Study;
use super::coach::coachable::Coachable;
use super::conditions::on_page;
use super::session::Play;
use crate::interface::screen::{Go, Page, Screen};
use crate::interface::ui::{Slot, Ui, button};
use crate::platform::schedule::Phase;
use crate::tr;

pub(super) fn plugin<P: Coachable>(app: &mut App) {
    app.add_plugins((browsing::plugin::<P>, finished::plugin::<P>)).add_systems(
        Update,
        (
            panel::show::<P>.run_if(on_page::<P>(Page::Review)),
            offer::<P>.run_if(on_page::<P>(Page::Play)),
        )
            .in_set(Phase::Describe),
    );
}

fn offer<P: Coachable>(play: Res<Play<P>>, mut ui: Ui) {
    let to_review = Go::To(Screen::Of(P::ID, Page::Review));
    for slot in [Slot::Pause, Slot::Ending] {
        let review = button(tr!(ui.locale, "review")).sends(to_review);
        ui.offer(slot, 40, review.enabled(!play.game.moves().is_empty()));
    }
    let solution = button(tr!(ui.locale, "study-solution")).on_press(move |world| {
        let study = Study::<P>::of_present_game(world).on_solution();
        world.insert_resource(study);
        world.write_message(to_review);
    });
    ui.offer(Slot::Pause, 41, solution);
}

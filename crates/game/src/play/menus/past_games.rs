//! The finished games, the latest first.

use std::marker::PhantomData;
use std::time::Duration;

use bevy::prelude::*;
use puzzle_core::{Phrase, phrase};

use crate::interface::numerals::{clock_face, date_and_time, grouped};
use crate::interface::screen::{Go, Page, Screen};
use crate::interface::ui::{
    Action, LIST_PICTURE, Layer, MenuItem, PagesTurned, Slot, Ui, Warning, button_with, list_page,
    list_row,
};
use crate::platform::schedule::Phase;
use crate::play::board::catalogue::Catalogue;
use crate::play::board::conditions::on_page;
use crate::play::board::playable::{Playable, thumbnail};
use crate::play::progress::entry::Fact;
use crate::play::progress::journal::{Journal, Progress};
use crate::play::progress::stakes::Counting;
use crate::play::session::origin::Origin;
use crate::tr;

const ROWS_ON_A_PAGE: usize = 6;

/// Asks for the review of the finished game with this id, and for the page to return to.
#[derive(Event, Clone)]
pub(crate) struct ReviewPastGame<P>(pub u64, pub Page, pub PhantomData<P>);

/// Only a puzzle that can review its games has this.
#[derive(Resource)]
pub(crate) struct Reviewable<P>(pub PhantomData<P>);

#[derive(Event, Clone)]
struct DeleteGame<P>(u64, PhantomData<P>);

pub(super) fn plugin<P: Playable>(app: &mut App) {
    app.add_observer(delete_game::<P>).add_systems(
        Update,
        (
            offer::<P>.run_if(on_page::<P>(Page::Home)),
            show::<P>.run_if(on_page::<P>(Page::Finished)),
        )
            .in_set(Phase::Describe),
    );
}

fn delete_game<P: Playable>(deletion: On<DeleteGame<P>>, mut journal: ResMut<Journal>) {
    journal.delete(P::ID, Fact::Deletion { of: deletion.0 });
}

fn offer<P: Playable>(mut ui: Ui) {
    let finished = button_with(tr!(ui.locale, "finished-games"), "").with_icon("hourglass");
    ui.offer(
        Slot::Home,
        MenuItem::PastGames,
        finished.sends(Go::To(Screen::Of(P::ID, Page::Finished))),
    );
}

fn show<P: Playable>(
    (progress, catalogue): (Progress<P>, Res<Catalogue<P>>),
    reviewable: Option<Res<Reviewable<P>>>,
    turned: Res<PagesTurned>,
    mut ui: Ui,
) {
    let (locale, past) = (&ui.locale, &progress.summary().past);
    let (places, arrows) = turned.page(past.all().len(), ROWS_ON_A_PAGE);
    let rows = past.all().skip(places.start).take(places.len()).filter_map(|entry| {
        let (finish, moves) = (entry.finish()?, past.moves(entry.id));
        let heading = finish.source.heading(&catalogue);
        let result = phrase!(
            format!("{}-cost", P::ID),
            cost = finish.result,
            shown = grouped(finish.result)
        );
        let time = Phrase::verbatim(clock_face(Duration::from_millis(finish.milliseconds)));
        let facts =
            [result, time].into_iter().chain(Counting::of(finish.help, finish.attempt).name());
        let facts = Vec::from_iter(facts.map(|fact| locale.say(&fact))).join(" · ");
        let title = locale.say(if matches!(finish.source.origin, Origin::Daily(_)) {
            &heading.category_name
        } else {
            &heading.title
        });
        let picture = moves
            .map(|moves| thumbnail::<P>(moves.code.clone(), usize::MAX, Vec2::splat(LIST_PICTURE)));
        let review = ReviewPastGame::<P>(entry.id, Page::Finished, PhantomData);
        let review = (reviewable.is_some() && moves.is_some()).then(|| Action::triggering(review));
        let warning =
            Warning { text: phrase!("warning-delete-game", title = &title), go_ahead: "delete" };
        let delete = Action::triggering(DeleteGame::<P>(entry.id, PhantomData));
        Some(list_row(
            picture,
            [title, facts, date_and_time(entry.at)],
            review,
            (delete, warning),
            &ui,
        ))
    });
    let list = list_page("finished-games", "no-finished-games", rows.collect(), arrows, locale);
    ui.show(Layer::Page, list);
}

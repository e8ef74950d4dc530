//! The finished games, the latest first.

use std::marker::PhantomData;
use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use puzzle_core::{Phrase, phrase};

use super::kinds::GameKind;
use super::spreadsheet::spreadsheet;
use super::tabs::{WIDTH, career_page};
use crate::interface::locale::{Locale, io_cause};
use crate::interface::notice::Notice;
use crate::interface::numerals::{clock_face, date_and_time, grouped};
use crate::interface::screen::{Page, Screen};
use crate::interface::theme::Role;
use crate::interface::ui::{
    Action, GAP, LIST_PICTURE, Layer, PagesTurned, Ui, Warning, button, column, cycled, list_row,
    list_rows, narrow_stepper, row,
};
use crate::platform::clock::today;
use crate::platform::exchange::Exchange;
use crate::platform::schedule::Phase;
use crate::play::board::catalogue::Catalogue;
use crate::play::board::conditions::on_page;
use crate::play::board::playable::{Playable, thumbnail};
use crate::play::progress::entry::{Entry, Fact, Finish, SolveTime};
use crate::play::progress::journal::{Journal, Progress};
use crate::play::progress::stakes::Counting;
use crate::play::session::origin::Origin;
use crate::tr;

const ROWS_ON_A_PAGE: usize = 5;

/// Asks for the review of the finished game with this id.
#[derive(Event, Clone)]
pub(crate) struct ReviewPastGame<P>(pub u64, pub PhantomData<P>);

/// Only a puzzle that can review its games has this.
#[derive(Resource)]
pub(crate) struct Reviewable<P>(pub PhantomData<P>);

#[derive(Event, Clone)]
struct DeleteGame<P>(u64, PhantomData<P>);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Outcome {
    Any,
    Won,
    Lost,
    Unaided,
}

/// The filters, and the games that pass them, which are found when either changes.
#[derive(Resource)]
struct Filter<P> {
    /// Counts round the kinds that have been played, after all of them together.
    turned: isize,
    outcome: Outcome,
    name: Phrase,
    games: Vec<Arc<Entry>>,
    puzzle: PhantomData<P>,
}

/// By so many kinds, and so many outcomes.
#[derive(Event, Clone)]
struct TurnFilter<P>(isize, isize, PhantomData<P>);

#[derive(Event, Clone)]
struct SaveSpreadsheet<P>(PhantomData<P>);

pub(super) fn plugin<P: Playable>(app: &mut App) {
    let is_stale = resource_changed::<Journal>
        .or_else(state_changed::<Screen>)
        .or_else(resource_changed::<Filter<P>>);
    app.insert_resource(Filter::<P> {
        turned: 0,
        outcome: Outcome::Any,
        name: phrase!("all-games"),
        games: Vec::new(),
        puzzle: PhantomData,
    })
    .add_observer(delete_game::<P>)
    .add_observer(turn_filter::<P>)
    .add_observer(save_spreadsheet::<P>)
    .add_systems(
        Update,
        (sift::<P>.in_set(Phase::Think).run_if(is_stale), show::<P>.in_set(Phase::Describe))
            .run_if(on_page::<P>(Page::Finished)),
    );
}

fn turn_filter<P: Playable>(
    turn: On<TurnFilter<P>>,
    mut filter: ResMut<Filter<P>>,
    mut pages: ResMut<PagesTurned>,
) {
    filter.turned += turn.0;
    filter.outcome = cycled(
        &[Outcome::Any, Outcome::Won, Outcome::Lost, Outcome::Unaided],
        filter.outcome,
        turn.1,
    );
    pages.turn_to_first();
}

fn sift<P: Playable>(
    progress: Progress<P>,
    catalogue: Res<Catalogue<P>>,
    mut filter: ResMut<Filter<P>>,
) {
    let (filter, kinds) =
        (filter.bypass_change_detection(), GameKind::played(progress.summary(), &catalogue));
    let chosen = (filter.turned.rem_euclid(kinds.len() as isize + 1) as usize)
        .checked_sub(1)
        .map(|index| &kinds[index]);
    let passes = |finish: &Finish| {
        chosen.is_none_or(|(kind, _)| kind.holds(finish))
            && match filter.outcome {
                Outcome::Any => true,
                Outcome::Won => finish.is_won,
                Outcome::Lost => !finish.is_won,
                Outcome::Unaided => finish.help.is_none(),
            }
    };
    let takes_all = chosen.is_none() && filter.outcome == Outcome::Any;
    filter.games = progress
        .summary()
        .past
        .all()
        .filter(|entry| takes_all || entry.finish().is_some_and(passes))
        .cloned()
        .collect();
    filter.name = chosen.map_or(phrase!("all-games"), |(_, name)| name.clone());
}

fn save_spreadsheet<P: Playable>(
    _: On<SaveSpreadsheet<P>>,
    filter: Res<Filter<P>>,
    (catalogue, locale): (Res<Catalogue<P>>, Res<Locale>),
    mut commands: Commands,
) {
    match spreadsheet(&filter.games, &catalogue, &locale) {
        Ok(contents) => commands.write_message(Exchange::Save {
            name: format!("popslide-{}-{}.csv", P::ID, today()),
            contents,
        }),
        Err(error) => commands.write_message(Notice::problem(tr!(
            locale,
            "cannot-export",
            cause = io_cause(&error)
        ))),
    };
}

fn delete_game<P: Playable>(deletion: On<DeleteGame<P>>, mut journal: ResMut<Journal>) {
    journal.delete(P::ID, Fact::Deletion { of: deletion.0 });
}

fn show<P: Playable>(
    (progress, catalogue): (Progress<P>, Res<Catalogue<P>>),
    reviewable: Option<Res<Reviewable<P>>>,
    (filter, turned): (Res<Filter<P>>, Res<PagesTurned>),
    mut ui: Ui,
) {
    let (locale, past) = (&ui.locale, &progress.summary().past);
    let (places, arrows) = turned.page(filter.games.len(), ROWS_ON_A_PAGE);
    let rows = filter.games[places].iter().filter_map(|entry| {
        let (finish, moves) = (entry.finish()?, past.moves(entry.id));
        let heading = finish.source.heading(&catalogue);
        let result = phrase!(
            format!("{}-cost", P::ID),
            cost = finish.result,
            shown = grouped(finish.result)
        );
        let mut figures =
            [result, Phrase::verbatim(clock_face(Duration::from_millis(finish.milliseconds)))];
        if progress.summary().ranking.is_by_time(&finish.source.category) {
            figures = [
                Phrase::verbatim(SolveTime::shown(
                    SolveTime::from(Duration::from_millis(finish.milliseconds)),
                    locale,
                )),
                figures[0].clone(),
            ];
        }
        let facts = figures.into_iter().chain(
            Some(Counting::of(finish.help, finish.attempt))
                .filter(|it| it.reason().is_some())
                .and_then(Counting::name),
        );
        let facts = Vec::from_iter(facts.map(|fact| locale.say(&fact))).join(" · ");
        let title = locale.say(if matches!(finish.source.origin, Origin::Daily(_)) {
            &heading.category_name
        } else {
            &heading.title
        });
        let picture = moves
            .map(|moves| thumbnail::<P>(moves.code.clone(), usize::MAX, Vec2::splat(LIST_PICTURE)));
        let review = ReviewPastGame::<P>(entry.id, PhantomData);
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
    let nothing = if past.all().len() == 0 { "no-finished-games" } else { "no-such-games" };
    let room = ui.layout.page_width(WIDTH);
    let widths = (if ui.layout.is_tall { [room; 2] } else { [room * 0.56, room * 0.44 - GAP] })
        .map(|it| it.floor() - 12.0);
    let outcome = tr!(locale, format!("outcome-{:?}", filter.outcome).to_lowercase());
    let filters = [
        narrow_stepper(&locale.say(&filter.name), widths[0], |by| {
            TurnFilter::<P>(by, 0, PhantomData)
        }),
        narrow_stepper(&outcome, widths[1], |by| TurnFilter::<P>(0, by, PhantomData)),
    ];
    let filters =
        row(filters).wrapping().gap(6.0).spread().fill(Role::Glass).radius(16.0).padding(4.0, 4.0);
    let save = button(tr!(locale, "save-spreadsheet"))
        .triggers(SaveSpreadsheet::<P>(PhantomData))
        .enabled(!filter.games.is_empty());
    let foot = row(arrows.map(|it| it.fill(Role::Glass).radius(14.0)))
        .with([row([]).springy(1.0), save.padding(14.0, 0.0)]);
    let body = column([filters, list_rows(nothing, rows.collect(), locale)]).gap(GAP);
    let list = career_page::<P>(Page::Finished, body, Some(foot), &ui);
    ui.show(Layer::Page, list);
}

//! The tables of records, the present game's first and then the most recent.

use std::cmp::Reverse;
use std::time::Duration;

use bevy::prelude::*;

use crate::interface::locale::Locale;
use crate::interface::numerals::{clock_face, grouped};
use crate::interface::screen::{Page, Screen};
use crate::interface::theme::Role;
use crate::interface::ui::{
    Layer, Ui, Widget, card, heading, page, page_header, paragraph, row, stepper, symbol, text,
};
use crate::platform::schedule::Phase;
use crate::play::conditions::on_page;
use crate::play::playable::Playable;
use crate::play::records::{Record, Records, Reviewable, Table};
use crate::play::session::Play;
use crate::tr;

/// The shares of the width.
const COLUMNS: [f32; 5] = [0.08, 0.19, 0.17, 0.29, 0.27];

/// How many tables the player has stepped on from the first.
#[derive(Resource, Default)]
struct Steps(isize);

pub(super) fn plugin<P: Playable>(app: &mut App) {
    app.init_resource::<Steps>()
        .add_systems(OnEnter(Screen::Of(P::ID, Page::Records)), |mut steps: ResMut<Steps>| {
            steps.0 = 0
        })
        .add_systems(
            Update,
            show_records::<P>.in_set(Phase::Describe).run_if(on_page::<P>(Page::Records)),
        );
}

fn show_records<P: Playable>(
    records: Res<Records<P>>,
    play: Option<Res<Play<P>>>,
    steps: Res<Steps>,
    reviewable: Option<Res<Reviewable>>,
    mut ui: Ui,
) {
    let locale = &ui.locale;
    let reviewable = reviewable.as_deref().filter(|it| it.puzzle == P::ID);
    let room = ui.layout.card_room(590.0);
    let present = play.as_ref().map(|play| &play.heading.category);
    let mut tables: Vec<(&String, &Table)> = records.tables.iter().collect();
    tables.sort_by_cached_key(|&(category, table)| {
        Reverse((Some(category) == present, table.records.iter().map(|record| record.date).max()))
    });
    let body = match steps.0.checked_rem_euclid(tables.len() as isize) {
        None => card([paragraph(tr!(locale, "no-records")).centred_text()]).centred(),
        Some(index) => {
            let (_, table) = tables[index as usize];
            let place = format!("{} / {}", index + 1, tables.len());
            let chooser = stepper(place, 180.0, |world, by| world.resource_mut::<Steps>().0 += by);
            let titles = [
                "#".into(),
                tr!(locale, format!("{}-tally", P::ID)),
                tr!(locale, "time"),
                tr!(locale, "date"),
                tr!(locale, "help-used"),
            ];
            card([
                heading(locale.pick(&table.title), 24.0, room).live(),
                line(titles, room).ink(Role::Muted),
            ])
            .with(
                table
                    .records
                    .iter()
                    .enumerate()
                    .map(|(rank, record)| record_line(rank, record, reviewable, room, locale)),
            )
            .with([row([]).share(), row([chooser]).centred()])
        }
    };
    let records =
        page(590.0, [page_header(tr!(locale, "records"), locale), body.steady_height(500.0)]);
    ui.show(Layer::Page, records);
}

/// It leaves the end of the `room` for the way to a review.
fn line(cells: [String; 5], room: f32) -> Widget {
    let (size, room) = if room > 500.0 { (18.0, room - 60.0) } else { (14.0, room - 14.0) };
    let cell = |(cell, share): (String, f32)| {
        let width = (room * share).floor();
        row([heading(&cell, size, width)]).width(width)
    };
    row(cells.into_iter().zip(COLUMNS).map(cell)).steady_height(26.0).in_one_phrase()
}

fn record_line(
    rank: usize,
    record: &Record,
    reviewable: Option<&Reviewable>,
    room: f32,
    locale: &Locale,
) -> Widget {
    let help = match (record.hints, record.coach) {
        (true, true) => tr!(locale, "help-both"),
        (true, false) => tr!(locale, "help-hints"),
        (false, true) => tr!(locale, "coach"),
        (false, false) => tr!(locale, "help-none"),
    };
    let time = clock_face(Duration::from_secs(record.seconds));
    let cells = [
        (rank + 1).to_string(),
        grouped(record.result),
        time,
        record.date.date_naive().to_string(),
        help,
    ];
    let (line, game) = (line(cells, room), (record.game, record.result));
    let line = line.ink(if rank == 0 { Role::Highlight } else { Role::Text });
    match reviewable.filter(|it| it.games.contains(&game)) {
        Some(&Reviewable { open, .. }) => line
            .with([match room > 500.0 {
                true => text(tr!(locale, "review"), 15.0).one_line(),
                false => symbol("right", 12.0, Role::Text).named_by("review"),
            }])
            .fill(Role::Button)
            .radius(8.0)
            .on_press(move |world| open(world, game)),
        None => line,
    }
}

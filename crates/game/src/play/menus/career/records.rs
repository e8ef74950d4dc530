//! The tables of records, the present game's first and then the most recent.

use std::cmp::Reverse;
use std::marker::PhantomData;
use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use super::games::{ReviewPastGame, Reviewable};
use super::tabs::{WIDTH, career_page};
use crate::interface::locale::Locale;
use crate::interface::numerals::{clock_face, grouped, hundredths};
use crate::interface::screen::Page;
use crate::interface::theme::Role;
use crate::interface::ui::{
    Action, Layer, PagesTurned, Ui, Widget, card, heading, paragraph, row, symbol, text,
};
use crate::platform::schedule::Phase;
use crate::play::board::catalogue::Catalogue;
use crate::play::board::conditions::on_page;
use crate::play::board::playable::Playable;
use crate::play::progress::entry::{Entry, Record};
use crate::play::progress::journal::Progress;
use crate::play::progress::records::Table;
use crate::play::session::shown::Play;
use crate::tr;

/// The shares of the width.
const COLUMNS: [f32; 5] = [0.08, 0.19, 0.17, 0.29, 0.27];

pub(super) fn plugin<P: Playable>(app: &mut App) {
    app.add_systems(
        Update,
        show_records::<P>.in_set(Phase::Describe).run_if(on_page::<P>(Page::Records)),
    );
}

fn show_records<P: Playable>(
    (progress, catalogue): (Progress<P>, Res<Catalogue<P>>),
    play: Option<Res<Play<P>>>,
    turned: Res<PagesTurned>,
    reviewable: Option<Res<Reviewable<P>>>,
    mut ui: Ui,
) {
    let (locale, summary, room) = (&ui.locale, progress.summary(), ui.layout.card_room(WIDTH));
    let present = play.as_ref().map(|play| &play.heading.category);
    let order = |(category, table): (_, &Table)| {
        Reverse((Some(category) == present, table.latest.as_ref().map(|it| it.order())))
    };
    let mut tables = Vec::from_iter(summary.tables.iter().map(|it| (order(it), it)));
    let (places, arrows) = turned.page(tables.len(), 1);
    let review = |record: &Record| {
        let is_it =
            |entry: &&Arc<Entry>| entry.finish().is_some_and(|it| it.result == record.result);
        let entry =
            summary.past.of_game(record.game).find(is_it).filter(|_| reviewable.is_some())?;
        Some(Action::triggering(ReviewPastGame::<P>(entry.id, PhantomData)))
    };
    let body = if places.is_empty() {
        card([paragraph(tr!(locale, "no-records")).centred_text()]).centred()
    } else {
        let (_, (category, table)) = *tables.select_nth_unstable_by_key(places.start, |it| it.0).1;
        let is_by_time = summary.ranking.is_by_time(category);
        let mut titles = [
            "#".into(),
            tr!(locale, format!("{}-tally", P::ID)),
            tr!(locale, "time"),
            tr!(locale, "date"),
            tr!(locale, "help-used"),
        ];
        titles.swap(1, 1 + usize::from(is_by_time));
        let title = heading(&locale.say(&table.title(category, &catalogue)), 24.0, room);
        card([title.live(), line(titles, room).ink(Role::Muted)]).with(
            table
                .records()
                .enumerate()
                .map(|(rank, it)| record_line((rank, it), is_by_time, review(it), room, locale)),
        )
    };
    let records = career_page::<P>(Page::Records, body, arrows.map(|it| row([it]).centred()), &ui);
    ui.show(Layer::Page, records);
}

/// It leaves the end of the `room` for the way to a review.
fn line(cells: [String; 5], room: f32) -> Widget {
    let (size, room) = if room > 500.0 { (18.0, room - 60.0) } else { (14.0, room - 14.0) };
    let cell = |(cell, share): (String, f32)| {
        let width = (room * share).floor();
        row([heading(&cell, size, width - 4.0)]).padding(2.0, 0.0).width(width)
    };
    row(cells.into_iter().zip(COLUMNS).map(cell)).steady_height(26.0).in_one_phrase()
}

fn record_line(
    (rank, record): (usize, &Record),
    is_by_time: bool,
    review: Option<Action>,
    room: f32,
    locale: &Locale,
) -> Widget {
    let help = match (record.help.hints, record.help.coach) {
        (false, _) if record.is_practice() => tr!(locale, "practice"),
        (true, true) => tr!(locale, "help-both"),
        (true, false) => tr!(locale, "help-hints"),
        (false, true) => tr!(locale, "coach"),
        (false, false) => tr!(locale, "help-none"),
    };
    let time = record
        .hundredths
        .filter(|_| is_by_time)
        .map_or_else(|| clock_face(Duration::from_secs(record.seconds)), hundredths);
    let mut cells = [
        if record.is_practice() { "–".into() } else { (rank + 1).to_string() },
        grouped(record.result),
        time,
        record.day.to_string(),
        help,
    ];
    cells.swap(1, 1 + usize::from(is_by_time));
    let line = line(cells, room).ink(if rank == 0 && !record.is_practice() {
        Role::Highlight
    } else {
        Role::Text
    });
    match review {
        Some(review) => line
            .with([match room > 500.0 {
                true => text(tr!(locale, "review"), 15.0).one_line(),
                false => symbol("right", 12.0, Role::Text).named_by("review"),
            }])
            .fill(Role::Button)
            .radius(8.0)
            .does(review),
        None => line,
    }
}

//! The daily board, and the streak of days on which it was finished.

use bevy::prelude::*;
use chrono::{Datelike, NaiveDate};
use puzzle_core::{Budget, Words};

use crate::interface::locale::in_both_languages;
use crate::interface::screen::Page;
use crate::interface::ui::{Slot, Ui, button_with};
use crate::platform::clock::today;
use crate::platform::errand::Plain;
use crate::platform::schedule::Phase;
use crate::play::conditions::on_page;
use crate::play::dealer::made;
use crate::play::playable::{Dealt, Heading, NoBoard, Playable};
use crate::play::records::Records;
use crate::play::saves::games::Games;
use crate::play::session::{Origin, Play};
use crate::play::starting::Open;
use crate::tr;

/// A puzzle with a board for each day.
pub trait Daily: Playable {
    /// The board of a date, which must be the same for everyone. This runs in the background.
    fn of_day(year: i32, month: u32, day: u32) -> Result<Dealt<Self>, NoBoard>;

    /// The solver's result on a day's board, which medals are measured against.
    ///
    /// It runs once, in the background. Without one, finishing earns bronze.
    fn solver_result(dealt: &Dealt<Self>, budget: &Budget) -> Option<u32> {
        let _ = budget;
        dealt.star_marks.map(|[.., third]| third)
    }
}

pub(super) fn plugin<P: Daily>(app: &mut App) {
    app.add_systems(Update, offer::<P>.in_set(Phase::Describe).run_if(on_page::<P>(Page::Home)));
}

pub(crate) fn open_day<P: Daily>(date: NaiveDate) -> Open<P> {
    let begin = move |dealt| Play::new(dealt, Origin::Daily(date), heading_of(date));
    let deal = made(date, |Plain(date), _| P::of_day(date.year(), date.month(), date.day()), begin);
    Open::Category(category_of(date), deal)
}

/// Each day whose board has been finished, earliest first, with the best result.
pub(crate) fn finished_days<P: Playable>(
    records: &Records<P>,
) -> impl Iterator<Item = (NaiveDate, u32)> {
    records.tables.iter().filter_map(|(category, table)| {
        Some((category.strip_prefix("daily/")?.parse().ok()?, table.records.first()?.result))
    })
}

/// Catching up later earns a medal but mends no streak. A game may run past midnight.
fn was_on_time<P: Playable>(records: &Records<P>, day: NaiveDate) -> bool {
    let records = records.of(&category_of(day));
    records.iter().any(|record| (record.date.date_naive() - day).num_days() <= 1)
}

/// The days in a row whose board was finished. Today does not break it until it is over.
pub(crate) fn streak<P: Playable>(records: &Records<P>, today: NaiveDate) -> usize {
    let earlier = std::iter::successors(today.pred_opt(), NaiveDate::pred_opt);
    usize::from(was_on_time(records, today))
        + earlier.take_while(|&day| was_on_time(records, day)).count()
}

pub(crate) fn longest_streak<P: Playable>(records: &Records<P>) -> usize {
    let days: Vec<NaiveDate> = finished_days(records)
        .map(|(day, _)| day)
        .filter(|&day| was_on_time(records, day))
        .collect();
    days.chunk_by(|day, next| day.succ_opt() == Some(*next)).map(<[_]>::len).max().unwrap_or(0)
}

pub(super) fn category_of(date: NaiveDate) -> String {
    format!("daily/{date}")
}

fn heading_of(date: NaiveDate) -> Heading {
    let (title, day) = (in_both_languages(|locale| tr!(locale, "daily")), date.to_string());
    Heading {
        category_name: in_both_languages(|locale| format!("{} · {day}", locale.pick(&title))),
        subtitle: Words::new(&day, &day),
        ..Heading::new(category_of(date), title)
    }
}

fn offer<P: Daily>(records: Res<Records<P>>, games: Res<Games<P>>, mut ui: Ui) {
    let (locale, date) = (&ui.locale, today());
    let category = category_of(date);
    let detail = match (streak(&records, date), records.best(&category)) {
        _ if games.under_way(&category).is_some() => tr!(locale, "under-way"),
        (0, _) => date.to_string(),
        (days, None) => tr!(locale, "streak", days = days),
        (days, Some(_)) => tr!(locale, "streak-done", days = days),
    };
    let daily =
        button_with(tr!(locale, "daily"), detail).with_icon("star").sends(open_day::<P>(date));
    ui.offer(Slot::Home, 30, daily);
}

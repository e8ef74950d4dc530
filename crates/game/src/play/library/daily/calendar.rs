//! A month of days with their medals, and the streak. Any day up to today can be chosen.

use std::marker::PhantomData;

use bevy::prelude::*;
use chrono::{Datelike, Months, NaiveDate};

use super::board::Daily;
use super::chosen::ChooseDay;
use super::results::DayResults;
use crate::interface::locale::Locale;
use crate::interface::theme::Role;
use crate::interface::ui::{Widget, across, card, column, display, icon, row, stepper, text};
use crate::platform::clock::today;
use crate::play::progress::days::Medal;
use crate::tr;

pub(super) fn streak_card<P: Daily>(days: &DayResults<P>, locale: &Locale) -> Widget {
    let (streak, longest) = (days.days().streak(today()), days.days().longest_streak());
    let next = if days.best(today()).is_some() { "streak-tomorrow" } else { "streak-today" };
    let words = column([
        display(tr!(locale, "streak", days = streak), 24.0),
        text(tr!(locale, next, days = streak + 1), 14.0).ink(Role::Muted),
    ]);
    let longest = column([
        display(longest.to_string(), 24.0),
        text(tr!(locale, "streak-longest"), 13.0).ink(Role::Muted).one_line(),
    ]);
    card([row([
        icon("flame", 56.0),
        words.share().in_one_phrase(),
        longest.centred().in_one_phrase(),
    ])
    .gap(10.0)])
    .padding(14.0, 10.0)
}

pub(super) fn month_card<P: Daily>(
    chosen: NaiveDate,
    days: &DayResults<P>,
    width: f32,
    locale: &Locale,
) -> Widget {
    let first = chosen.with_day(1).unwrap_or(chosen);
    let month =
        tr!(locale, "calendar-month", year = first.year().to_string(), month = first.month());
    let months = stepper(month, width - 24.0, move |by| {
        let other = match by {
            ..0 => chosen.checked_sub_months(Months::new(1)),
            _ => chosen.checked_add_months(Months::new(1)),
        };
        ChooseDay::<P>(other.unwrap_or(chosen), PhantomData)
    });
    let names = tr!(locale, "calendar-weekdays");
    let names =
        names.split(' ').map(|name| row([text(name, 13.0).ink(Role::Muted).one_line()]).centred());
    let weeks = first.week(chrono::Weekday::Mon).first_day().iter_weeks().take(6).map(|monday| {
        let cell = |day: NaiveDate| {
            column(
                (day.month() == first.month())
                    .then(|| day_cell(day, day == chosen, days, locale).share()),
            )
        };
        across(monday.iter_days().take(7).map(cell)).gap(1.0).height(54.0)
    });
    let counts = Medal::ALL.map(|medal| {
        let count = days.days().finished().filter(|&day| days.medal(day) == Some(medal)).count();
        row([icon(medal.id(), 24.0).named_by(medal.id()), text(count.to_string(), 16.0).one_line()])
            .gap(4.0)
            .centred()
            .in_one_phrase()
    });
    let card =
        card([row([months]).centred(), across(names).gap(1.0)]).with(weeks).with([across(counts)]);
    card.gap(3.0).padding(8.0, 10.0).spread()
}

fn day_cell<P: Daily>(
    day: NaiveDate,
    is_chosen: bool,
    days: &DayResults<P>,
    locale: &Locale,
) -> Widget {
    let is_begun = days.best(day).is_some() || days.is_under_way(day);
    let medal = days.medal(day).map(Medal::id).or(is_begun.then_some("medal-empty"));
    let cell = column([display(day.day().to_string(), 15.0)])
        .with(medal.map(|id| icon(id, 28.0)))
        .centred()
        .radius(10.0);
    let won = days.medal(day).map(|medal| format!(", {}", tr!(locale, medal.id())));
    let cell = cell.fill(if day > today() { Role::Clear } else { Role::Button });
    let cell = if day == today() { cell.border(Role::Highlight) } else { cell };
    cell.chosen(is_chosen)
        .named(format!("{day}{}", won.unwrap_or_default()))
        .triggers(ChooseDay::<P>(day, PhantomData))
        .enabled(day <= today())
}

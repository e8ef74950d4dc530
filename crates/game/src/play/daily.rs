//! The daily board, and the streak of days on which it was finished.

use std::sync::Arc;

use bevy::prelude::*;
use chrono::{Datelike, NaiveDate};
use puzzle_core::Words;

use super::conditions::on_page;
use super::playable::{Dealt, Heading, NoBoard, Playable};
use super::records::Records;
use super::saves::games::Games;
use super::session::{Origin, Play};
use super::starting::Open;
use crate::interface::locale::in_both_languages;
use crate::interface::screen::Page;
use crate::interface::ui::{Slot, Ui, button_with};
use crate::platform::clock::today;
use crate::platform::schedule::Phase;
use crate::tr;

/// A puzzle with a board for each day.
pub trait Daily: Playable {
    /// The board of a date, which must be the same for everyone. This runs in the background.
    fn of_day(year: i32, month: u32, day: u32) -> Result<Dealt<Self>, NoBoard>;
}

pub(super) fn plugin<P: Daily>(app: &mut App) {
    app.add_systems(Update, offer::<P>.in_set(Phase::Describe).run_if(on_page::<P>(Page::Home)));
}

pub(crate) fn open_day<P: Daily>(date: NaiveDate) -> Open<P> {
    let deal = move || {
        let dealt = P::of_day(date.year(), date.month(), date.day())?;
        Ok(Play::new(dealt, Origin::Daily(date), heading_of(date)))
    };
    Open::Category(category_of(date), Arc::new(deal))
}

/// The days in a row whose board was finished. Today does not break it until it is over.
pub(crate) fn streak<P: Playable>(records: &Records<P>, today: NaiveDate) -> usize {
    let is_done = |day: &NaiveDate| records.best(&category_of(*day)).is_some();
    let earlier = std::iter::successors(today.pred_opt(), NaiveDate::pred_opt);
    usize::from(is_done(&today)) + earlier.take_while(is_done).count()
}

fn category_of(date: NaiveDate) -> String {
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
    let daily = button_with(tr!(locale, "daily"), detail).sends(open_day::<P>(date));
    ui.offer(Slot::Home, 30, daily);
}

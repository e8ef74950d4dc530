//! The daily board.

use std::marker::PhantomData;

use bevy::prelude::*;
use chrono::{Datelike, NaiveDate};
use puzzle_core::{Budget, phrase};
use serde::{Deserialize, Serialize};

use crate::interface::locale::Locale;
use crate::interface::screen::{Go, Page, Screen};
use crate::interface::ui::{Door, DoorKind, Ui};
use crate::platform::clock::today;
use crate::platform::schedule::Phase;
use crate::platform::work::{Work, register};
use crate::play::board::conditions::on_page;
use crate::play::board::playable::{Dealt, NoBoard, Playable};
use crate::play::games::dealer::made;
use crate::play::games::starting::Open;
use crate::play::progress::achievements::HasDays;
use crate::play::progress::journal::Progress;
use crate::play::progress::ranking::Ranking;
use crate::play::session::origin::{Origin, day_category, day_heading};
use crate::play::session::state::Session;
use crate::tr;

/// A puzzle with a board for each day.
pub trait Daily: Playable {
    /// The board of a date, which must be the same for everyone. This runs in the background.
    fn of_day(year: i32, month: u32, day: u32) -> Result<Dealt<Self>, NoBoard>;

    /// The results that earn silver, gold and the crown on a day's board. Without them, finishing
    /// earns bronze.
    ///
    /// It runs once, in the background, and must not depend on how fast the machine is.
    fn medal_marks(dealt: &Dealt<Self>) -> Option<[u32; 3]> {
        dealt.star_marks.map(|[.., best]| Ranking::of::<Self>().medal_marks(best))
    }

    /// What a player should know of a day's board, as labels and values.
    fn rules_of_day(&self, locale: &Locale) -> Vec<(String, String)> {
        vec![(
            tr!(locale, "column-board"),
            format!("{} × {}", self.size().width(), self.size().height()),
        )]
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct MakeDay<P>(pub NaiveDate, pub PhantomData<P>);

impl<P: Daily> Work for MakeDay<P> {
    type Output = Result<Dealt<P>, NoBoard>;

    fn run(self, _: Budget, _: &dyn Fn()) -> Self::Output {
        P::of_day(self.0.year(), self.0.month(), self.0.day())
    }
}

pub(super) fn plugin<P: Daily>(app: &mut App) {
    register::<MakeDay<P>>();
    app.insert_resource(HasDays::<P>(PhantomData))
        .add_systems(Update, offer::<P>.in_set(Phase::Describe).run_if(on_page::<P>(Page::Home)));
}

pub(crate) fn open_day<P: Daily>(date: NaiveDate) -> Open<P> {
    let begin = move |dealt| Session::new(dealt, Origin::Daily(date), day_heading(date));
    Open::Category(day_category(date), made(MakeDay::<P>(date, PhantomData), begin))
}

fn offer<P: Daily>(progress: Progress<P>, mut ui: Ui) {
    let (summary, date) = (progress.summary(), today());
    let state = match summary.days.best(date) {
        _ if summary.under_way(&day_category(date)).is_some() => phrase!("under-way"),
        Some(_) => phrase!("daily-done"),
        None => phrase!("daily-ready"),
    };
    let door = match summary.days.streak(date) {
        0 => Door::new(DoorKind::Daily, ui.locale.say(&state)),
        days => Door::new(DoorKind::Daily, tr!(ui.locale, "days-and-state", days, state))
            .marked("flame", None),
    };
    ui.offer_door(door, Go::To(Screen::Of(P::ID, Page::Daily)));
}

//! The calendar: any day up to today can be played, and its result copied as text.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use chrono::{Datelike, Months, NaiveDate};

use super::board::{Daily, category_of, open_day, streak};
use super::medals::{Judge, Medal, SolverResults, percentage};
use crate::interface::locale::Locale;
use crate::interface::numerals::{clock_face, grouped};
use crate::interface::screen::{Go, Page, Screen};
use crate::interface::theme::Role;
use crate::interface::ui::{
    Layer, Slot, Ui, Widget, across, bright_card, button, button_with, card, column, display,
    heading, icon, page, page_header, plate, row, stepper, text,
};
use crate::platform::clock::today;
use crate::platform::exchange::Exchange;
use crate::platform::schedule::Phase;
use crate::play::conditions::on_page;
use crate::play::records::Records;
use crate::play::saves::games::Games;
use crate::play::scoreboard::Scoreboard;
use crate::play::session::{Origin, Play};
use crate::tr;

/// The day that is chosen, whose month is showing.
#[derive(Resource, Default)]
struct Chosen(NaiveDate);

pub(super) fn plugin<P: Daily>(app: &mut App) {
    app.init_resource::<Chosen>()
        .add_systems(OnEnter(Screen::Of(P::ID, Page::Calendar)), choose_first::<P>)
        .add_systems(
            Update,
            (
                offer::<P>.run_if(on_page::<P>(Page::Home)),
                show::<P>.run_if(on_page::<P>(Page::Calendar)),
                add_to_ending::<P>.run_if(on_page::<P>(Page::Play)),
            )
                .in_set(Phase::Describe),
        );
}

#[derive(SystemParam)]
struct Days<'w, P: Daily> {
    records: Res<'w, Records<P>>,
    games: Res<'w, Games<P>>,
    solver: Res<'w, SolverResults<P>>,
    judge: Res<'w, Judge<P>>,
}

impl<P: Daily> Days<'_, P> {
    fn best(&self, day: NaiveDate) -> Option<u32> {
        self.records.best(&category_of(day))
    }

    /// `None` also while the solver is at work on it.
    fn medal(&self, day: NaiveDate) -> Option<Medal> {
        self.solver.medal(day, self.best(day)?).or((!self.judge.is_busy()).then_some(Medal::Bronze))
    }

    /// How the day's best compares with the solver's.
    fn comparison(&self, day: NaiveDate, locale: &Locale) -> String {
        match (self.best(day), self.solver.days.get(&day)) {
            (Some(best), Some(&solver)) => {
                tr!(
                    locale,
                    "daily-share",
                    percent = percentage::<P>(best, solver),
                    solver = grouped(solver)
                )
            }
            (Some(_), None) if self.judge.is_busy() => tr!(locale, "daily-judging"),
            _ => String::new(),
        }
    }

    /// It gives away nothing of the board.
    fn as_text(&self, day: NaiveDate, locale: &Locale) -> Option<String> {
        let (record, medal) = (self.records.of(&category_of(day)).first()?, self.medal(day)?);
        let time = clock_face(std::time::Duration::from_secs(record.seconds));
        let lines = [
            format!("Popslide · {} · {day}", tr!(locale, P::ID)),
            format!("{} {}", ["🥉", "🥈", "🥇", "👑"][medal as usize], tr!(locale, medal.id())),
            format!(
                "{} {} · {time}",
                tr!(locale, format!("{}-tally", P::ID)),
                grouped(record.result)
            ),
            self.comparison(day, locale),
            if record.hints { tr!(locale, "daily-with-hints") } else { String::new() },
        ];
        Some(lines.into_iter().filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n"))
    }

    fn copy_button(&self, day: NaiveDate, locale: &Locale) -> Widget {
        let result = self.as_text(day, locale);
        let is_ready = result.is_some();
        button(tr!(locale, "daily-copy"))
            .sends(Exchange::Copy(result.unwrap_or_default()))
            .enabled(is_ready)
    }
}

fn choose_first<P: Daily>(play: Option<Res<Play<P>>>, mut chosen: ResMut<Chosen>) {
    chosen.0 = match play.as_ref().map(|play| &play.origin) {
        Some(&Origin::Daily(day)) => day.min(today()),
        _ => today(),
    };
}

fn offer<P: Daily>(mut ui: Ui) {
    let calendar = button_with(tr!(ui.locale, "calendar"), "").with_icon("calendar");
    ui.offer(Slot::Home, 31, calendar.sends(Go::To(Screen::Of(P::ID, Page::Calendar))));
}

fn add_to_ending<P: Daily>(
    play: Res<Play<P>>,
    days: Days<P>,
    mut board: ResMut<Scoreboard>,
    mut ui: Ui,
) {
    let (&Origin::Daily(day), true) = (&play.origin, play.game.is_over()) else { return };
    let locale = ui.locale.clone();
    if days.best(day).is_some() {
        let medal = days.medal(day);
        let name = medal.map(|medal| display(tr!(locale, medal.id()), 16.0).ink(Role::OnCard));
        let comparison =
            heading(&days.comparison(day, &locale), 13.0, 204.0).ink(Role::OnCardMuted);
        let words = column(name).with([comparison]);
        board.award =
            Some(row([icon(medal.map_or("medal-empty", Medal::id), 40.0), words]).gap(6.0));
        ui.offer(Slot::Ending, 200, days.copy_button(day, &locale));
    }
    let calendar = button(tr!(locale, "calendar")).sends(Go::To(Screen::Of(P::ID, Page::Calendar)));
    ui.offer(Slot::Ending, 201, calendar);
}

fn show<P: Daily>(chosen: Res<Chosen>, days: Days<P>, mut ui: Ui) {
    let (locale, chosen, today) = (&ui.locale, chosen.0, today());
    let first = chosen.with_day(1).unwrap_or(chosen);
    let month =
        tr!(locale, "calendar-month", year = first.year().to_string(), month = first.month());
    let months = stepper(month, 250.0, move |world, by| {
        let other = match by {
            ..0 => chosen.checked_sub_months(Months::new(1)),
            _ => chosen.checked_add_months(Months::new(1)),
        };
        world.resource_mut::<Chosen>().0 = other.unwrap_or(chosen).min(today);
    });
    let streak =
        text(tr!(locale, "streak", days = streak(&days.records, today)), 16.0).ink(Role::Highlight);

    let names = tr!(locale, "calendar-weekdays");
    let names =
        names.split(' ').map(|name| row([text(name, 13.0).ink(Role::Muted).one_line()]).centred());
    let monday = first.week(chrono::Weekday::Mon).first_day();
    let weeks = monday.iter_weeks().take(6).map(|monday| {
        let cell = |day: NaiveDate| match day.month() == first.month() {
            true => column([day_cell(day, day == chosen, today, &days, locale).share()]),
            false => column([]),
        };
        across(monday.iter_days().take(7).map(cell))
            .gap(5.0)
            .height(47.0)
            .if_compact(|it| it.gap(2.0))
    });
    let legend = Medal::ALL.map(|medal| {
        let rule = tr!(locale, "calendar-legend", percent = medal.least());
        row([icon(medal.id(), 22.0), text(rule, 13.0).ink(Role::Muted).one_line()]).gap(3.0)
    });
    let grid = card([row([months, streak.one_line()]).spread().wrapping(), across(names).gap(5.0)])
        .with(weeks)
        .with([row(legend).spread().wrapping()])
        .gap(5.0)
        .padding(14.0, 10.0)
        .if_compact(|it| it.padding(8.0, 10.0));
    let parts = [
        page_header(tr!(locale, "calendar"), locale),
        grid,
        day_card(chosen, &days, ui.layout.page_width(590.0) < 560.0, locale),
    ];
    ui.show(Layer::Page, page(590.0, parts));
}

fn day_cell<P: Daily>(
    day: NaiveDate,
    is_chosen: bool,
    today: NaiveDate,
    days: &Days<P>,
    locale: &Locale,
) -> Widget {
    let is_begun = days.best(day).is_some() || days.games.under_way(&category_of(day)).is_some();
    let medal = days.medal(day).map(Medal::id).or(is_begun.then_some("medal-empty"));
    let cell = plate([display(day.day().to_string(), 17.0)])
        .with(medal.map(|id| icon(id, 32.0).if_compact(move |_| icon(id, 17.0))));
    let won = days.medal(day).map(|medal| format!(", {}", tr!(locale, medal.id())));
    let cell =
        cell.padding(2.0, 0.0).gap(2.0).fill(if day > today { Role::Clear } else { Role::Button });
    let cell = if day == today { cell.border(Role::Highlight) } else { cell };
    cell.chosen(is_chosen)
        .named(format!("{day}{}", won.unwrap_or_default()))
        .on_press(move |world| world.resource_mut::<Chosen>().0 = day)
        .enabled(day <= today)
}

fn day_card<P: Daily>(day: NaiveDate, days: &Days<P>, is_narrow: bool, locale: &Locale) -> Widget {
    let result = match days.best(day) {
        Some(best) => format!("{} {}", tr!(locale, "your-best"), grouped(best)),
        None => tr!(locale, "daily-unplayed"),
    };
    let words = column([
        display(day.to_string(), 22.0).ink(Role::OnCard),
        text(result, 16.0).ink(Role::OnCard).one_line(),
        heading(&days.comparison(day, locale), 14.0, 230.0).ink(Role::OnCardMuted),
    ]);
    let is_under_way = days.games.under_way(&category_of(day)).is_some();
    let play = button(if is_under_way { tr!(locale, "continue") } else { tr!(locale, "play") });
    let buttons =
        [play.accented(true).sends(open_day::<P>(day)).preferred(), days.copy_button(day, locale)];
    let medal = icon(days.medal(day).map_or("medal-empty", Medal::id), 72.0);
    let about = row([medal, words.share().live()]).gap(12.0);
    match is_narrow {
        true => bright_card([about, across(buttons)]),
        false => bright_card([about.with([column(buttons).gap(6.0).width(150.0)])]),
    }
}

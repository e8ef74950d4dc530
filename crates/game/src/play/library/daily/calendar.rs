//! The calendar: any day up to today can be played, and its result copied as text.

use std::marker::PhantomData;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use chrono::{Datelike, Months, NaiveDate};

use super::board::{Daily, open_day};
use super::medals::Marking;
use crate::interface::locale::Locale;
use crate::interface::numerals::{clock_face, grouped};
use crate::interface::screen::{Go, Page, Screen};
use crate::interface::theme::Role;
use crate::interface::ui::{
    Layer, MenuItem, Slot, Ui, Widget, across, bright_card, button, button_with, card, column,
    display, heading, icon, page, page_header, plate, row, stepper, text,
};
use crate::platform::clock::today;
use crate::platform::exchange::Exchange;
use crate::platform::schedule::Phase;
use crate::play::board::conditions::on_page;
use crate::play::hud::scoreboard::Scoreboard;
use crate::play::progress::days::{Days, Medal};
use crate::play::progress::journal::Progress;
use crate::play::session::origin::{Origin, day_category};
use crate::play::session::shown::Play;
use crate::tr;

/// The day that is chosen, whose month is showing.
#[derive(Resource)]
struct Chosen<P>(NaiveDate, PhantomData<P>);

#[derive(Event, Clone)]
struct ChooseDay<P>(NaiveDate, PhantomData<P>);

pub(super) fn plugin<P: Daily>(app: &mut App) {
    app.insert_resource(Chosen::<P>(today(), PhantomData))
        .add_observer(choose_day::<P>)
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
struct Calendar<'w, P: Daily> {
    progress: Progress<'w, P>,
    marking: Res<'w, Marking<P>>,
}

impl<P: Daily> Calendar<'_, P> {
    fn days(&self) -> &Days {
        &self.progress.summary().days
    }

    fn best(&self, day: NaiveDate) -> Option<u32> {
        Some(self.days().best(day)?.1.result)
    }

    fn is_under_way(&self, day: NaiveDate) -> bool {
        self.progress.summary().under_way(&day_category(day)).is_some()
    }

    /// `None` also while the solver is at work on it.
    fn medal(&self, day: NaiveDate) -> Option<Medal> {
        Some(self.days().best(day)?.0)
            .filter(|_| self.days().is_judged(day) || !self.marking.is_busy())
    }

    /// How a result on this day compares with the solver's.
    fn comparison(&self, day: NaiveDate, result: Option<u32>, locale: &Locale) -> String {
        match (result, self.days().solver_result(day)) {
            (Some(result), Some(solver)) if P::HIGHER_IS_BETTER => {
                let percent = (u64::from(result) * 100).checked_div(solver.into()).unwrap_or(100);
                tr!(locale, "daily-share", percent, solver = grouped(solver))
            }
            (Some(_), Some(solver)) => tr!(locale, "daily-par", solver = grouped(solver)),
            (Some(_), None) if self.marking.is_busy() => tr!(locale, "daily-judging"),
            _ => String::new(),
        }
    }

    /// The day's best. It gives away nothing of the board.
    fn as_text(&self, day: NaiveDate, locale: &Locale) -> Option<String> {
        let (medal, (_, record)) = (self.medal(day)?, self.days().best(day)?);
        let time = clock_face(std::time::Duration::from_secs(record.seconds));
        let attempt = record.attempt.map(|attempt| tr!(locale, "daily-attempt", attempt));
        let help = tr!(locale, if record.help.hints { "daily-with-help" } else { "daily-unaided" });
        let lines = [
            format!("Popslide · {} · {day}", tr!(locale, P::ID)),
            format!("{} {}", ["🥉", "🥈", "🥇", "👑"][medal as usize], tr!(locale, medal.id())),
            format!(
                "{} {} · {time}",
                tr!(locale, format!("{}-tally", P::ID)),
                grouped(record.result)
            ),
            self.comparison(day, Some(record.result), locale),
            Vec::from_iter(attempt.into_iter().chain([help])).join(" · "),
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

fn choose_first<P: Daily>(play: Option<Res<Play<P>>>, mut chosen: ResMut<Chosen<P>>) {
    chosen.0 = match play.as_ref().map(|play| &play.origin) {
        Some(&Origin::Daily(day)) => day.min(today()),
        _ => today(),
    };
}

fn choose_day<P: Daily>(choice: On<ChooseDay<P>>, mut chosen: ResMut<Chosen<P>>) {
    chosen.0 = choice.0.min(today());
}

fn offer<P: Daily>(mut ui: Ui) {
    let calendar = button_with(tr!(ui.locale, "calendar"), "").with_icon("calendar");
    ui.offer(
        Slot::Home,
        MenuItem::Calendar,
        calendar.sends(Go::To(Screen::Of(P::ID, Page::Calendar))),
    );
}

fn add_to_ending<P: Daily>(
    play: Res<Play<P>>,
    days: Calendar<P>,
    mut board: ResMut<Scoreboard>,
    mut ui: Ui,
) {
    let (&Origin::Daily(day), true) = (&play.origin, play.game.is_over()) else { return };
    let locale = ui.locale.clone();
    if let Some(finish) = days.progress.finish_of(&play).filter(|finish| finish.counts()) {
        let is_marked = days.days().marks(day).is_some() || !days.marking.is_busy();
        let medal = is_marked.then(|| days.days().medal_for(day, finish.result, finish.help));
        let name = medal.map(|medal| display(tr!(locale, medal.id()), 16.0).ink(Role::OnCard));
        let comparison = heading(&days.comparison(day, Some(finish.result), &locale), 13.0, 204.0)
            .ink(Role::OnCardMuted);
        let words = column(name).with([comparison]);
        board.award =
            Some(row([icon(medal.map_or("medal-empty", Medal::id), 40.0), words]).gap(6.0));
        ui.offer(Slot::Ending, MenuItem::CopyResult, days.copy_button(day, &locale));
    }
    let calendar = button(tr!(locale, "calendar")).sends(Go::To(Screen::Of(P::ID, Page::Calendar)));
    ui.offer(Slot::Ending, MenuItem::Calendar, calendar);
}

fn show<P: Daily>(chosen: Res<Chosen<P>>, days: Calendar<P>, mut ui: Ui) {
    let (locale, chosen, today) = (&ui.locale, chosen.0, today());
    let first = chosen.with_day(1).unwrap_or(chosen);
    let month =
        tr!(locale, "calendar-month", year = first.year().to_string(), month = first.month());
    let months = stepper(month, 250.0, move |by| {
        let other = match by {
            ..0 => chosen.checked_sub_months(Months::new(1)),
            _ => chosen.checked_add_months(Months::new(1)),
        };
        ChooseDay::<P>(other.unwrap_or(chosen), PhantomData)
    });
    let streak =
        text(tr!(locale, "streak", days = days.days().streak(today)), 16.0).ink(Role::Highlight);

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
        let rule = tr!(locale, format!("{}-{}-rule", P::ID, medal.id()));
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
    days: &Calendar<P>,
    locale: &Locale,
) -> Widget {
    let is_begun = days.best(day).is_some() || days.is_under_way(day);
    let medal = days.medal(day).map(Medal::id).or(is_begun.then_some("medal-empty"));
    let cell = plate([display(day.day().to_string(), 17.0)])
        .with(medal.map(|id| icon(id, 32.0).if_compact(move |_| icon(id, 17.0))));
    let won = days.medal(day).map(|medal| format!(", {}", tr!(locale, medal.id())));
    let cell =
        cell.padding(2.0, 0.0).gap(2.0).fill(if day > today { Role::Clear } else { Role::Button });
    let cell = if day == today { cell.border(Role::Highlight) } else { cell };
    cell.chosen(is_chosen)
        .named(format!("{day}{}", won.unwrap_or_default()))
        .triggers(ChooseDay::<P>(day, PhantomData))
        .enabled(day <= today)
}

fn day_card<P: Daily>(
    day: NaiveDate,
    days: &Calendar<P>,
    is_narrow: bool,
    locale: &Locale,
) -> Widget {
    let result = match days.best(day) {
        Some(best) => format!("{} {}", tr!(locale, "your-best"), grouped(best)),
        None => tr!(locale, "daily-unplayed"),
    };
    let words = column([
        display(day.to_string(), 22.0).ink(Role::OnCard),
        text(result, 16.0).ink(Role::OnCard).one_line(),
        heading(&days.comparison(day, days.best(day), locale), 14.0, 230.0).ink(Role::OnCardMuted),
    ]);
    let is_under_way = days.is_under_way(day);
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

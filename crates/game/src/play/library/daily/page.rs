//! The Daily door: a day's board with its rules and its marks, beside the calendar.

use bevy::prelude::*;
use chrono::Datelike;

use super::board::{Daily, open_day};
use super::calendar::{month_card, streak_card};
use super::chosen::Chosen;
use super::results::DayResults;
use crate::interface::locale::Locale;
use crate::interface::numerals::{grouped, short_date};
use crate::interface::screen::Page;
use crate::interface::theme::Role;
use crate::interface::ui::{
    GAP, Layer, Ui, Widget, across, card, column, display, heading, icon, main_button, page_header,
    page_with_foot, paragraph, row, text,
};
use crate::platform::clock::today;
use crate::platform::schedule::Phase;
use crate::play::board::conditions::on_page;
use crate::play::board::playable::thumbnail;
use crate::play::progress::days::Medal;
use crate::tr;

const WIDTH: f32 = 940.0;
const CALENDAR: f32 = 346.0;

pub(super) fn plugin<P: Daily>(app: &mut App) {
    app.add_systems(Update, show::<P>.in_set(Phase::Describe).run_if(on_page::<P>(Page::Daily)));
}

fn show<P: Daily>(chosen: Res<Chosen<P>>, days: DayResults<P>, mut ui: Ui) {
    let (locale, layout, day) = (&ui.locale, &ui.layout, chosen.day);
    let width = layout.page_width(if layout.is_tall { 520.0 } else { WIDTH });
    let side = if layout.is_tall { width } else { CALENDAR };
    let room = if layout.is_tall { width } else { width - CALENDAR - 12.0 };
    let label = match days.best(day) {
        _ if days.is_under_way(day) => "continue",
        Some(_) => "daily-again",
        None if day == today() => "daily-play-today",
        None => "play",
    };
    let play = main_button("play", tr!(locale, label)).sends(open_day::<P>(day)).preferred();
    let copy = days.best(day).map(|_| days.copy_button(day, locale).padding(12.0, 0.0));
    let buttons = row([play.springy(1.0)]).with(copy).gap(GAP).align(AlignItems::Stretch);
    let (inside, foot) =
        if layout.is_compact { (None, Some(buttons)) } else { (Some(buttons), None) };
    let picture = if layout.is_compact { room * 0.54 } else { (room - 180.0).min(330.0) };
    let board = day_card(&chosen, &days, (room - 31.0, picture.floor()), locale).with(inside);
    let board = board.border(Role::Accent).padding(14.0, 12.0).spread().width(room);
    let calendar =
        column([streak_card(&days, locale), month_card(day, &days, side, locale).springy(1.0)])
            .gap(12.0)
            .width(side);
    let body = if layout.is_tall {
        column([board, calendar])
    } else {
        row([board, calendar]).align(if layout.is_compact {
            AlignItems::Start
        } else {
            AlignItems::Stretch
        })
    };
    let page =
        page_with_foot(width, [page_header(tr!(locale, "door-daily")), body.gap(12.0)], foot);
    ui.show(Layer::Page, page);
}

fn day_card<P: Daily>(
    chosen: &Chosen<P>,
    days: &DayResults<P>,
    (room, side): (f32, f32),
    locale: &Locale,
) -> Widget {
    let day = chosen.day;
    let state = match days.best(day) {
        Some(best) => format!("{} {}", tr!(locale, "your-best"), grouped(best)),
        None => tr!(locale, if days.is_under_way(day) { "under-way" } else { "daily-unplayed" }),
    };
    let date = tr!(
        locale,
        "date-long",
        weekday = day.weekday().number_from_monday(),
        date = short_date(day, locale)
    );
    let head = row([display(date, 24.0), text(state, 14.0).ink(Role::Muted).one_line()])
        .spread()
        .wrapping()
        .live();
    let picture = match &chosen.board {
        // It could be studied here while its clock is stopped.
        Some(_) if P::IS_TIMED && days.is_under_way(day) => icon("hourglass", 96.0),
        Some(board) => thumbnail::<P>(board.save(), 0, Vec2::splat(side - 12.0)),
        None => paragraph(tr!(locale, "thinking")).centred_text(),
    };
    let picture = row([picture]).centred().fill(Role::Well).radius(14.0).width(side).height(side);
    let marks = days.days().marks(day);
    let solver = marks.map(|[.., crown]| {
        (
            tr!(locale, "daily-solver"),
            tr!(locale, format!("{}-cost", P::ID), cost = crown, shown = grouped(crown)),
        )
    });
    let rules = chosen.board.iter().flat_map(|board| board.rules_of_day(locale)).chain(solver).map(
        |(label, value)| {
            let width = room - side - 12.0;
            column([heading(&label, 13.0, width).ink(Role::Muted), heading(&value, 17.0, width)])
                .in_one_phrase()
        },
    );
    let medals = Medal::ALL.into_iter().enumerate().map(|(rank, medal)| {
        let mark = match rank.checked_sub(1) {
            None => tr!(locale, "daily-finish"),
            Some(index) => marks.map_or("…".into(), |marks| grouped(marks[index])),
        };
        let is_won = days.medal(day) >= Some(medal);
        let name = text(tr!(locale, medal.id()), 13.0)
            .ink(if is_won { Role::Good } else { Role::Muted })
            .one_line();
        column([icon(medal.id(), 44.0), heading(&mark, 16.0, room / 4.0 - GAP), name])
            .centred()
            .in_one_phrase()
    });
    let rules = column(rules).gap(12.0).if_compact(|it| it.gap(3.0));
    card([
        head,
        row([picture, rules]).gap(12.0),
        across(medals),
        text(tr!(locale, "daily-how-it-counts"), 13.0).ink(Role::Muted).centred_text(),
    ])
}

//! What the panel says during a game of Numbers.

use std::time::Duration;

use bevy::prelude::*;
use puzzle_core::numbers::Game;
use puzzle_core::{Coached, Puzzle};

use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let systems = (show_clock, show_coach).chain();
    app.add_systems(Update, systems.in_set(Phase::Describe).run_if(on_page::<Game>(Page::Play)));
}

fn figure(label: String, value: String) -> Widget {
    let label = text(label, 13.0).ink(Role::OnCardMuted).one_line();
    column([display(value, 18.0).ink(Role::OnCard), label]).centred().gap(0.0).share()
}

/// Steps a second, to one place.
fn pace(steps: u32, time: Duration) -> String {
    match time.as_millis() {
        // The first slide starts the clock, so it alone has no pace.
        ..250 => "–".to_owned(),
        _ => format!("{:.1}", f64::from(steps) / time.as_secs_f64()),
    }
}

fn show_clock(
    play: Res<Play<Game>>,
    progress: Progress<Game>,
    (locale, settings): (Res<Locale>, Res<Settings>),
    mut board: ResMut<Scoreboard>,
) {
    let (time, series) =
        (SolveTime::from(play.clock), play.mode().map(|mode| progress.series(mode)));
    let (shown, steps) = (SolveTime::shown(time, &locale), play.game.tally());
    let averages = || {
        Series::SPANS[1..3].iter().filter_map(|&span| {
            Some(figure(
                tr!(locale, "numbers-average", span),
                SolveTime::shown(series?.average(span), &locale),
            ))
        })
    };
    board.feature = shows_clock(&settings).then(|| {
        // The digits differ in width, so the clock keeps its left edge still.
        let clock = |size: f32| {
            let face = row([display(&shown, size).ink(Role::OnCard)])
                .width(size * (0.25 + 0.52 * shown.len() as f32));
            row([icon("numbers-stopwatch", size), face]).centred().gap(8.0)
        };
        let figures =
            row([figure(tr!(locale, "numbers-pace"), pace(steps, play.clock))]).with(averages());
        let small = bright_card([clock(26.0)]).padding(8.0, 0.0).radius(14.0);
        bright_card([clock(40.0), figures]).gap(0.0).if_compact(|_| small)
    });
    board.facts =
        Vec::from_iter(series.map(|it| {
            fact(tr!(locale, "numbers-best-time"), SolveTime::shown(it.best(1), &locale))
        }));
    if play.star_marks.is_some_and(|[.., par]| par == steps) {
        board.verdict = tr!(locale, "numbers-perfect");
    }
    if !play.game.is_over() {
        return;
    }
    let quiet = |words| text(words, 14.0).ink(Role::OnCardMuted).one_line();
    let mut details =
        vec![quiet(tr!(locale, "numbers-steps-and-pace", steps, pace = pace(steps, play.clock)))];
    let old_best = series
        .filter(|it| [it.average(1), it.best(1)] == [Some(time); 2])
        .and_then(|it| it.times().skip(1).min()?.hundredths());
    if let Some(gain) = old_best.and_then(|old| old.checked_sub(time.hundredths()?)) {
        board.verdict = tr!(locale, "numbers-fastest");
        details.insert(
            0,
            quiet(tr!(
                locale,
                "numbers-faster",
                by = SolveTime::shown(SolveTime::Hundredths(gain), &locale)
            ))
            .ink(Role::GoodBadge),
        );
    }
    board.headline = Some(shown.clone());
    board.details = Some(
        column(details)
            .with(board.details.take())
            .with(series.map(|_| row(averages()).width(250.0)))
            .centred(),
    );
}

fn show_coach(
    play: Res<Play<Game>>,
    advisor: Res<Advisor<Game>>,
    settings: Res<Settings>,
    locale: Res<Locale>,
    mut board: ResMut<Scoreboard>,
) {
    let (game, tiles) = (&play.game, play.game.board());
    let in_place = tiles.tiles().filter(|&(cell, _)| tiles.is_in_place(cell)).count();
    board.progress = Some(in_place as f32 / (tiles.size().area() - 1) as f32);
    if !tiles.is_solvable() {
        board.remark = Some((tr!(locale, "numbers-unsolvable"), Role::Bad));
    } else if advisor.teaches_method() {
        // The shortest way is no measure of a player who is learning the method.
        board.remark = advisor.is_followed.then(|| (tr!(locale, "numbers-by-method"), Role::Good));
    } else if play.shows_coach(&settings) && !game.is_over() {
        let advice = advisor.advice.as_ref();
        let to_go = advice.and_then(|advice| advice.result?.checked_sub(game.tally()));
        let is_exact = advice.is_some_and(|advice| advice.proven);
        let is_small = tiles.size().area() <= 16;
        // A small board is proven in a moment, and a guess meanwhile would only flicker.
        let to_go = to_go.filter(|_| is_exact || !is_small || !advisor.is_thinking());
        let is_guess = !is_exact && (to_go.is_some() || !is_small);
        let label = tr!(locale, if is_guess { "numbers-to-go-found" } else { "numbers-outlook" });
        board.facts.insert(0, fact(label, to_go.map_or_else(|| "–".to_owned(), grouped)));
        board.remark = advisor.last_cost.filter(|_| is_exact).map(|cost| match cost {
            0 => (tr!(locale, "numbers-helped"), Role::Good),
            _ => (tr!(locale, "numbers-longer", cost = cost), Role::Muted),
        });
    }
}

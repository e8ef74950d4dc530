//! What the panel says during a game of Numbers.

use bevy::prelude::*;
use puzzle_core::numbers::Game;
use puzzle_core::{Coached, Puzzle};

use super::times::{pace, stopwatch};
use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let systems = (show_clock, show_coach).chain();
    app.add_systems(Update, systems.in_set(Phase::Describe).run_if(on_page::<Game>(Page::Play)));
}

fn figure(label: String, value: String) -> Widget {
    let label = text(label, 13.0).ink(Role::OnCardMuted).one_line();
    column([display(value, 18.0).ink(Role::OnCard), label]).centred().gap(0.0).share()
}

fn show_clock(
    play: Res<Play<Game>>,
    progress: Progress<Game>,
    locale: Res<Locale>,
    mut board: ResMut<Scoreboard>,
) {
    let (time, series) =
        (SolveTime::from(play.clock), play.mode().map(|mode| progress.series(mode)));
    let shown = stopwatch(time, &locale);
    let clock = |size| {
        // The digits differ in width, so the clock keeps its left edge still.
        let face = display(&shown, size).ink(Role::OnCard).one_line();
        let width = size * (0.25 + 0.52 * shown.len() as f32);
        row([icon("numbers-stopwatch", size), row([face]).width(width)]).centred().gap(8.0)
    };
    let figures = || {
        let average = |&span: &usize| {
            Some(figure(
                tr!(locale, "numbers-average", span),
                stopwatch(series?.average(span), &locale),
            ))
        };
        let averages = Series::SPANS[1..].iter().filter_map(average);
        row([figure(tr!(locale, "numbers-pace"), pace(play.game.tally(), play.clock))])
            .with(averages)
    };
    board.feature = Some(bright_card([clock(40.0), figures()]).gap(0.0));
    board.details = Some(column([clock(28.0), figures()]).width(250.0));
    board.facts.clear();
    if let Some(series) = series {
        board
            .facts
            .push(fact(tr!(locale, "numbers-best-time"), stopwatch(series.best(1), &locale)));
        if series.times().nth(1).is_some() && [series.average(1), series.best(1)] == [Some(time); 2]
        {
            board.verdict = tr!(locale, "numbers-fastest");
        }
    }
    if play.star_marks.is_some_and(|[.., par]| par == play.game.tally()) {
        board.verdict = tr!(locale, "numbers-perfect");
    }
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

//! The panel of a study.

use std::cmp::Reverse;

use bevy::prelude::*;
use puzzle_core::teaching::{Detour, Return};

use super::browsing::Browse;
use super::chart::Chart;
use super::comment::{comment, cost};
use super::leaving::Leave;
use super::line::Line;
use super::list::List;
use super::study::{SPEEDS, Study, Topic};
use crate::interface::locale::Locale;
use crate::interface::numerals::{grouped, hundredths};
use crate::interface::screen::{Go, Page, Screen};
use crate::interface::theme::Role;
use crate::interface::ui::{
    Layer, Ui, Widget, across, board_title, caption, column, compact_panel, fact, note, panel,
    plate, progress_bar, row, symbol, text,
};
use crate::play::learn::coach::coachable::Coachable;
use crate::play::session::shown::Play;
use crate::tr;

const BUTTON_HEIGHT: f32 = 32.0;
/// The height of all that shares the panel with the list.
const AROUND_LIST: f32 = 336.0;
const COMPACT_LIST: f32 = 280.0;

pub(super) fn show<P: Coachable>(study: Single<&Study<P>>, play: Res<Play<P>>, mut ui: Ui) {
    let (locale, layout) = (&ui.locale.clone(), *ui.layout);
    let key = match study.topic {
        Topic::Game => "my-game",
        Topic::Solution => match &study.solution {
            Some((_, Some(advice))) if advice.proven => "line-proven",
            Some((_, Some(_))) => "line-found",
            Some((_, None)) if P::HAS_METHOD && study.by_method => "line-by-method",
            _ => "the-solution",
        },
        Topic::Better(..) => "the-better-line",
    };
    let summary = text(summary(&study, locale), 13.0).ink(Role::Muted).one_line();
    let head = row([text(tr!(locale, key), 19.0).one_line(), summary]).spread().height(28.0);
    let list = study.line().map(|line| {
        let list = List { line, detours: study.detours(), at: study.at, locale };
        list.widget(match layout.is_compact {
            true => COMPACT_LIST,
            false => layout.panel.height() - AROUND_LIST,
        })
    });
    let chart = study.line().map(|line| outlook(&study, line, locale));
    let (practice, exits) = (practice(&study, locale), exits(&study, locale));
    let comment = comment(&study, &play.game, locale);

    ui.show(Layer::Page, board_title(&layout, &locale.say(&study.source.heading.title), None));
    if layout.is_compact {
        let chart = row(chart).centred();
        let parts = [note(comment).essential(), practice, chart, exits, head, row(list).centred()];
        return ui.show(Layer::Page, compact_panel(&layout, parts, transport(&study)));
    }
    let controls = chart.into_iter().chain([transport(&study), practice, exits]).collect();
    ui.show(Layer::Page, panel(&layout, [head].into_iter().chain(list).collect(), controls));
    ui.show(Layer::Page, caption(&layout, comment));
}

/// The line's result, and the best that there is where that is proven.
fn summary<P: Coachable>(study: &Study<P>, locale: &Locale) -> String {
    let Some(line) = study.line().filter(|line| line.len() > 0) else { return String::new() };
    if let Some(&time) = study
        .at
        .checked_sub(1)
        .and_then(|last| study.source.times.get(last))
        .filter(|_| study.is_replay())
    {
        return hundredths(time / 10);
    }
    let result = cost::<P>(line.final_tally(), locale);
    let best = match (&study.topic, &study.review, &study.solution) {
        (Topic::Game, Some(review), _) => review.advice[0].as_ref(),
        (Topic::Solution, _, Some((_, advice))) => advice.as_ref(),
        _ => None,
    };
    match best.filter(|best| best.proven).and_then(|best| best.result) {
        Some(best) => tr!(locale, "result-and-best", result = result, best = grouped(best)),
        None => result,
    }
}

/// The chart, under the value that it has here.
fn outlook<P: Coachable>(study: &Study<P>, line: &Line<P>, locale: &Locale) -> Widget {
    let (key, values): (_, Vec<_>) = match (&study.review, study.is_on_game()) {
        (None, true) => {
            let (done, count) = (study.positions_done(), line.len() + 1);
            let words = tr!(locale, "analysing", done = done, count = count);
            let bar = progress_bar(done as f32 / count as f32);
            return column([text(words, 15.0).ink(Role::Muted), bar]).gap(6.0).height(60.0);
        }
        (Some(review), true) => {
            let results = review.advice.iter().map(|advice| advice.as_ref()?.result);
            let outlook =
                |(result, &tally): (Option<u32>, &u32)| Some(P::outlook(result?, tally as usize));
            (format!("{}-outlook", P::ID), results.zip(&line.tallies).map(outlook).collect())
        }
        _ if P::HIGHER_IS_BETTER => {
            (format!("{}-tally", P::ID), line.tallies.iter().copied().map(Some).collect())
        }
        _ => {
            let to_go = |&tally: &u32| Some(line.final_tally().saturating_sub(tally));
            ("to-go".to_owned(), line.tallies.iter().map(to_go).collect())
        }
    };
    let mut detours = study.detours().to_vec();
    detours.sort_by_key(|detour| Reverse((detour.end == Return::Lost, detour.cost)));
    let sign = if P::HIGHER_IS_BETTER { '−' } else { '+' };
    let label = |it: &Detour| {
        if it.end == Return::Lost { tr!(locale, "lost-here") } else { format!("{sign}{}", it.cost) }
    };
    let bands = detours.iter().map(|it| (it.moves.clone(), label(it))).collect();
    let stages = line.plan.stages.iter().map(|stage| stage.moves.clone()).collect();
    let value = values.get(study.at).copied().flatten().map_or_else(|| "–".to_owned(), grouped);

    column([
        fact(tr!(locale, key), value),
        Chart { values, bands, stages }.widget(study.at).named_by("spoken-chart"),
    ])
}

fn small(face: Widget) -> Widget {
    plate([face])
        .radius(11.0)
        .padding(2.0, 0.0)
        .with_node(|node| node.min_height = px(BUTTON_HEIGHT))
}

fn control(face: Widget, request: Browse) -> Widget {
    small(face).triggers(request)
}

fn label(key: &str, locale: &Locale) -> Widget {
    text(tr!(locale, key), 14.0).one_line()
}

fn transport<P: Coachable>(study: &Study<P>) -> Widget {
    let step = |id, name, request| control(symbol(id, 14.0, Role::Text), request).named_by(name);
    let (id, name) = match study.playback {
        Some(_) => ("pause", "spoken-pause"),
        None => ("play", "spoken-play"),
    };
    let play = control(symbol(id, 14.0, Role::OnAccent), Browse::PlayOrPause);
    let speed = text(format!("{}×", SPEEDS[study.speed]), 13.0).one_line();
    across([
        step("to-start", "spoken-to-start", Browse::To(0)),
        step("left", "spoken-previous", Browse::Back),
        play.accented(true).named_by(name),
        step("right", "spoken-next", Browse::Forward),
        step("to-end", "spoken-to-end", Browse::To(usize::MAX)),
        control(speed, Browse::Speed((study.speed + 1) % SPEEDS.len())),
    ])
    .gap(4.0)
}

/// The ways to learn from the line that is showing.
fn practice<P: Coachable>(study: &Study<P>, locale: &Locale) -> Widget {
    let offer = |key, request| control(label(key, locale), request);
    let next = if P::HIGHER_IS_BETTER { "next-mistake" } else { "next-detour" };
    let row = match (study.is_on_game(), study.detour_here()) {
        (true, Some(_)) => across([
            small(label("try-again", locale)).triggers(Leave::Practise).accented(true),
            match P::COMPARES_MOVES {
                true => small(label("better-line", locale))
                    .sends(Go::Instead(Screen::Of(P::ID, Page::Mistake))),
                false => offer("better-line", Browse::BetterLine),
            },
            offer("next-one", Browse::NextDetour).enabled(study.detours().len() > 1),
        ]),
        (true, None) => across([
            offer(next, Browse::NextDetour).enabled(!study.detours().is_empty()),
            offer("the-solution", Browse::Solution),
        ]),
        (false, _) => across([
            small(label("drill-stage", locale))
                .triggers(Leave::Practise)
                .enabled(study.line().is_some_and(|it| it.len() > 0)),
            offer("my-game", Browse::BetterLine).enabled(study.own.len() > 0),
        ]),
    };
    row.gap(4.0)
}

fn exits<P: Coachable>(study: &Study<P>, locale: &Locale) -> Widget {
    let has_moves = study.line().is_some_and(|line| line.len() > 0);
    let sheet = P::SHEET
        .map(|_| small(label("save-sheet", locale)).triggers(Leave::SaveSheet).enabled(has_moves));
    let done = small(label("done", locale)).sends(Go::Leave);
    across(
        [small(label("take-over", locale)).triggers(Leave::TakeOver)]
            .into_iter()
            .chain(sheet)
            .chain([done]),
    )
    .gap(4.0)
}

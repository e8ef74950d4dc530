//! Choosing the size of a shuffled board, beside the player's times for that size.

use bevy::prelude::*;
use puzzle_core::Size;
use puzzle_core::numbers::{Game, SIDES};

use super::playable::{Mode, SETUP, USUAL_SIDE};
use super::times::{SPANS, Series, Times, stopwatch};
use crate::prelude::*;

const PRESETS: [usize; 6] = [3, USUAL_SIDE, 5, 6, 8, 10];

/// The columns and the rows.
#[derive(Resource)]
struct ChosenSides([usize; 2]);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ChosenSides([USUAL_SIDE; 2]))
        .add_systems(Update, show.in_set(Phase::Describe).run_if(on_page::<Game>(SETUP)));
}

fn show(chosen: Res<ChosenSides>, games: Res<Games<Game>>, times: Res<Times>, mut ui: Ui) {
    let (locale, sides @ [width, height]) = (&ui.locale, chosen.0);
    let presets = PRESETS.map(|side| {
        button(format!("{side}×{side}"))
            .chosen(sides == [side; 2])
            .on_press(move |world| world.insert_resource(ChosenSides([side; 2])))
    });
    let side = |axis: usize, key: &str| {
        let change = move |world: &mut World, by| {
            let side = &mut world.resource_mut::<ChosenSides>().0[axis];
            *side = side.saturating_add_signed(by).clamp(*SIDES.start(), *SIDES.end());
        };
        choice(tr!(locale, key), stepper(sides[axis].to_string(), 200.0, change))
    };
    let mode = Mode::shuffled(width, height);
    let is_under_way = games.is_under_way(&mode);
    let play = button(tr!(locale, if is_under_way { "continue" } else { "play" }));
    let play = play.accented(true).sends(Start::<Game>::Mode(mode.clone())).preferred();
    let another = button(tr!(locale, "new-board")).sends(Start::<Game>::Exactly(mode)).share();
    let choices = card([
        column(in_columns(if ui.layout.is_tall { 3 } else { 6 }, presets)).gap(8.0),
        side(0, "numbers-columns"),
        side(1, "numbers-rows"),
        across([play]).with(is_under_way.then_some(another)),
    ]);
    let series = Size::new(width, height).ok().map(|size| table(times.of(size), locale));
    let header = page_header(tr!(locale, "numbers-sizes"), locale);
    let setup = page(560.0, [header, choices.gap(10.0)].into_iter().chain(series));
    ui.show(Layer::Page, setup);
}

fn table(series: &Series, locale: &Locale) -> Widget {
    if series.solves.is_empty() {
        return card([paragraph(tr!(locale, "numbers-no-times"))]);
    }
    let line = |cells: [String; 3], ink| across(cells.map(|it| row([text(it, 16.0).ink(ink)])));
    let head = [String::new(), tr!(locale, "numbers-latest"), tr!(locale, "numbers-best")];
    let spans = SPANS.into_iter().zip(series.best).map(|(span, best)| {
        let name = if span == 1 { "numbers-single" } else { "numbers-average" };
        let name = tr!(locale, name, span = span);
        line([name, stopwatch(series.average(span)), stopwatch(best)], Role::Text)
    });
    let latest = series.solves.iter().rev().take(12).map(|solve| stopwatch(solve.hundredths));
    let latest = text(latest.collect::<Vec<_>>().join("   "), 14.0).ink(Role::Muted);
    card([line(head, Role::Muted)]).with(spans).with([latest]).gap(4.0)
}

//! Choosing the size of a shuffled board, beside the player's times for that size.

use bevy::prelude::*;
use puzzle_core::Puzzle;
use puzzle_core::numbers::{Game, SIDES};

use super::controls::HOVER_SETTING;
use super::playable::{Mode, SETUP, USUAL_SIDE};
use super::view::COLOURS_SETTING;
use crate::prelude::*;

const PRESETS: [usize; 6] = [3, USUAL_SIDE, 5, 6, 8, 10];

/// The columns and the rows.
#[derive(Resource)]
struct ChosenSides([usize; 2]);

#[derive(Event, Clone)]
struct ChooseSides([usize; 2]);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(choose_sides)
        .insert_resource(ChosenSides([USUAL_SIDE; 2]))
        .add_systems(
            Update,
            (offer.run_if(on_page::<Game>(Page::Home)), offer_settings.run_if(in_settings::<Game>))
                .in_set(Phase::Describe),
        )
        .add_systems(Update, show.in_set(Phase::Describe).run_if(on_page::<Game>(SETUP)));
}

fn offer(chosen: Res<ChosenSides>, progress: Progress<Game>, mut ui: Ui) {
    let [width, height] = chosen.0;
    let detail = match progress.series(&Mode::shuffled(width, height)).best(1) {
        Some(best) => format!("{width}×{height} · {}", SolveTime::shown(best, &ui.locale)),
        None => tr!(ui.locale, "numbers-against-clock"),
    };
    ui.offer_door(Door::new(DoorKind::FreePlay, detail), Go::To(Screen::Of(Game::ID, SETUP)));
}

fn offer_settings(settings: Res<Settings>, mut ui: Ui) {
    ui.offer_setting(HOVER_SETTING, 2, &settings);
    ui.offer_setting(COLOURS_SETTING, 3, &settings);
}

fn choose_sides(choice: On<ChooseSides>, mut chosen: ResMut<ChosenSides>) {
    chosen.0 = choice.0.map(|side| side.clamp(*SIDES.start(), *SIDES.end()));
}

fn show(chosen: Res<ChosenSides>, progress: Progress<Game>, mut ui: Ui) {
    let (locale, sides @ [width, height]) = (&ui.locale, chosen.0);
    let presets = PRESETS.map(|side| {
        button(format!("{side}×{side}")).chosen(sides == [side; 2]).triggers(ChooseSides([side; 2]))
    });
    let side = |axis: usize, key: &str| {
        let change = |by| {
            let mut sides = sides;
            sides[axis] = sides[axis].saturating_add_signed(by);
            ChooseSides(sides)
        };
        choice(tr!(locale, key), stepper(sides[axis].to_string(), 200.0, change))
    };
    let mode = Mode::shuffled(width, height);
    let is_under_way = progress.is_under_way(&mode);
    let play = main_button("play", tr!(locale, if is_under_way { "continue" } else { "play" }));
    let play = play.sends(Start::<Game>::Mode(mode.clone())).preferred();
    let another =
        button(tr!(locale, "new-board")).sends(Start::<Game>::Exactly(mode.clone())).share();
    let choices = card([
        column(in_columns(if ui.layout.is_tall { 3 } else { 6 }, presets)).gap(8.0),
        side(0, "numbers-columns"),
        side(1, "numbers-rows"),
    ])
    .with(is_under_way.then(|| paragraph(tr!(locale, "numbers-gives-up"))));
    let series = table(progress.series(&mode), locale);
    let header = page_header(tr!(locale, "door-free"));
    let setup = page_with_foot(
        560.0,
        [header, choices.gap(10.0), series],
        across([play]).with(is_under_way.then_some(another)),
    );
    ui.show(Layer::Page, setup);
}

fn table(series: &Series, locale: &Locale) -> Widget {
    if series.times().next().is_none() {
        return card([paragraph(tr!(locale, "numbers-no-times"))]);
    }
    let line = |cells: [String; 3], ink| across(cells.map(|it| row([text(it, 16.0).ink(ink)])));
    let head = [String::new(), tr!(locale, "numbers-latest"), tr!(locale, "numbers-best")];
    let spans = Series::SPANS.map(|span| {
        let name = if span == 1 { "numbers-single" } else { "numbers-average" };
        let name = tr!(locale, name, span = span);
        line(
            [
                name,
                SolveTime::shown(series.average(span), locale),
                SolveTime::shown(series.best(span), locale),
            ],
            Role::Text,
        )
    });

    card([line(head, Role::Muted)]).with(spans).gap(4.0)
}

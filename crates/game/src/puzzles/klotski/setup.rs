//! Choosing the par of a fresh board.

use bevy::prelude::*;
use puzzle_core::Puzzle;
use puzzle_core::klotski::{Game, PARS};

use super::playable::{Mode, SETUP, USUAL_PAR};
use crate::prelude::*;

const PRESETS: [usize; 6] = [10, USUAL_PAR, 50, 80, 110, *PARS.end()];

#[derive(Resource)]
struct ChosenPar(usize);

#[derive(Event, Clone)]
struct ChoosePar(usize);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(choose_par)
        .insert_resource(ChosenPar(USUAL_PAR))
        .add_systems(Update, offer.in_set(Phase::Describe).run_if(on_page::<Game>(Page::Home)))
        .add_systems(Update, show.in_set(Phase::Describe).run_if(on_page::<Game>(SETUP)));
}

fn offer(mut ui: Ui) {
    let door = Door::new(DoorKind::FreePlay, tr!(ui.locale, "klotski-any-par"));
    ui.offer_door(door, Go::To(Screen::Of(Game::ID, SETUP)));
}

fn choose_par(choice: On<ChoosePar>, mut chosen: ResMut<ChosenPar>) {
    chosen.0 = choice.0.clamp(*PARS.start(), *PARS.end());
}

fn show(chosen: Res<ChosenPar>, progress: Progress<Game>, mut ui: Ui) {
    let (locale, par) = (&ui.locale, chosen.0);

    let presets = PRESETS
        .map(|preset| button(preset.to_string()).chosen(preset == par).triggers(ChoosePar(preset)));
    let (start, start_another) =
        (Start::<Game>::Mode(Mode::fresh(par)), Start::<Game>::Exactly(Mode::fresh(par)));
    let is_under_way = progress.is_under_way(&Mode::fresh(par));
    let body = card([
        paragraph(tr!(locale, "klotski-fresh-why", least = *PARS.start(), most = *PARS.end())),
        across(presets).gap(4.0),
        choice(
            tr!(locale, "klotski-par"),
            stepper(par.to_string(), 200.0, |by| ChoosePar(par.saturating_add_signed(by))),
        ),
    ]);
    let play = main_button("play", tr!(locale, if is_under_way { "continue" } else { "play" }))
        .sends(start)
        .preferred();
    let foot = across(
        [play]
            .into_iter()
            .chain(is_under_way.then(|| button(tr!(locale, "new-board")).sends(start_another))),
    );
    let setup =
        page_with_foot(520.0, [page_header(tr!(locale, "door-free")), body.gap(14.0)], foot);
    ui.show(Layer::Page, setup);
}

//! The title screen: continue, or choose a puzzle.

use bevy::prelude::*;

use crate::interface::locale::Locale;
use crate::interface::screen::{Dialog, Go, Page, Screen};
use crate::interface::theme::Role;
use crate::interface::ui::{
    Layer, Ui, Widget, across, button, button_with, card, column, page, paragraph, text,
};
use crate::platform::exchange::Exchange;
use crate::platform::schedule::Phase;
use crate::play::registry::{PuzzleEntry, Puzzles, Unfinished};
use crate::tr;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), || info!("title screen"));
    app.add_systems(
        Update,
        last_played.pipe(show_title).in_set(Phase::Describe).run_if(in_state(Screen::Title)),
    );
}

fn last_played(world: &World) -> Option<(PuzzleEntry, Unfinished)> {
    world.resource::<Puzzles>().last_played(world)
}

fn show_title(
    In(last_played): In<Option<(PuzzleEntry, Unfinished)>>,
    puzzles: Res<Puzzles>,
    mut ui: Ui,
) {
    let locale = &ui.locale;
    let name = column([
        text("Popslide", 64.0).ink(Role::Highlight).one_line(),
        text(tr!(locale, "tagline"), 18.0).ink(Role::Muted).one_line(),
    ]);
    let resume = last_played.map(|(puzzle, game)| {
        let resume = button_with(tr!(locale, "continue"), locale.pick(&game.title));
        resume.height(48.0).accented(true).on_press(puzzle.resume)
    });
    let emblem_size = (480.0 / puzzles.len() as f32 - 30.0).min(210.0);
    let cards =
        across(puzzles.iter().map(|puzzle| puzzle_card(puzzle, emblem_size, locale))).gap(12.0);
    let imports = [("open-file", Exchange::Open), ("paste", Exchange::Paste)]
        .map(|(key, request)| button(tr!(locale, key)).sends(request));
    let footer = across(
        [button(tr!(locale, "settings")).sends(Go::Open(Dialog::Settings))]
            .into_iter()
            .chain(imports.into_iter().filter(|_| puzzles.can_receive()))
            .chain([button(tr!(locale, "quit")).sends(AppExit::Success)]),
    );
    let parts = [name.centred().padding(0.0, 8.0)]
        .into_iter()
        .chain(resume)
        .chain([cards, footer.gap(12.0)]);
    ui.show(Layer::Page, page(580.0, parts));
}

fn puzzle_card(puzzle: &PuzzleEntry, emblem_size: f32, locale: &Locale) -> Widget {
    let blurb = paragraph(tr!(locale, format!("{}-blurb", puzzle.id))).centred_text();
    card([(puzzle.emblem)(emblem_size), text(tr!(locale, puzzle.id), 30.0).one_line(), blurb])
        .align(AlignItems::Center)
        .sends(Go::To(Screen::Of(puzzle.id, Page::Home)))
}

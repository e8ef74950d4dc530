//! The title screen: continue, or choose a puzzle.

use bevy::prelude::*;
use puzzle_core::{Phrase, phrase};

use crate::interface::art::Canvas;
use crate::interface::locale::Locale;
use crate::interface::screen::{Dialog, Go, Page, PuzzleId, Screen};
use crate::interface::theme::{Role, rgb};
use crate::interface::ui::{
    Layer, Ui, Widget, across, button, button_with, card, column, disc_button, display, heading,
    page_with_foot, picture, row, text,
};
use crate::platform::IS_WEB;
use crate::platform::exchange::Exchange;
use crate::platform::schedule::Phase;
use crate::play::board::catalogue::Catalogue;
use crate::play::board::playable::{Heading, Playable};
use crate::play::board::registry::{PuzzleEntry, Puzzles};
use crate::play::progress::journal::Journal;
use crate::tr;

/// The title of the game that was played last.
#[derive(Resource, Default)]
struct LastPlayed(Option<(PuzzleId, Phrase)>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastPlayed>()
        .add_systems(OnEnter(Screen::Title), || info!("title screen"))
        .add_systems(Update, show_title.in_set(Phase::Describe).run_if(in_state(Screen::Title)));
}

pub(super) fn puzzle_plugin<P: Playable>(app: &mut App) {
    app.add_systems(
        Update,
        name_last_played::<P>.in_set(Phase::Think).run_if(in_state(Screen::Title)),
    );
}

fn name_last_played<P: Playable>(
    journal: Res<Journal>,
    (puzzles, catalogue): (Res<Puzzles>, Res<Catalogue<P>>),
    mut named: ResMut<LastPlayed>,
) {
    if let Some((_, saved)) = journal.last_played(&puzzles).filter(|(puzzle, _)| puzzle.id == P::ID)
    {
        let Heading { title, subtitle, .. } = saved.source.heading(&catalogue);
        // A board that goes by its puzzle's name is told from others by its kind.
        named.0 = Some((P::ID, if title == phrase!(P::ID) { subtitle } else { title }));
    }
}

fn show_title(mut last_played: ResMut<LastPlayed>, puzzles: Res<Puzzles>, mut ui: Ui) {
    let locale = &ui.locale;
    let (is_tall, is_compact) = (ui.layout.is_tall, ui.layout.is_compact);
    let tagline = text(tr!(locale, "tagline"), if is_compact { 15.0 } else { 18.0 }).centred_text();
    let scale = if is_tall {
        0.62
    } else if is_compact {
        0.4
    } else {
        1.0
    };
    let name = column([logo(scale)]).with((is_tall || !is_compact).then_some(tagline));
    let last_played = last_played
        .0
        .take()
        .and_then(|(id, title)| Some((puzzles.iter().find(|it| it.id == id)?, title)));
    let resume = last_played.map(|(puzzle, title)| {
        let resume = button_with(tr!(locale, "continue"), locale.say(&title));
        row([resume
            .width(ui.layout.page_width(400.0))
            .height(52.0)
            .radius(26.0)
            .padding(24.0, 0.0)
            .accented(true)
            .does(puzzle.resume.clone())
            .essential()])
        .centred()
    });
    let width = ui.layout.page_width((250.0 * puzzles.len() as f32).max(560.0));
    let largest = (ui.layout.canvas.y - 262.0).min(170.0);
    let emblem_size = (width / puzzles.len() as f32 - 56.0).min(largest).floor();
    let cards = match is_tall {
        true => column(puzzles.iter().map(|puzzle| puzzle_row(puzzle, locale))).gap(8.0),
        false => across(puzzles.iter().map(|it| puzzle_card(it, emblem_size, is_compact, locale)))
            .gap(12.0),
    };
    let imports = [("open-file", Exchange::Open), ("paste", Exchange::Paste)]
        .map(|(key, request)| button(tr!(locale, key)).sends(request));
    let footer = imports
        .into_iter()
        .filter(|_| puzzles.can_receive())
        .chain([button(tr!(locale, "transfer")).sends(Go::Open(Dialog::Transfer))]);
    let quit = (!IS_WEB)
        .then(|| disc_button("sign-leave", Role::Text).named_by("quit").sends(AppExit::Success));
    let settings = disc_button("sign-settings", Role::Text)
        .named_by("settings")
        .sends(Go::Open(Dialog::Settings));
    let corner = row([settings]).with(quit).gap(8.0).justify(JustifyContent::End);
    let corner =
        corner.at(Rect::new(ui.layout.canvas.x - 110.0, 8.0, ui.layout.canvas.x - 8.0, 52.0));
    let parts =
        [name.centred().with_node(|node| node.padding.top = px(if is_tall { 36 } else { 0 }))]
            .into_iter()
            .chain(resume)
            .chain([cards]);
    let footer = row([across(footer).width(width.min(540.0))]).centred();
    ui.show(Layer::Page, page_with_foot(width, parts, footer));
    ui.show(Layer::Page, corner);
}

/// The name, with a star for the dot of its i.
fn logo(scale: f32) -> Widget {
    const SIZE: Vec2 = Vec2::new(520.0, 140.0);
    let paint = |canvas: &mut Canvas| {
        let (edge, middle) = (rgb(0x32145e), SIZE.y / 2.0 + 4.0);
        canvas.headline(
            "Pop",
            Vec2::new(134.0, middle),
            104.0,
            SIZE.x,
            [rgb(0xfff6c4), rgb(0xffb12e), edge],
        );
        canvas.headline(
            "slide",
            Vec2::new(360.0, middle),
            104.0,
            SIZE.x,
            [Color::WHITE, rgb(0x8fd0ff), edge],
        );
        canvas.symbol("star", Vec2::new(342.0, 34.0), 58.0, edge);
        canvas.icon("star", Rect::from_center_size(Vec2::new(342.0, 34.0), Vec2::splat(50.0)));
        for (x, y, size) in
            [(18.0, 34.0, 22.0), (500.0, 46.0, 28.0), (478.0, 18.0, 14.0), (230.0, 16.0, 14.0)]
        {
            canvas.symbol("sparkle", Vec2::new(x, y), size, canvas.colour(Role::Highlight));
        }
    };
    let size = (SIZE * scale).round();
    picture(("logo", size.x as u32), size, move |canvas| canvas.within(Vec2::ZERO, scale, paint))
        .named("Popslide")
}

fn puzzle_row(puzzle: &PuzzleEntry, locale: &Locale) -> Widget {
    let blurb = text(tr!(locale, format!("{}-blurb", puzzle.id)), 14.0).ink(Role::Muted);
    let words = column([display(tr!(locale, puzzle.id), 24.0), blurb]).share();
    card([row([(puzzle.emblem)(84.0), words]).gap(12.0)])
        .fill(Role::Glass)
        .padding(12.0, 8.0)
        .sends(Go::To(Screen::Of(puzzle.id, Page::Home)))
        .essential()
}

fn puzzle_card(
    puzzle: &PuzzleEntry,
    emblem_size: f32,
    is_compact: bool,
    locale: &Locale,
) -> Widget {
    let blurb =
        text(tr!(locale, format!("{}-blurb", puzzle.id)), 14.0).ink(Role::Muted).centred_text();
    card([
        (puzzle.emblem)(emblem_size),
        heading(&tr!(locale, puzzle.id), 28.0, emblem_size.max(124.0) + 16.0),
    ])
    .with((!is_compact).then_some(blurb))
    .fill(Role::Glass)
    .padding(12.0, 14.0)
    .gap(4.0)
    .align(AlignItems::Center)
    .sends(Go::To(Screen::Of(puzzle.id, Page::Home)))
    .essential()
}

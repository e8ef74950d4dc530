//! A puzzle's own menu: every way to play it.

use bevy::prelude::*;

use crate::interface::screen::{Dialog, Go, Page, Screen};
use crate::interface::theme::Role;
use crate::interface::ui::{
    Layer, MenuItem, Slot, Ui, button_with, card, column, in_columns, page, page_header, row, text,
};
use crate::platform::schedule::Phase;
use crate::play::board::catalogue::{Catalogue, Shipped};
use crate::play::board::conditions::on_page;
use crate::play::board::playable::{Playable, stars_for};
use crate::play::board::registry::Puzzles;
use crate::play::games::starting::Start;
use crate::play::progress::journal::Progress;
use crate::play::progress::summary::Summary;
use crate::tr;

pub(super) fn plugin<P: Playable>(app: &mut App) {
    app.add_systems(Update, show_home::<P>.in_set(Phase::Compose).run_if(on_page::<P>(Page::Home)));
}

fn show_home<P: Playable>(
    progress: Progress<P>,
    catalogue: Res<Catalogue<P>>,
    puzzles: Res<Puzzles>,
    mut ui: Ui,
) {
    let locale = &ui.locale.clone();
    let summary = progress.summary();
    let to = |page| Go::To(Screen::Of(P::ID, page));
    let main = match (summary.latest_game(), first_unpassed(&catalogue, summary)) {
        (Some((_, saved)), _) => button_with(
            tr!(locale, "continue"),
            locale.say(&saved.source.heading(&catalogue).title),
        )
        .sends(Start::<P>::Resume),
        (None, Some(level)) => button_with(tr!(locale, "play"), locale.say(&level.heading.title))
            .sends(Start::<P>::Level(level.id.clone())),
        (None, None) => button_with(tr!(locale, "play"), "").sends(Start::<P>::Resume),
    };
    let mut buttons = vec![
        (MenuItem::Play, main.accented(true).preferred()),
        (
            MenuItem::Records,
            button_with(tr!(locale, "records"), "").with_icon("chart").sends(to(Page::Records)),
        ),
        (
            MenuItem::Help,
            button_with(tr!(locale, "how-to-play"), "")
                .with_icon("book")
                .sends(Go::Open(Dialog::Help(P::ID))),
        ),
    ];
    if let count @ 1.. = summary.played_games().count() {
        buttons.push((
            MenuItem::Unfinished,
            button_with(tr!(locale, "unfinished-games"), count.to_string())
                .with_icon("hourglass")
                .sends(to(Page::Games)),
        ));
    }
    let modes = P::mode_buttons(locale, &|mode| progress.is_under_way(mode));
    buttons.extend(modes.into_iter().map(|button| (MenuItem::Modes, button)));
    let mut buttons = ui.gather(Slot::Home, buttons).into_iter().map(|button| button.height(46.0));
    let main = buttons.next();
    let columns = if ui.layout.page_width(680.0) < 660.0 { 1 } else { 2 };

    let emblem = puzzles.iter().filter(|puzzle| puzzle.id == P::ID && columns > 1);
    let blurb = text(tr!(locale, format!("{}-blurb", P::ID)), 17.0);
    let welcome = row([column([blurb]).with(main).gap(12.0).share()]);
    let welcome = welcome.with(emblem.map(|it| (it.emblem)(112.0))).gap(18.0);
    let body = card([welcome]).with(in_columns(columns, buttons)).padding(14.0, 14.0);
    let home = page(680.0, [page_header(tr!(locale, P::ID), locale), body.fill(Role::Glass)]);
    ui.show(Layer::Page, home);
}

fn first_unpassed<'a, P: Playable>(
    catalogue: &'a Catalogue<P>,
    summary: &Summary,
) -> Option<&'a Shipped<P>> {
    catalogue.0.iter().find(|level| {
        match (summary.best(&level.heading.category), level.dealt.star_marks) {
            (Some(best), Some(marks)) => stars_for::<P>(marks, best) == 0,
            (best, _) => best.is_none(),
        }
    })
}

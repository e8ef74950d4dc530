//! A puzzle's own menu: every way to play it.

use bevy::prelude::*;
use puzzle_core::Level;

use crate::play::library::{Library, level_category};
use crate::play::records::Records;
use crate::play::session::{self, Origin, Play};
use crate::play::starting::{SetAside, Start, daily_heading};
use crate::play::{Playable, on, thumbnail};
use crate::shell::Phase;
use crate::shell::locale::tr;
use crate::shell::screen::{Dialog, Go, Page, Screen};
use crate::shell::ui::*;

pub(super) fn plugin<P: Playable>(app: &mut App) {
    app.add_systems(Update, show_home::<P>.in_set(Phase::Describe).run_if(on::<P>(Page::Home)));
}

fn show_home<P: Playable>(
    play: Option<Res<Play<P>>>,
    aside: Res<SetAside<P>>,
    records: Res<Records<P>>,
    library: Res<Library<P>>,
    mut ui: Ui,
) {
    let locale = &ui.locale;
    let to = |page| Go::To(Screen::Of(P::ID, page));
    let unfinished = play.as_deref().filter(|play| play.is_unfinished());
    let title_of = |play: &Play<P>| locale.pick(&play.heading.title).to_owned();
    let main = match (unfinished, first_unpassed(&library, &records)) {
        (Some(play), _) => {
            button_with(tr!(locale, "continue"), title_of(play)).sends(Start::<P>::Resume)
        }
        (None, Some(level)) => button_with(tr!(locale, "play"), locale.pick(&level.name))
            .sends(Start::<P>::From(Origin::Level(level.id.clone()))),
        (None, None) => button_with(tr!(locale, "play"), "").sends(Start::<P>::Resume),
    };
    let mut buttons = vec![main.accented(true).preferred()];
    buttons.extend(aside.play.iter().map(|play| {
        button_with(tr!(locale, "bring-back"), title_of(play)).sends(Start::<P>::BringBack)
    }));

    let today = chrono::Local::now().date_naive();
    let streak = match (records.streak(today), records.best(&daily_heading(today).category)) {
        (0, _) => today.to_string(),
        (days, None) => tr!(locale, "streak", days = days),
        (days, Some(_)) => tr!(locale, "streak-done", days = days),
    };
    buttons.push(button_with(tr!(locale, "levels"), "").sends(to(Page::Levels)));
    buttons.push(
        button_with(tr!(locale, "daily"), streak).sends(Start::<P>::From(Origin::Daily(today))),
    );
    buttons.extend(P::mode_buttons(locale));
    buttons.extend([
        button_with(tr!(locale, "editor"), "").sends(to(Page::Editor)),
        button_with(tr!(locale, "records"), "").sends(to(Page::Records)),
        button_with(tr!(locale, "how-to-play"), "").sends(Go::Open(Dialog::Help(P::ID))),
    ]);

    let picture = column([
        thumbnail(&P::emblem(), Vec2::splat(210.0)),
        paragraph(tr!(locale, format!("{}-blurb", P::ID))).centred_text().width(200.0),
    ]);
    let buttons = column(buttons.into_iter().map(|button| button.height(44.0))).gap(GAP).share();
    let body = card([row([picture.centred().gap(12.0).width(210.0), buttons]).gap(18.0)]);
    let home = page(590.0, [page_header(tr!(locale, P::ID), locale), body]);
    ui.show(Layer::Page, home);
}

fn first_unpassed<'a, P: Playable>(
    library: &'a Library<P>,
    records: &Records<P>,
) -> Option<&'a Level<P>> {
    library.packs.iter().flat_map(|pack| &pack.levels).find(|level| {
        let best = records.best(&level_category(&level.id));
        level
            .target
            .as_ref()
            .zip(best)
            .is_none_or(|(target, best)| session::stars::<P>(P::star_marks(target), best) == 0)
    })
}

//! The ways to copy a game.

use bevy::prelude::*;
use puzzle_core::Level;

use super::given::level_of;
use super::shareable::Shareable;
use crate::interface::locale::Locale;
use crate::interface::screen::{Dialog, Go, Page};
use crate::interface::theme::Role;
use crate::interface::ui::{
    Layer, MenuItem, Slot, Ui, Widget, across, button, dialog, paragraph, round_button,
};
use crate::platform::exchange::{Exchange, Site};
use crate::platform::input::Input;
use crate::platform::keys::Shortcut;
use crate::platform::schedule::{Phase, Respond, Step};
use crate::play::board::conditions::{in_game, under};
use crate::play::session::shown::Play;
use crate::tr;

/// Copies what this makes of the game, which may be too long to write out in every frame.
#[derive(Event, Clone)]
struct CopyGame<P>(fn(&P) -> String);

/// Copies a level's code, after the address of the site if it is to be a link.
#[derive(Event, Clone)]
struct CopyLevel<P: Shareable>(Level<P>, Option<String>);

/// The buttons that copy a level with its name and its stars: as a link, where there is a site, and as a code.
pub(crate) fn copy_buttons<P: Shareable>(
    level: Level<P>,
    site: &Site,
    locale: &Locale,
) -> Vec<Widget> {
    let link = site.0.clone().map(|address| {
        button(tr!(locale, "copy-link")).triggers(CopyLevel(level.clone(), Some(address)))
    });
    link.into_iter()
        .chain([button(tr!(locale, "copy-board")).triggers(CopyLevel(level, None))])
        .collect()
}

fn copy_level<P: Shareable>(request: On<CopyLevel<P>>, mut exchange: MessageWriter<Exchange>) {
    let CopyLevel(level, address) = &*request;
    exchange.write(Exchange::Copy(
        address.as_ref().map(|it| format!("{it}#")).unwrap_or_default() + &level.share_code(),
    ));
}

pub(super) fn plugin<P: Shareable>(app: &mut App) {
    app.add_observer(copy_game::<P>)
        .add_observer(copy_level::<P>)
        .add_systems(Respond, copy_on_shortcut::<P>.in_set(Step::Shortcuts).run_if(in_game::<P>()))
        .add_systems(
            Update,
            show_choices::<P>.in_set(Phase::Compose).run_if(under::<P>(Page::Play, Dialog::Share)),
        )
        .add_systems(
            Update,
            offer.in_set(Phase::Describe).run_if(under::<P>(Page::Play, Dialog::Pause)),
        );
}

fn copy_game<P: Shareable>(
    request: On<CopyGame<P>>,
    play: Res<Play<P>>,
    mut exchange: MessageWriter<Exchange>,
) {
    exchange.write(Exchange::Copy(request.0(&play.game)));
}

fn offer(mut ui: Ui) {
    let share = round_button("sign-share", tr!(ui.locale, "share"), Role::Text)
        .sends(Go::Open(Dialog::Share));
    ui.offer(Slot::PauseFoot, MenuItem::Share, share);
}

fn copy_on_shortcut<P: Shareable>(
    input: Res<Input>,
    play: Res<Play<P>>,
    mut exchange: MessageWriter<Exchange>,
) {
    if input.is(Shortcut::Copy) {
        let mut level = level_of(&play);
        level.game = play.game.clone();
        exchange.write(Exchange::Copy(level.share_code()));
    }
}

fn show_choices<P: Shareable>(play: Res<Play<P>>, site: Res<Site>, mut ui: Ui) {
    let offers = ui.gather(Slot::Share, []);
    let locale = &ui.locale;
    let copies = |label: String, code: fn(&P) -> String| button(label).triggers(CopyGame(code));
    let mut ways = copy_buttons(level_of(&play), &site, locale);
    ways.extend([
        copies(tr!(locale, "copy-game"), P::share_code),
        copies(tr!(locale, "copy-text"), P::board_text),
    ]);
    ways.extend(play.game.outside_code().map(|(notation, code)| {
        button(tr!(locale, "copy-as", notation)).sends(Exchange::Copy(code))
    }));
    let mut rows = vec![paragraph(tr!(locale, "share-why")).centred_text()];
    rows.extend(ways.into_iter().chain(offers));
    rows.push(across([
        button(tr!(locale, "open-file")).sends(Exchange::Open),
        button(tr!(locale, "paste")).sends(Exchange::Paste),
    ]));
    rows.push(button(tr!(locale, "done")).accented(true).sends(Go::Back));
    let card = dialog(tr!(locale, "share"), 400.0, rows);
    ui.show(Layer::Dialog, card);
}

//! The ways to copy a game.

use bevy::prelude::*;

use super::shareable::Shareable;
use crate::interface::screen::{Dialog, Go, Page};
use crate::interface::ui::{Layer, MenuItem, Slot, Ui, across, button, dialog, paragraph};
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

pub(super) fn plugin<P: Shareable>(app: &mut App) {
    app.add_observer(copy_game::<P>)
        .add_systems(Respond, copy_on_shortcut::<P>.in_set(Step::Shortcuts).run_if(in_game::<P>()))
        .add_systems(
            Update,
            show_choices::<P>.in_set(Phase::Describe).run_if(under::<P>(Page::Play, Dialog::Share)),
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
    let share = button(tr!(ui.locale, "share")).sends(Go::Open(Dialog::Share));
    ui.offer(Slot::Pause, MenuItem::Share, share);
}

fn copy_on_shortcut<P: Shareable>(
    input: Res<Input>,
    play: Res<Play<P>>,
    mut exchange: MessageWriter<Exchange>,
) {
    if input.is(Shortcut::Copy) {
        exchange.write(Exchange::Copy(play.game.share_code()));
    }
}

fn show_choices<P: Shareable>(play: Res<Play<P>>, site: Res<Site>, mut ui: Ui) {
    let locale = &ui.locale;
    let copies = |label: String, code: fn(&P) -> String| button(label).triggers(CopyGame(code));
    let mut rows = vec![
        paragraph(tr!(locale, "share-why")).centred_text(),
        copies(tr!(locale, "copy-board"), |game| game.restarted().share_code()),
        copies(tr!(locale, "copy-game"), P::share_code),
        copies(tr!(locale, "copy-text"), P::board_text),
    ];
    if let Some(address) = site.0.clone() {
        let link = format!("{address}#{}", play.game.restarted().share_code());
        rows.insert(1, button(tr!(locale, "copy-link")).sends(Exchange::Copy(link)));
    }
    if let Some((notation, code)) = play.game.outside_code() {
        rows.push(button(tr!(locale, "copy-as", notation = notation)).sends(Exchange::Copy(code)));
    }
    rows.push(across([
        button(tr!(locale, "open-file")).sends(Exchange::Open),
        button(tr!(locale, "paste")).sends(Exchange::Paste),
    ]));
    rows.push(button(tr!(locale, "done")).accented(true).sends(Go::Back));
    let card = dialog(tr!(locale, "share"), 400.0, rows);
    ui.show(Layer::Dialog, card);
}

//! The ways to copy a game.

use bevy::prelude::*;

use super::shareable::Shareable;
use crate::interface::screen::{Dialog, Go, Page};
use crate::interface::ui::{Layer, Slot, Ui, across, button, dialog, paragraph};
use crate::platform::exchange::{Exchange, Site};
use crate::platform::input::Input;
use crate::platform::keys::Shortcut;
use crate::platform::schedule::{Phase, Respond, Step};
use crate::play::conditions::{in_game, under};
use crate::play::session::Play;
use crate::tr;

pub(super) fn plugin<P: Shareable>(app: &mut App) {
    app.add_systems(Respond, copy_on_shortcut::<P>.in_set(Step::Shortcuts).run_if(in_game::<P>()))
        .add_systems(
            Update,
            show_choices::<P>.in_set(Phase::Describe).run_if(under::<P>(Page::Play, Dialog::Share)),
        )
        .add_systems(
            Update,
            offer.in_set(Phase::Describe).run_if(under::<P>(Page::Play, Dialog::Pause)),
        );
}

fn offer(mut ui: Ui) {
    let share = button(tr!(ui.locale, "share")).sends(Go::Open(Dialog::Share));
    ui.offer(Slot::Pause, 50, share);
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
    let copies = |label: String, code: fn(&P) -> String| {
        button(label).on_press(move |world| {
            let code = code(&world.resource::<Play<P>>().game);
            world.write_message(Exchange::Copy(code));
        })
    };
    let mut rows = vec![
        paragraph(tr!(locale, "share-why")).centred_text(),
        copies(tr!(locale, "copy-board"), |game| game.restarted().share_code()),
        copies(tr!(locale, "copy-game"), P::share_code),
        copies(tr!(locale, "copy-text"), P::board_text),
    ];
    if let Some(address) = site.0.clone() {
        let link = button(tr!(locale, "copy-link")).on_press(move |world| {
            let code = world.resource::<Play<P>>().game.restarted().share_code();
            world.write_message(Exchange::Copy(format!("{address}#{code}")));
        });
        rows.insert(1, link);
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

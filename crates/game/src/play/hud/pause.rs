//! The menu over a paused game.

use bevy::prelude::*;

use crate::interface::screen::{Dialog, Go, Page};
use crate::interface::theme::Role;
use crate::interface::ui::{
    GAP, Layer, MenuItem, Slot, Ui, across, button_with_sign, column, dialog, heading, main_button,
    round_button, row,
};
use crate::platform::schedule::Phase;
use crate::play::board::conditions::under;
use crate::play::board::playable::Playable;
use crate::play::games::starting::leaving;
use crate::play::progress::journal::Progress;
use crate::play::session::shown::Play;
use crate::tr;

pub(super) fn plugin<P: Playable>(app: &mut App) {
    app.add_systems(
        Update,
        show_pause::<P>.in_set(Phase::Compose).run_if(under::<P>(Page::Play, Dialog::Pause)),
    );
}

fn show_pause<P: Playable>(play: Res<Play<P>>, progress: Progress<P>, mut ui: Ui) {
    let locale = &ui.locale.clone();
    let so_far =
        tr!(locale, "paused-game", title = &play.heading.title, moves = play.game.moves().len());
    let so_far = heading(&so_far, 15.0, ui.layout.card_room(400.0)).ink(Role::Muted).centred_text();
    let resume = main_button("play", tr!(locale, "resume")).sends(Go::Back).preferred();
    let restart =
        button_with_sign("restart", tr!(locale, "restart")).does(leaving(true, &play, &progress));
    let wide = ui
        .gather(Slot::Pause, [(MenuItem::Restart, restart)])
        .into_iter()
        .map(|it| it.height(46.0).essential());
    let wide = if ui.layout.is_compact && !ui.layout.is_tall {
        across(wide)
    } else {
        column(wide).gap(GAP)
    };
    let round = |id, key: &str, go| round_button(id, tr!(locale, key), Role::Text).sends(go);
    let own = [
        (MenuItem::Settings, round("sign-settings", "settings", Go::Open(Dialog::Settings))),
        (MenuItem::Leave, round("sign-leave", "leave", Go::Leave)),
    ];
    let foot = across(ui.gather(Slot::PauseFoot, own)).padding(20.0, 6.0);
    ui.show(
        Layer::Dialog,
        dialog(tr!(locale, "paused"), 400.0, [row([so_far]).centred(), resume, wide, foot]),
    );
}

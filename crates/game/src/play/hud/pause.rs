//! The menu over a paused game.

use bevy::prelude::*;

use super::panel::next_label;
use crate::interface::screen::{Dialog, Go, Page, Screen};
use crate::interface::ui::{Layer, MenuItem, Slot, Ui, across, button, dialog};
use crate::platform::schedule::Phase;
use crate::play::board::catalogue::Catalogue;
use crate::play::board::conditions::under;
use crate::play::board::playable::Playable;
use crate::play::games::starting::{Replaced, Start, leaving};
use crate::play::progress::journal::Progress;
use crate::play::session::shown::Play;
use crate::tr;

pub(super) fn plugin<P: Playable>(app: &mut App) {
    app.add_systems(
        Update,
        show_pause::<P>.in_set(Phase::Compose).run_if(under::<P>(Page::Play, Dialog::Pause)),
    );
}

fn show_pause<P: Playable>(
    play: Res<Play<P>>,
    (progress, replaced): (Progress<P>, Res<Replaced<P>>),
    catalogue: Res<Catalogue<P>>,
    mut ui: Ui,
) {
    let locale = &ui.locale.clone();
    let bring_back = button(tr!(locale, "bring-back")).sends(Start::<P>::BringBack);
    let own = [
        (MenuItem::Restart, button(tr!(locale, "restart")).does(leaving(true, &play, &progress))),
        (
            MenuItem::Next,
            button(next_label(&play, &catalogue, locale)).does(leaving(false, &play, &progress)),
        ),
        (
            MenuItem::BringBack,
            bring_back.enabled(replaced.to_bring_back(Some(&play), progress.summary()).is_some()),
        ),
        (
            MenuItem::Records,
            button(tr!(locale, "records")).sends(Go::To(Screen::Of(P::ID, Page::Records))),
        ),
        (MenuItem::Help, button(tr!(locale, "how-to-play")).sends(Go::Open(Dialog::Help(P::ID)))),
        (MenuItem::Settings, button(tr!(locale, "settings")).sends(Go::Open(Dialog::Settings))),
        (MenuItem::Title, button(tr!(locale, "title-screen")).sends(Go::To(Screen::Title))),
    ];
    let mut buttons = ui.gather(Slot::Pause, own).into_iter().peekable();
    let mut rows = vec![button(tr!(locale, "resume")).accented(true).sends(Go::Back)];
    while buttons.peek().is_some() {
        rows.push(across(buttons.by_ref().take(2)));
    }
    ui.show(Layer::Dialog, dialog(tr!(locale, "paused"), 420.0, rows));
}

//! The menu over a paused game.

use bevy::prelude::*;

use crate::interface::screen::{Dialog, Go, Page, Screen};
use crate::interface::ui::{Layer, Slot, Ui, across, button, dialog};
use crate::platform::schedule::Phase;
use crate::play::catalogue::Catalogue;
use crate::play::conditions::under;
use crate::play::panel::next_label;
use crate::play::playable::Playable;
use crate::play::saves::games::Games;
use crate::play::session::Play;
use crate::play::starting::Start;
use crate::tr;

pub(super) fn plugin<P: Playable>(app: &mut App) {
    app.add_systems(
        Update,
        show_pause::<P>.in_set(Phase::Compose).run_if(under::<P>(Page::Play, Dialog::Pause)),
    );
}

fn show_pause<P: Playable>(
    play: Res<Play<P>>,
    games: Res<Games<P>>,
    catalogue: Res<Catalogue<P>>,
    mut ui: Ui,
) {
    let locale = &ui.locale.clone();
    let bring_back = button(tr!(locale, "bring-back")).sends(Start::<P>::BringBack);
    let own = [
        (0, button(tr!(locale, "restart")).sends(Start::<P>::Again)),
        (10, button(next_label(&play, &catalogue, locale)).sends(Start::<P>::Next)),
        (30, bring_back.enabled(games.replaced_by(&play.file).is_some())),
        (70, button(tr!(locale, "records")).sends(Go::To(Screen::Of(P::ID, Page::Records)))),
        (80, button(tr!(locale, "how-to-play")).sends(Go::Open(Dialog::Help(P::ID)))),
        (90, button(tr!(locale, "settings")).sends(Go::Open(Dialog::Settings))),
        (110, button(tr!(locale, "title-screen")).sends(Go::To(Screen::Title))),
    ];
    let mut buttons = ui.gather(Slot::Pause, own).into_iter().peekable();
    let mut rows = vec![button(tr!(locale, "resume")).accented(true).sends(Go::Back)];
    while buttons.peek().is_some() {
        rows.push(across(buttons.by_ref().take(2)));
    }
    ui.show(Layer::Dialog, dialog(tr!(locale, "paused"), 420.0, rows));
}

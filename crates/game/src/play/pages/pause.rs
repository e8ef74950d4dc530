//! The menu over a paused game.

use bevy::prelude::*;

use crate::play::editor::Editor;
use crate::play::library::Library;
use crate::play::panel::{next_label, review_button};
use crate::play::session::Play;
use crate::play::starting::{SetAside, Start};
use crate::play::{Playable, under};
use crate::shell::Phase;
use crate::shell::locale::tr;
use crate::shell::screen::{Dialog, Go, Page, Screen};
use crate::shell::settings::Settings;
use crate::shell::ui::*;

pub(super) fn plugin<P: Playable>(app: &mut App) {
    app.add_systems(
        Update,
        show_pause::<P>.in_set(Phase::Describe).run_if(under::<P>(Page::Play, Dialog::Pause)),
    );
}

fn show_pause<P: Playable>(
    play: Res<Play<P>>,
    aside: Res<SetAside<P>>,
    library: Res<Library<P>>,
    settings: Res<Settings>,
    mut ui: Ui,
) {
    let locale = &ui.locale;
    let to = |page| Go::To(Screen::Of(P::ID, page));
    let coach = if settings.coach { tr!(locale, "coach-on") } else { tr!(locale, "coach-off") };
    let edit = button(tr!(locale, "edit-board")).on_press(move |world| {
        let start = world.resource::<Play<P>>().game.restarted();
        world.resource_mut::<Editor<P>>().open(&start);
        world.write_message(to(Page::Editor));
    });
    let rows = [
        button(tr!(locale, "resume")).accented(true).sends(Go::Back),
        across([
            button(tr!(locale, "restart")).sends(Start::<P>::Again),
            button(next_label(&play, &library, locale)).sends(Start::<P>::Next),
        ]),
        across([
            button(coach).on_press(|world| world.resource_mut::<Settings>().coach ^= true),
            button(tr!(locale, "bring-back"))
                .sends(Start::<P>::BringBack)
                .enabled(aside.play.is_some()),
        ]),
        across([
            review_button(&play, locale),
            button(tr!(locale, "share")).sends(Go::Open(Dialog::Share)),
        ]),
        across([edit, button(tr!(locale, "records")).sends(to(Page::Records))]),
        across([
            button(tr!(locale, "how-to-play")).sends(Go::Open(Dialog::Help(P::ID))),
            button(tr!(locale, "settings")).sends(Go::Open(Dialog::Settings)),
        ]),
        across([
            button(tr!(locale, "levels")).sends(to(Page::Levels)),
            button(tr!(locale, "title-screen")).sends(Go::To(Screen::Title)),
        ]),
    ];
    let card = dialog(tr!(locale, "paused"), 420.0, rows);
    ui.show(Layer::Dialog, card);
}

//! A puzzle's home: the game to continue, and the doors.

use bevy::prelude::*;

use super::next_game::NextGame;
use crate::interface::screen::{Dialog, Go, Page, Screen};
use crate::interface::theme::Role;
use crate::interface::ui::{
    Door, DoorKind, GAP, Layer, MenuItem, Slot, Ui, back_button, column, disc_button, display,
    door_size, on_glass, page, page_header, row,
};
use crate::platform::clock::timestamp;
use crate::platform::schedule::Phase;
use crate::play::board::conditions::on_page;
use crate::play::board::playable::{Playable, short_seed};
use crate::play::games::starting::Start;
use crate::tr;

const WEEK: i64 = 7 * 24 * 60 * 60 * 1000;

pub(super) fn plugin<P: Playable>(app: &mut App) {
    app.add_systems(Update, show_home::<P>.in_set(Phase::Compose).run_if(on_page::<P>(Page::Home)));
}

fn show_home<P: Playable>(mut next: NextGame<P>, mut ui: Ui) {
    let (locale, layout) = (&ui.locale.clone(), *ui.layout);
    if !ui.has_offer(Slot::Home, MenuItem::Door(DoorKind::FreePlay)) {
        let door = Door::new(DoorKind::FreePlay, tr!(locale, "new-board"));
        ui.offer_door(door, Start::<P>::Mode(P::seeded(short_seed())));
    }
    let since = timestamp() - WEEK;
    let lately =
        next.progress.summary().past.all().take_while(|entry| entry.at > since).take(9_999);
    let wins =
        lately.filter_map(|entry| entry.finish()).filter(|it| it.counts() && it.is_won).count();
    ui.offer_door(
        Door::new(DoorKind::Progress, tr!(locale, "wins-this-week", wins)),
        Go::To(Screen::Of(P::ID, Page::Overview)),
    );

    let (size, gap) = (door_size(&layout), if layout.is_compact { GAP } else { 16.0 });
    let mut doors = ui.gather(Slot::Home, []).into_iter();
    let doors = column([(); 2].map(|()| row(doors.by_ref().take(3)).gap(gap)))
        .gap(gap)
        .width(3.0 * size.x + 2.0 * gap);
    let (width, body) = match (layout.is_compact, layout.is_tall) {
        (true, true) => (
            layout.page_width(520.0),
            column([next.card(vec2(layout.page_width(520.0), 212.0), &ui), doors]),
        ),
        (is_compact, _) => {
            let width = layout.page_width(if is_compact { 900.0 } else { 920.0 });
            let card = vec2(width - 3.0 * (size.x + gap), 2.0 * size.y + gap);
            (width, row([next.card(card, &ui), doors]))
        }
    };
    let title = tr!(locale, P::ID);
    // In the middle, where no scene has its moon.
    let middle = row([on_glass(display(title.clone(), 34.0)).live()]).centred().springy(1.0);
    let header = match layout.is_compact {
        true => page_header(title),
        false => row([row([back_button()]).width(96.0), middle]).gap(GAP),
    };
    let header = header.with([
        disc_button("sign-help", Role::Text)
            .named_by("how-to-play")
            .sends(Go::Open(Dialog::Help(P::ID))),
        disc_button("sign-settings", Role::Text)
            .named_by("settings")
            .sends(Go::Open(Dialog::Settings)),
    ]);
    ui.show(Layer::Page, page(width, [header, body.gap(gap)]));
}

//! Solve my puzzle: a board from elsewhere, entered by hand or read from a picture.
//!
//! A puzzle brings a [`BoardEntry`]. The caret, undo, the check and the picture are here.

mod controls;
pub(crate) mod entry;
mod panel;
mod photo;
mod reading;
pub(crate) mod state;
mod view;

use bevy::prelude::*;

use self::entry::BoardEntry;
use self::entry::Enterable;
use crate::interface::screen::{Go, Page, Screen};
use crate::interface::ui::{Door, DoorKind, Ui};
use crate::platform::schedule::Phase;
use crate::play::board::conditions::on_page;
use crate::tr;

pub(crate) fn plugin<P: Enterable>(app: &mut App) {
    app.add_plugins((
        state::plugin::<P>,
        controls::plugin::<P>,
        view::plugin::<P>,
        panel::plugin::<P>,
    ))
    .add_systems(Update, offer::<P>.in_set(Phase::Describe).run_if(on_page::<P>(Page::Home)));
    if P::Entry::PICTURES.is_some() {
        app.add_plugins((reading::plugin::<P>, photo::plugin::<P>));
    }
}

fn offer<P: Enterable>(mut ui: Ui) {
    let door = Door::new(DoorKind::Solve, tr!(ui.locale, format!("{}-door-solve", P::ID)));
    ui.offer_door(door, Go::To(Screen::Of(P::ID, Page::Enter)));
}

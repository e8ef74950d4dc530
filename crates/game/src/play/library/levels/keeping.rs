//! Keeping a board that came from outside among the player's own levels.

use std::marker::PhantomData;

use bevy::prelude::*;
use puzzle_core::{Pack, phrase};

use super::history::OwnLevels;
use crate::interface::screen::Page;
use crate::interface::ui::{MenuItem, Slot, Ui, button};
use crate::platform::schedule::Phase;
use crate::play::board::conditions::on_page;
use crate::play::library::sharing::given::level_of;
use crate::play::library::sharing::shareable::Shareable;
use crate::play::session::origin::Origin;
use crate::play::session::shown::Play;
use crate::tr;

#[derive(Event, Clone)]
struct KeepBoard<P>(PhantomData<P>);

pub(super) fn plugin<P: Shareable>(app: &mut App) {
    app.add_observer(keep_board::<P>)
        .add_systems(Update, offer::<P>.in_set(Phase::Describe).run_if(on_page::<P>(Page::Play)));
}

fn offer<P: Shareable>(play: Res<Play<P>>, mut ui: Ui) {
    let is_shared = play.label.as_ref().is_some_and(|label| label.is_shared);
    let slots =
        [Slot::Share, Slot::Ending, Slot::Panel].into_iter().take(if is_shared { 3 } else { 1 });
    for slot in
        slots.filter(|_| matches!(play.origin, Origin::Given | Origin::Mode(_)) && !play.is_run())
    {
        let keep = button(tr!(ui.locale, "keep-level")).triggers(KeepBoard::<P>(PhantomData));
        ui.offer(slot, MenuItem::Keep, keep);
    }
}

fn keep_board<P: Shareable>(_: On<KeepBoard<P>>, play: Res<Play<P>>, mut levels: OwnLevels<P>) {
    let level = level_of(&play);
    if levels.keep(Pack::new(level.name.clone(), vec![level]).to_ron().as_bytes()).is_some() {
        levels.announce(phrase!("saved-to-my-levels"));
    }
}

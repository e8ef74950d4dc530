//! Reviews and exercises borrow the [`Play`], so that a puzzle's view and controls serve them too.

use bevy::prelude::*;

use super::cursor::Cursor;
use super::moves::GameChanged;
use super::playable::{Dealt, Heading, Playable};
use super::session::{Borrowed, Origin, Play};
use crate::interface::screen::{Dialog, Go, Page, Screen};
use crate::platform::input::Input;
use crate::platform::keys::Shortcut;

const BORROWERS: [Page; 2] = [Page::Review, Page::Practice];

pub(super) fn plugin<P: Playable>(app: &mut App) {
    for page in BORROWERS {
        app.add_systems(OnExit(Screen::Of(P::ID, page)), give_back::<P>.run_if(has_ended::<P>));
    }
}

/// A run condition: no page that borrows is showing, or being entered.
pub(super) fn has_ended<P: Playable>(screen: Res<State<Screen>>) -> bool {
    BORROWERS.into_iter().all(|page| **screen != Screen::Of(P::ID, page))
}

/// Puts `game` on the stage. Nothing that is done to it is saved or makes a record.
pub(super) fn stage<P: Playable>(world: &mut World, game: P) {
    if !world.contains_resource::<Borrowed<P>>() {
        let own = world.remove_resource::<Play<P>>();
        world.insert_resource(Borrowed(own));
    }
    replace(world, Play::new(Dealt::new(game), Origin::Given, Heading::new("", default())));
}

/// Escape leads to `page`, and not where it usually does.
pub(super) fn escape_to<P: Playable>(
    page: Page,
    input: &mut Input,
    dialog: &State<Dialog>,
    go: &mut MessageWriter<Go>,
) {
    if input.is(Shortcut::Back) && **dialog == Dialog::None {
        *input = Input::None;
        go.write(Go::To(Screen::Of(P::ID, page)));
    }
}

/// There is nothing to give back if another game has been started meanwhile.
fn give_back<P: Playable>(world: &mut World) {
    match world.remove_resource::<Borrowed<P>>() {
        Some(Borrowed(Some(own))) => replace(world, own),
        Some(Borrowed(None)) => _ = world.remove_resource::<Play<P>>(),
        None => {}
    }
}

fn replace<P: Playable>(world: &mut World, play: Play<P>) {
    let (size, mut cursor) = (play.game.size(), world.resource_mut::<Cursor>());
    if !size.contains(cursor.cell) {
        cursor.reset(size);
    }
    world.insert_resource(play);
    world.write_message(GameChanged::<P>::Jumped);
}

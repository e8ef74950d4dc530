//! Run conditions for a puzzle's systems.

use bevy::prelude::*;

use super::playable::Playable;
use crate::interface::screen::{Dialog, Page, Screen};

/// A run condition: this page of the puzzle is showing, perhaps under a dialog.
pub fn on_page<P: Playable>(page: Page) -> impl Fn(Res<State<Screen>>) -> bool + Clone {
    move |screen| **screen == Screen::Of(P::ID, page)
}

/// A run condition: this page of the puzzle is showing, and `dialog` is what covers it.
pub(crate) fn under<P: Playable>(
    page: Page,
    dialog: Dialog,
) -> impl Fn(Res<State<Screen>>, Res<State<Dialog>>) -> bool + Clone {
    move |screen, open| **screen == Screen::Of(P::ID, page) && **open == dialog
}

/// A run condition: the player's input is for this puzzle's board, in a game or in an exercise.
pub fn playing<P: Playable>() -> impl Fn(Res<State<Screen>>, Res<State<Dialog>>) -> bool + Clone {
    |screen, dialog| {
        matches!(**screen, Screen::Of(puzzle, Page::Play | Page::Way | Page::Practice) if puzzle == P::ID)
            && **dialog == Dialog::None
    }
}

/// A run condition: the player's input is for their own game of this puzzle.
pub(crate) fn in_game<P: Playable>()
-> impl Fn(Res<State<Screen>>, Res<State<Dialog>>) -> bool + Clone {
    under::<P>(Page::Play, Dialog::None)
}

/// A run condition: this puzzle's game is on the stage, to be played, reviewed or practised on.
pub fn game_is_shown<P: Playable>(screen: Res<State<Screen>>) -> bool {
    matches!(**screen, Screen::Of(puzzle, Page::Play | Page::Way | Page::Review | Page::Practice) if puzzle == P::ID)
}

/// A run condition: the settings are open over a page of this puzzle.
pub fn in_settings<P: Playable>(screen: Res<State<Screen>>, dialog: Res<State<Dialog>>) -> bool {
    screen.puzzle() == Some(P::ID) && **dialog == Dialog::Settings
}

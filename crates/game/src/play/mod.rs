//! All that a game of any puzzle needs. A puzzle implements [`Playable`], adds [`plugin`], and
//! brings its own view, controls and scoreboard.

pub(crate) mod advisor;
mod celebration;
mod clock;
pub(crate) mod cursor;
pub(crate) mod editor;
pub(crate) mod library;
pub(crate) mod moves;
pub(crate) mod pages;
pub(crate) mod panel;
mod playable;
pub(crate) mod records;
pub(crate) mod review;
pub(crate) mod saves;
pub(crate) mod session;
mod sharing;
pub(crate) mod stage;
pub(crate) mod starting;

use bevy::prelude::*;
use puzzle_core::{Level, ReadError};

pub(crate) use self::playable::{Playable, Sequel, game_of, thumbnail};
use self::session::{Origin, Play};
use self::starting::Start;
use crate::shell::registry::{Opener, PuzzleEntry, Puzzles, Unfinished};
use crate::shell::screen::{Dialog, Page, Screen};

pub(crate) fn plugin<P: Playable>(app: &mut App) {
    app.world_mut().get_resource_or_init::<Puzzles>().push(PuzzleEntry {
        id: P::ID,
        emblem: |side| thumbnail(&P::emblem(), Vec2::splat(side)),
        unfinished: |world| {
            let play = world.get_resource::<Play<P>>().filter(|play| play.is_unfinished())?;
            Some(Unfinished { title: play.heading.title.clone(), last_played: play.last_played })
        },
        resume: |world| _ = world.write_message(Start::<P>::Resume),
        deal: |seed| Some(starts(Start::<P>::From(Origin::Mode(P::seeded(seed)?)))),
        read_level: read_level::<P>,
        receive: sharing::receive::<P>,
    });
    app.add_plugins((
        starting::plugin::<P>,
        moves::plugin::<P>,
        clock::plugin::<P>,
        advisor::plugin::<P>,
    ))
    .add_plugins((
        saves::plugin::<P>,
        records::plugin::<P>,
        library::plugin::<P>,
        sharing::plugin::<P>,
    ))
    .add_plugins((stage::plugin::<P>, cursor::plugin::<P>, celebration::plugin::<P>))
    .add_plugins((pages::plugin::<P>, review::plugin::<P>, editor::plugin::<P>));
}

fn read_level<P: Playable>(bytes: &[u8], number: Option<usize>) -> Result<Opener, ReadError> {
    Ok(starts(Start::Given(Level::<P>::read(bytes, number, &[])?)))
}

fn starts<P: Playable>(start: Start<P>) -> Opener {
    Box::new(|world| _ = world.write_message(start))
}

/// A run condition: this page of the puzzle is showing, perhaps under a dialog.
pub(crate) fn on<P: Playable>(page: Page) -> impl Fn(Res<State<Screen>>) -> bool + Clone {
    move |screen| **screen == Screen::Of(P::ID, page)
}

/// A run condition: this page of the puzzle is showing, and `dialog` is what covers it.
pub(crate) fn under<P: Playable>(
    page: Page,
    dialog: Dialog,
) -> impl Fn(Res<State<Screen>>, Res<State<Dialog>>) -> bool + Clone {
    move |screen, open| **screen == Screen::Of(P::ID, page) && **open == dialog
}

/// A run condition: the player's input is for this puzzle's game.
pub(crate) fn playing<P: Playable>()
-> impl Fn(Res<State<Screen>>, Res<State<Dialog>>) -> bool + Clone {
    under::<P>(Page::Play, Dialog::None)
}

/// A run condition: this puzzle's game is on the stage, to be played or reviewed.
pub(crate) fn game_is_shown<P: Playable>(screen: Res<State<Screen>>) -> bool {
    matches!(**screen, Screen::Of(puzzle, Page::Play | Page::Review) if puzzle == P::ID)
}

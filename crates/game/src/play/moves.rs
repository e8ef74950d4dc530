//! The one place where a game changes: requests come in as messages, and what happened goes out.

use bevy::prelude::*;

use super::conditions::playing;
use super::playable::Playable;
use super::session::Play;
use crate::interface::audio::Sound;
use crate::interface::screen::{Page, Screen};
use crate::platform::input::Input;
use crate::platform::keys::Shortcut;
use crate::platform::schedule::{Respond, Step};

/// Asks for a change to the game. One that the rules forbid is ignored.
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub enum Request<P: Playable> {
    /// The player's move.
    Move(P::Move),
    /// A move made for the player, after which the game sets no record.
    SolverMove(P::Move),
    /// Takes the last move back.
    Undo,
    /// Makes the last undone move again.
    Redo,
}

/// What has happened to the game, for its view to follow in [`Step::Follow`].
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub enum GameChanged<P: Playable> {
    /// A move was made or redone.
    Played(P::Outcome),
    /// The move with this outcome was taken back.
    Undone(P::Outcome),
    /// The same game at another position, by no single move.
    Jumped,
    /// A game has been started or taken up again.
    Began,
}

/// The player, or the solver, has just ended the game.
#[derive(Message)]
pub(crate) struct Finished<P: Playable>(std::marker::PhantomData<P>);

pub(super) fn plugin<P: Playable>(app: &mut App) {
    app.add_message::<Request<P>>()
        .add_message::<GameChanged<P>>()
        .add_message::<Finished<P>>()
        .add_systems(
            Respond,
            (
                undo_on_shortcut::<P>.in_set(Step::Shortcuts).run_if(playing::<P>()),
                apply_requests::<P>.in_set(Step::Apply).run_if(on_message::<Request<P>>),
            ),
        );
}

fn undo_on_shortcut<P: Playable>(input: Res<Input>, mut requests: MessageWriter<Request<P>>) {
    match *input {
        Input::Key(Shortcut::Undo) => _ = requests.write(Request::Undo),
        Input::Key(Shortcut::Redo) => _ = requests.write(Request::Redo),
        _ => {}
    }
}

pub(crate) fn apply_requests<P: Playable>(
    mut requests: MessageReader<Request<P>>,
    mut play: If<ResMut<Play<P>>>,
    screen: Res<State<Screen>>,
    mut changes: MessageWriter<GameChanged<P>>,
    mut endings: MessageWriter<Finished<P>>,
    mut sounds: MessageWriter<Sound>,
) {
    for request in requests.read() {
        let change = match request {
            Request::Undo => play.undo().map(GameChanged::Undone),
            Request::Redo => play.redo().map(GameChanged::Played),
            Request::Move(action) | Request::SolverMove(action) => {
                play.game.play(action).ok().map(|outcome| {
                    play.undone.clear();
                    play.help.others_moves |= matches!(request, Request::SolverMove(_));
                    GameChanged::Played(outcome)
                })
            }
        };
        let Some(change) = change else { continue };
        if matches!(change, GameChanged::Undone(_)) {
            sounds.write(Sound::Undo);
        }
        changes.write(change);
        if play.game.is_over() && **screen == Screen::Of(P::ID, Page::Play) {
            info!("finished puzzle={} {}", P::ID, play.game.summary());
            endings.write(Finished(default()));
        }
    }
}

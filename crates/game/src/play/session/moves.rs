//! The one place where a game changes: requests come in as messages, and what happened goes out.

use std::marker::PhantomData;

use bevy::prelude::*;

use super::messages::{Finished, GameChanged, Helped, Request};
use super::shown::Play;
use super::state::Session;
use crate::interface::audio::Sound;
use crate::platform::input::Input;
use crate::platform::keys::Shortcut;
use crate::platform::schedule::{Respond, Step};
use crate::play::board::conditions::playing;
use crate::play::board::playable::Playable;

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
    play: If<Res<Play<P>>>,
    mut sessions: Query<&mut Session<P>>,
    mut changes: MessageWriter<GameChanged<P>>,
    mut commands: Commands,
) {
    let Ok(mut session) = sessions.get_mut(play.entity) else { return requests.clear() };
    for request in requests.read() {
        let change = match request {
            _ if session.is_final() => None,
            Request::Undo => session.undo().map(GameChanged::Undone),
            Request::Redo => session.redo().map(GameChanged::Played),
            Request::Move(action) | Request::SolverMove(action) => {
                session.make_move(action).map(GameChanged::Played)
            }
        };
        let Some(change) = change else { continue };
        if matches!(request, Request::SolverMove(_)) {
            session.help.others_moves = true;
            commands.trigger(Helped::<P>(session.board, PhantomData));
        }
        if matches!(change, GameChanged::Undone(_)) {
            commands.write_message(Sound::Undo);
        }
        changes.write(change);
        if session.game.is_over() && play.is_recorded {
            info!("finished puzzle={} {}", P::ID, session.game.summary());
            commands.write_message(Finished::<P>(PhantomData));
        }
    }
}

//! The one place where a game changes: requests come in as messages, and what happened goes out.

use bevy::prelude::*;

use super::session::Play;
use super::{Playable, playing};
use crate::shell::audio::Sound;
use crate::shell::input::Input;
use crate::shell::keys::Shortcut;
use crate::shell::screen::{Page, Screen};
use crate::shell::settings::Settings;
use crate::shell::{Respond, Step};

#[derive(Message, Clone, Debug)]
pub(crate) enum Request<P: Playable> {
    Move(P::Move),
    SolverMove(P::Move),
    Undo,
    Redo,
}

#[derive(Message, Clone, Debug)]
pub(crate) enum Changed<P: Playable> {
    Played(P::Outcome),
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
        .add_message::<Changed<P>>()
        .add_message::<Finished<P>>()
        .add_systems(
            Respond,
            (
                undo_on_shortcut::<P>.in_set(Step::Shortcuts).run_if(playing::<P>()),
                apply::<P>.in_set(Step::Apply).run_if(on_message::<Request<P>>),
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

pub(super) fn apply<P: Playable>(
    mut requests: MessageReader<Request<P>>,
    mut play: If<ResMut<Play<P>>>,
    settings: Res<Settings>,
    screen: Res<State<Screen>>,
    mut changes: MessageWriter<Changed<P>>,
    mut endings: MessageWriter<Finished<P>>,
    mut sounds: MessageWriter<Sound>,
) {
    for request in requests.read() {
        let change = match request {
            Request::Undo => play.undo().map(Changed::Undone),
            Request::Redo => play.redo().map(Changed::Played),
            Request::Move(action) | Request::SolverMove(action) => {
                play.game.play(action).ok().map(|outcome| {
                    play.undone.clear();
                    play.help.coach |= settings.coach;
                    play.help.others_moves |= matches!(request, Request::SolverMove(_));
                    Changed::Played(outcome)
                })
            }
        };
        let Some(change) = change else { continue };
        if matches!(change, Changed::Undone(_)) {
            sounds.write(Sound::Undo);
        }
        changes.write(change);
        if play.game.is_over() && **screen == Screen::Of(P::ID, Page::Play) {
            info!("finished puzzle={} {}", P::ID, play.game.summary());
            endings.write(Finished(default()));
        }
    }
}

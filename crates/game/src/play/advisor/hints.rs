//! What the player can ask of the advisor: a hint, or that the solver play on.

use std::time::Duration;

use bevy::prelude::*;

use super::Advisor;
use crate::play::moves::Request;
use crate::play::session::Play;
use crate::play::{Playable, on, playing};
use crate::shell::audio::Sound;
use crate::shell::idle::Pace;
use crate::shell::input::Input;
use crate::shell::keys::Shortcut;
use crate::shell::locale::{Locale, tr};
use crate::shell::notice::Notice;
use crate::shell::screen::{Dialog, Page, Screen};
use crate::shell::settings::Settings;
use crate::shell::{Phase, Respond, Step};

const SOLVER_PACE: Duration = Duration::from_millis(333);

/// The move to point out on the board, and how much of it to show, from 1.
#[derive(Resource)]
pub(crate) struct Suggestion<P: Playable>(pub Option<(P::Move, u8)>);

pub(super) fn plugin<P: Playable>(app: &mut App) {
    app.insert_resource(Suggestion::<P>(None))
        .add_systems(
            OnExit(Screen::Of(P::ID, Page::Play)),
            |mut suggestion: ResMut<Suggestion<P>>| suggestion.0 = None,
        )
        .add_systems(OnExit(Dialog::None), |mut advisor: ResMut<Advisor<P>>| {
            advisor.playback = None
        })
        .add_systems(Respond, follow_shortcuts::<P>.in_set(Step::Shortcuts).run_if(playing::<P>()))
        .add_systems(Update, play_on::<P>.in_set(Phase::Gather).run_if(playing::<P>()))
        .add_systems(
            Update,
            suggest::<P>.in_set(Phase::Think).after(super::think::<P>).run_if(on::<P>(Page::Play)),
        );
}

fn follow_shortcuts<P: Playable>(
    mut input: ResMut<Input>,
    mut advisor: ResMut<Advisor<P>>,
    mut settings: ResMut<Settings>,
) {
    match *input {
        Input::Key(Shortcut::Solver) => advisor.toggle_playback(),
        Input::Key(key) => {
            advisor.playback = None;
            match key {
                Shortcut::Hint => advisor.ask_for_hint(),
                Shortcut::Coach => settings.coach ^= true,
                _ => {}
            }
        }
        // The board was moving under this click, so it only stops the solver.
        Input::Press { .. } if advisor.playback.take().is_some() => *input = Input::None,
        _ => {}
    }
}

fn suggest<P: Playable>(
    mut advisor: ResMut<Advisor<P>>,
    mut suggestion: ResMut<Suggestion<P>>,
    mut play: ResMut<Play<P>>,
    time: Res<Time<Real>>,
    locale: Res<Locale>,
    mut pace: ResMut<Pace>,
    mut notices: MessageWriter<Notice>,
    mut sounds: MessageWriter<Sound>,
) {
    if advisor.keeps_player_waiting() && !advisor.is_thinking() {
        (advisor.hint_stage, advisor.playback) = (0, None);
        match &advisor.advice {
            _ if play.game.is_over() => {}
            Some(_) => _ = notices.write(Notice::news(tr!(locale, "unsolvable"))),
            None => _ = notices.write(Notice::news(tr!(locale, "none-found"))),
        }
    }
    let stage = advisor.hint_stage;
    let shown = advisor.best_move().filter(|_| stage > 0).map(|best| (best.clone(), stage));
    if shown.is_some() && shown != suggestion.0 {
        play.help.hints = true;
        sounds.write(Sound::Hint);
    }
    suggestion.0 = shown;
    if let (Some(next), Some(_)) = (advisor.playback, advisor.best_move()) {
        pace.wake_in(next.saturating_sub(time.elapsed()));
    }
}

fn play_on<P: Playable>(
    mut advisor: ResMut<Advisor<P>>,
    time: Res<Time<Real>>,
    mut requests: MessageWriter<Request<P>>,
) {
    let now = time.elapsed();
    if let (Some(due), Some(best)) = (advisor.playback, advisor.best_move())
        && due <= now
    {
        requests.write(Request::SolverMove(best.clone()));
        // Counted from when it was due, so that slow frames do not slow the game.
        let since = if now - due < SOLVER_PACE { due } else { now };
        advisor.playback = Some(since + SOLVER_PACE);
    }
}

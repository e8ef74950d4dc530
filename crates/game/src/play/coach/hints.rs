//! What the player can ask of the advisor: a hint, or that the solver play on.

use std::time::Duration;

use bevy::prelude::*;

use super::advisor::{Advisor, think};
use super::coachable::Coachable;
use crate::interface::audio::Sound;
use crate::interface::locale::Locale;
use crate::interface::notice::Notice;
use crate::interface::screen::{Dialog, Page, Screen};
use crate::interface::settings::Settings;
use crate::interface::theme::Role;
use crate::interface::ui::{Slot, Ui, button, button_with, round_button};
use crate::platform::bindings::Command;
use crate::platform::frames::Redraw;
use crate::platform::input::Input;
use crate::platform::keys::Shortcut;
use crate::platform::schedule::{Phase, Respond, Step};
use crate::play::conditions::{in_game, on_page};
use crate::play::moves::Request;
use crate::play::scoreboard::Scoreboard;
use crate::play::session::Play;
use crate::tr;

const SOLVER_INTERVAL: Duration = Duration::from_millis(333);

/// The move to point out on the board, and how much of it to show, from 1.
#[derive(Resource)]
pub struct Suggestion<P: Coachable>(pub Option<(P::Move, u8)>);

pub(super) fn plugin<P: Coachable>(app: &mut App) {
    app.insert_resource(Suggestion::<P>(None))
        .add_systems(
            OnExit(Screen::Of(P::ID, Page::Play)),
            |mut suggestion: ResMut<Suggestion<P>>| suggestion.0 = None,
        )
        .add_systems(OnExit(Dialog::None), |mut advisor: ResMut<Advisor<P>>| {
            advisor.playback = None
        })
        .add_systems(Respond, follow_shortcuts::<P>.in_set(Step::Shortcuts).run_if(in_game::<P>()))
        .add_systems(Update, offer::<P>.in_set(Phase::Describe).run_if(on_page::<P>(Page::Play)))
        .add_systems(Update, play_on::<P>.in_set(Phase::Gather).run_if(in_game::<P>()))
        .add_systems(
            Update,
            suggest::<P>.in_set(Phase::Think).after(think::<P>).run_if(on_page::<P>(Page::Play)),
        );
}

fn offer<P: Coachable>(
    advisor: Res<Advisor<P>>,
    settings: Res<Settings>,
    mut board: ResMut<Scoreboard>,
    mut ui: Ui,
) {
    let locale = ui.locale.clone();
    board.status = advisor.keeps_player_waiting().then(|| tr!(locale, "thinking"));
    let hint = round_button("hint", tr!(locale, "hint"), Role::Highlight)
        .on_press(|world| world.resource_mut::<Advisor<P>>().ask_for_hint());
    ui.offer(Slot::Round, 20, hint);
    let solver = button_with(
        tr!(locale, if advisor.is_playing() { "stop-solver" } else { "watch-solver" }),
        ui.prompts.of(Command::Solver),
    );
    ui.offer(
        Slot::Panel,
        10,
        solver.on_press(|world| world.resource_mut::<Advisor<P>>().toggle_playback()),
    );
    let coach = button(tr!(locale, if settings.coach { "coach-on" } else { "coach-off" }));
    ui.offer(
        Slot::Pause,
        20,
        coach.on_press(|world| world.resource_mut::<Settings>().coach ^= true),
    );
    if P::HAS_METHOD {
        let method = button(tr!(
            locale,
            if advisor.by_method { "hints-by-method" } else { "hints-shortest" }
        ));
        ui.offer(
            Slot::Pause,
            21,
            method.on_press(|world| world.resource_mut::<Advisor<P>>().toggle_method()),
        );
    }
}

fn follow_shortcuts<P: Coachable>(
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

fn suggest<P: Coachable>(
    mut advisor: ResMut<Advisor<P>>,
    mut suggestion: ResMut<Suggestion<P>>,
    mut play: ResMut<Play<P>>,
    time: Res<Time<Real>>,
    locale: Res<Locale>,
    mut redraw: ResMut<Redraw>,
    mut notices: MessageWriter<Notice>,
    mut sounds: MessageWriter<Sound>,
) {
    advisor.guide(&play.game);
    play.help.hints |= advisor.guidance.is_some();
    if advisor.keeps_player_waiting() && !advisor.is_thinking() {
        advisor.stop_helping();
        match &advisor.advice {
            _ if play.game.is_over() => {}
            Some(_) => {
                _ = notices.write(Notice::news(tr!(locale, format!("{}-unsolvable", P::ID))))
            }
            None => _ = notices.write(Notice::news(tr!(locale, "none-found"))),
        }
    }
    let stage = advisor.hint_stage;
    let next = advisor.guidance.as_ref().and_then(|guidance| guidance.line.first());
    let shown = next.filter(|_| stage > 0).map(|next| (next.clone(), stage));
    if shown.is_some() && shown != suggestion.0 {
        sounds.write(Sound::Hint);
    }
    suggestion.0 = shown;
    if let (Some(next), Some(_)) = (advisor.playback, advisor.best_move()) {
        redraw.wake_in(next.saturating_sub(time.elapsed()));
    }
}

fn play_on<P: Coachable>(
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
        let since = if now - due < SOLVER_INTERVAL { due } else { now };
        advisor.playback = Some(since + SOLVER_INTERVAL);
    }
}

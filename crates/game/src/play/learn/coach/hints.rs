//! What the player can ask of the advisor: a hint, or that the solver play on.

use std::marker::PhantomData;
use std::time::Duration;

use bevy::prelude::*;
use puzzle_core::teaching::Mark;

use super::advisor::{Advisor, think};
use super::coachable::Coachable;
use crate::interface::audio::Sound;
use crate::interface::locale::Locale;
use crate::interface::notice::Notice;
use crate::interface::screen::{Dialog, Page, Screen};
use crate::interface::settings::Settings;
use crate::interface::theme::Role;
use crate::interface::ui::{Action, MenuItem, Slot, Ui, button, choice, round_button};
use crate::platform::frames::{Redraw, in_front};
use crate::platform::input::Input;
use crate::platform::keys::Shortcut;
use crate::platform::schedule::{Phase, Respond, Step};
use crate::play::board::conditions::{in_game, in_settings, on_page};
use crate::play::hud::scoreboard::Scoreboard;
use crate::play::progress::journal::Progress;
use crate::play::session::messages::{Helped, Request};
use crate::play::session::shown::{OwnGame, Play};
use crate::play::session::state::Session;
use crate::tr;

const SOLVER_INTERVAL: Duration = Duration::from_millis(333);

/// What the coach is pointing out on the board.
#[derive(Resource)]
#[non_exhaustive]
pub struct Suggestion<P: Coachable>(
    /// The move, and how much of it to show, from 1.
    pub Option<(P::Move, u8)>,
    /// What the coach is speaking of. These are drawn for the puzzle.
    pub Vec<Mark>,
);

impl<P: Coachable> Suggestion<P> {
    /// The first move of `line` in this `detail`, with the marks of its reason or else of the `aim`.
    pub(crate) fn new(game: &P, line: &[P::Move], detail: u8, aim: &[Mark]) -> Self {
        let reason = (detail >= P::HINT_STAGES).then(|| game.explain(line)).flatten();
        let marks = reason.map(|it| it.marks).filter(|marks| !marks.is_empty());
        Self(
            line.first().filter(|_| detail > 0).map(|it| (it.clone(), detail)),
            marks.unwrap_or_else(|| aim.to_vec()),
        )
    }
}

/// The setting that has hints take the best line, and not the puzzle's method.
const HINTS_SETTING: &str = "setting-hints";

pub(crate) fn hints_follow_method(settings: &Settings) -> bool {
    settings.choice(HINTS_SETTING) == 0
}

pub(super) fn plugin<P: Coachable>(app: &mut App) {
    app.insert_resource(Suggestion::<P>(None, Vec::new()))
        .add_observer(grant::<P>)
        .add_systems(OnExit(Screen::Of(P::ID, Page::Play)), clear_suggestion::<P>)
        .add_systems(OnExit(Dialog::None), |mut advisor: ResMut<Advisor<P>>| {
            advisor.playback = None
        })
        .add_systems(Respond, follow_shortcuts::<P>.in_set(Step::Shortcuts).run_if(in_game::<P>()))
        .add_systems(Update, offer::<P>.in_set(Phase::Describe).run_if(on_page::<P>(Page::Play)))
        .add_systems(Update, offer_settings::<P>.in_set(Phase::Describe).run_if(in_settings::<P>))
        .add_systems(
            Update,
            play_on::<P>.in_set(Phase::Gather).run_if(in_game::<P>().and_then(in_front)),
        )
        .add_systems(
            Update,
            suggest::<P>.in_set(Phase::Think).after(think::<P>).run_if(on_page::<P>(Page::Play)),
        );
}

/// What the player can ask of the advisor.
#[derive(Clone, Copy, PartialEq)]
enum Wish {
    Hint,
    /// That the solver play, or stop.
    Solver,
    /// That the coach be on, or off.
    Coach,
}

#[derive(Event, Clone)]
struct Ask<P>(Wish, PhantomData<P>);

impl Wish {
    fn is_help<P: Coachable>(self, session: &Session<P>) -> bool {
        let is_asked = match self {
            Self::Hint | Self::Solver => true,
            Self::Coach => session.is_contest() && !session.wants_coach,
        };
        is_asked && !session.game.is_over()
    }

    /// After any warning that is due.
    fn action<P: Coachable>(self, session: &Session<P>, progress: &Progress<P>) -> Action {
        let warning = match self {
            _ if !self.is_help(session) => None,
            Self::Solver => progress.warning_of_solver(session),
            _ => progress.warning_of_help(session),
        };
        Action::triggering(Ask::<P>(self, PhantomData)).after(warning)
    }
}

fn grant<P: Coachable>(
    ask: On<Ask<P>>,
    mut session: OwnGame<P>,
    mut advisor: ResMut<Advisor<P>>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    if ask.0.is_help(&session) {
        commands.trigger(Helped::<P>(session.board, PhantomData));
    }
    match ask.0 {
        Wish::Hint => advisor.ask_for_hint(),
        Wish::Solver => advisor.toggle_playback(),
        Wish::Coach if session.is_contest() => session.wants_coach ^= true,
        Wish::Coach => settings.coach ^= true,
    }
}

pub(crate) fn clear_suggestion<P: Coachable>(mut suggestion: ResMut<Suggestion<P>>) {
    *suggestion = Suggestion(None, Vec::new());
}

fn offer<P: Coachable>(
    (play, progress): (Res<Play<P>>, Progress<P>),
    (advisor, settings): (Res<Advisor<P>>, Res<Settings>),
    mut board: ResMut<Scoreboard>,
    mut ui: Ui,
) {
    let (locale, action) = (ui.locale.clone(), |wish: Wish| wish.action(&play, &progress));
    board.status = advisor.keeps_player_waiting().then(|| tr!(locale, "thinking"));
    let hint = round_button("hint", tr!(locale, "hint"), Role::Highlight);
    ui.offer(Slot::Round, MenuItem::Hint, hint.does(action(Wish::Hint)));
    if advisor.is_playing() {
        ui.offer(
            Slot::Panel,
            MenuItem::Hint,
            button(tr!(locale, "stop-solver")).does(action(Wish::Solver)),
        );
    }
    if play.is_contest() {
        let state = tr!(locale, if play.shows_coach(&settings) { "on" } else { "off" });
        let switch = button(state).width(230.0).does(action(Wish::Coach));
        ui.offer(Slot::Settings, MenuItem::Coach, choice(tr!(locale, "coach-here"), switch));
    }
}

fn offer_settings<P: Coachable>(settings: Res<Settings>, mut ui: Ui) {
    if P::HAS_METHOD {
        ui.offer_setting(HINTS_SETTING, 2, &settings);
    }
}

fn follow_shortcuts<P: Coachable>(
    mut input: ResMut<Input>,
    (play, progress): (Res<Play<P>>, Progress<P>),
    mut advisor: ResMut<Advisor<P>>,
    mut commands: Commands,
) {
    let wish = match *input {
        Input::Key(Shortcut::Solver) => Wish::Solver,
        Input::Key(key) => {
            advisor.playback = None;
            match key {
                Shortcut::Hint => Wish::Hint,
                Shortcut::Coach => Wish::Coach,
                _ => return,
            }
        }
        // The board was moving under this click, so it only stops the solver.
        Input::Press { .. } if advisor.playback.take().is_some() => return *input = Input::None,
        _ => return,
    };
    wish.action(&play, &progress).take(&mut commands);
}

fn suggest<P: Coachable>(
    mut advisor: ResMut<Advisor<P>>,
    mut suggestion: ResMut<Suggestion<P>>,
    play: Res<Play<P>>,
    time: Res<Time<Real>>,
    (locale, settings): (Res<Locale>, Res<Settings>),
    mut redraw: ResMut<Redraw>,
    mut notices: MessageWriter<Notice>,
    mut sounds: MessageWriter<Sound>,
) {
    advisor.set_method(hints_follow_method(&settings));
    advisor.guide(&play.game);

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
    let (line, aim) =
        advisor.guidance.as_ref().map_or((&[][..], &[][..]), |it| (&it.line, &it.marks));
    let shown = Suggestion::new(&play.game, line, advisor.hint_stage, aim);
    if shown.0.is_some() && shown.0 != suggestion.0 {
        sounds.write(Sound::Hint);
    }
    *suggestion = shown;
    if let (Some(next), Some(_)) = (advisor.playback, advisor.best_move()) {
        redraw.tick_in(next.saturating_sub(time.elapsed()));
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

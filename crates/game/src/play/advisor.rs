//! Hints, the coach and the solver's own play, all fed by searches on the async compute pool.
//!
//! A search only adds to the core `Coach`'s memory, and advice is always read from there for the
//! position on the board. So advice for an earlier position cannot be shown.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use puzzle_core::{Advice, Coach};

use super::moves::{Changed, Request};
use super::session::Play;
use super::starting::Making;
use super::{Playable, on, playing};
use crate::shell::audio::Sound;
use crate::shell::idle::Pace;
use crate::shell::input::Input;
use crate::shell::job::Job;
use crate::shell::keys::Shortcut;
use crate::shell::locale::{Locale, tr};
use crate::shell::notice::Notice;
use crate::shell::screen::{Page, Screen};
use crate::shell::settings::Settings;
use crate::shell::{Phase, Respond, Step};

/// The searches of one position: a quick answer, then better ones, then rest. The last is only
/// for a position with no answer at all.
const ROUNDS: [Duration; 4] = [
    Duration::from_millis(120),
    Duration::from_millis(500),
    Duration::from_secs(2),
    Duration::from_secs(12),
];
/// A hint that is not proven waits for this many rounds.
const ROUNDS_FOR_A_HINT: usize = 2;
pub(super) const TABLE_TIME: Duration = Duration::from_secs(8);
const SOLVER_PACE: Duration = Duration::from_millis(333);

#[derive(Resource)]
pub(crate) struct Advisor<P: Playable> {
    pub(super) coach: Arc<Coach<P>>,
    /// The game that `coach` knows, before its first move.
    start: Option<P>,
    pub advice: Option<Advice<P::Move>>,
    /// What the last move lost against the best that was known before it.
    pub last_cost: Option<u32>,
    search: Option<Job<()>>,
    table: Option<Job<()>>,
    rounds_done: usize,
    /// The advice comes from a line that earlier searches have already worked on.
    is_inherited: bool,
    hint_stage: u8,
    /// While the solver plays: when it moves next.
    playback: Option<Duration>,
}

/// The move to point out on the board, and how much of it to show, from 1.
#[derive(Resource)]
pub(crate) struct Suggestion<P: Playable>(pub Option<(P::Move, u8)>);

impl<P: Playable> Default for Advisor<P> {
    fn default() -> Self {
        Self {
            coach: default(),
            start: None,
            advice: None,
            last_cost: None,
            search: None,
            table: None,
            rounds_done: 0,
            is_inherited: false,
            hint_stage: 0,
            playback: None,
        }
    }
}

impl<P: Playable> Advisor<P> {
    pub fn is_playing(&self) -> bool {
        self.playback.is_some()
    }

    pub fn is_thinking(&self) -> bool {
        self.search.is_some()
    }

    /// Whether the player has asked for a move that is not ready yet.
    pub fn keeps_player_waiting(&self) -> bool {
        (self.hint_stage > 0 || self.is_playing()) && self.best_move().is_none()
    }

    pub(super) fn ask_for_hint(&mut self) {
        self.playback = None;
        self.hint_stage = P::HINT_STAGES.min(self.hint_stage + 1);
    }

    pub(super) fn toggle_playback(&mut self) {
        self.playback = self.playback.xor(Some(Duration::ZERO));
    }

    fn best_move(&self) -> Option<&P::Move> {
        let is_ripe = |advice: &&Advice<_>| {
            advice.proven || self.is_inherited || self.rounds_done >= ROUNDS_FOR_A_HINT
        };
        self.advice.as_ref().filter(is_ripe)?.line.first()
    }

    fn next_round(&self) -> Option<Duration> {
        let rounds = match &self.advice {
            Some(advice) if advice.settled => return None,
            Some(_) => &ROUNDS[..ROUNDS.len() - 1],
            None => &ROUNDS,
        };
        rounds.get(self.rounds_done).copied()
    }

    fn read_advice(&mut self, game: &P) {
        self.advice = self.coach.advice(game);
        let mut before = game.clone();
        let best_before = before.undo().and_then(|_| self.coach.advice(&before)?.result);
        let best_now = self.advice.as_ref().and_then(|advice| advice.result);
        self.last_cost = best_before.zip(best_now).map(|(before, now)| P::shortfall(before, now));
    }
}

pub(super) fn plugin<P: Playable>(app: &mut App) {
    app.init_resource::<Advisor<P>>()
        .insert_resource(Suggestion::<P>(None))
        .add_systems(OnExit(Screen::Of(P::ID, Page::Play)), rest::<P>)
        .add_systems(Respond, follow_shortcuts::<P>.in_set(Step::Shortcuts).run_if(playing::<P>()))
        .add_systems(
            Respond,
            follow_game::<P>.in_set(Step::Follow).run_if(on_message::<Changed<P>>),
        )
        .add_systems(Update, play_on::<P>.in_set(Phase::Gather).run_if(playing::<P>()))
        .add_systems(
            Update,
            (think::<P>, suggest::<P>)
                .chain()
                .after(Phase::Respond)
                .before(Phase::Describe)
                .run_if(on::<P>(Page::Play)),
        );
}

fn rest<P: Playable>(mut advisor: ResMut<Advisor<P>>, mut suggestion: ResMut<Suggestion<P>>) {
    (advisor.search, advisor.table, advisor.playback) = (None, None, None);
    (advisor.hint_stage, suggestion.0) = (0, None);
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

fn follow_game<P: Playable>(
    mut changes: MessageReader<Changed<P>>,
    mut requests: MessageReader<Request<P>>,
    play: Res<Play<P>>,
    mut advisor: ResMut<Advisor<P>>,
) {
    let has_begun = changes.read().filter(|change| matches!(change, Changed::Began)).count() > 0;
    let by_player =
        requests.read().filter(|request| !matches!(request, Request::SolverMove(_))).count() > 0;
    if has_begun || by_player {
        advisor.playback = None;
    }
    // What the coach knows of a board still holds when that board is played again.
    if let Some(start) = has_begun
        .then(|| play.game.restarted())
        .filter(|start| advisor.start.as_ref() != Some(start))
    {
        *advisor = Advisor { start: Some(start), ..default() };
    }
    (advisor.search, advisor.rounds_done, advisor.hint_stage) = (None, 0, 0);
    advisor.read_advice(&play.game);
    advisor.is_inherited = advisor.advice.is_some();
}

fn think<P: Playable>(
    mut advisor: ResMut<Advisor<P>>,
    mut play: ResMut<Play<P>>,
    settings: Res<Settings>,
    making: Res<Making<P>>,
    pace: Res<Pace>,
) {
    // The next board needs the pool's threads, and the player is waiting for it.
    if !making.is_idle() {
        (advisor.search, advisor.table) = (None, None);
        return;
    }
    // At the first position the coach tells no more than par does.
    play.help.coach |= settings.coach && !play.game.moves().is_empty() && !play.game.is_over();

    // A hint must not change while it shows, or following it could lead somewhere worse.
    if advisor.hint_stage > 0 && advisor.best_move().is_some() {
        advisor.search = None;
        return;
    }
    let searched = Job::finished(&mut advisor.search).is_some();
    if Job::finished(&mut advisor.table).is_some() || searched {
        advisor.rounds_done += usize::from(searched);
        advisor.read_advice(&play.game);
        if play.star_marks.is_none() {
            let start = play.game.restarted();
            let best = advisor.coach.advice(&start).filter(|advice| advice.proven);
            play.star_marks =
                best.and_then(|advice| start.target_from(&advice)).as_ref().map(P::star_marks);
        }
    }

    if advisor.table.is_none() && !advisor.coach.is_prepared() {
        let (coach, game) = (advisor.coach.clone(), play.game.restarted());
        advisor.table =
            Some(Job::spawn(&pace, TABLE_TIME, move |budget| coach.prepare(&game, &budget)));
    }
    let is_wanted = settings.coach || advisor.hint_stage > 0 || advisor.is_playing();
    match advisor.next_round().filter(|_| is_wanted) {
        None => advisor.search = None,
        Some(time) if advisor.search.is_none() => {
            let (coach, game) = (advisor.coach.clone(), play.game.clone());
            advisor.search =
                Some(Job::spawn(&pace, time, move |budget| coach.search(&game, &budget)));
        }
        Some(_) => {}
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

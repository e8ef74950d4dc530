//! The searches in the background that feed hints, the coach and the solver's own play.
//!
//! A search only adds to the core `Coach`'s memory, and advice is always read from there for the
//! position on the board. So advice for an earlier position cannot be shown.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use puzzle_core::teaching::{Guidance, Guide};
use puzzle_core::{Advice, Budget, Coach, Finding};
use serde::{Deserialize, Serialize};

use super::coachable::Coachable;
use crate::interface::screen::{Page, Screen};
use crate::interface::settings::Settings;
use crate::platform::IS_WEB;
use crate::platform::frames::Redraw;
use crate::platform::job::Job;
use crate::platform::schedule::{Phase, Respond, Step};
use crate::platform::work::{Work, register};
use crate::play::board::conditions::on_page;
use crate::play::games::dealer::Dealer;
use crate::play::progress::recording::Recording;
use crate::play::session::messages::{GameChanged, Request};
use crate::play::session::shown::{OwnGame, Play, Showing};
use crate::play::session::state::Session;

/// The searches of one position: a quick answer, then better ones, then rest. The last is only
/// for a position with no answer at all, or for a player who is looking at the line.
const ROUNDS: [Duration; 4] = [
    Duration::from_millis(120),
    Duration::from_millis(500),
    Duration::from_secs(2),
    Duration::from_secs(12),
];
/// A hint that is not proven waits for this many rounds.
const ROUNDS_FOR_A_HINT: usize = 2;
pub(crate) const TABLE_TIME: Duration = Duration::from_secs(8);

/// What the solver knows about the position on the board.
#[derive(Resource)]
pub struct Advisor<P: Coachable> {
    pub(crate) coach: Arc<Coach<P>>,
    /// The game that `coach` knows, before its first move.
    start: Option<P>,
    /// The best that has been found so far.
    pub advice: Option<Advice<P::Move>>,
    /// What the last move lost against the best that was known before it.
    pub last_cost: Option<u32>,
    /// Whether the last move was one that the coach has taught, or would have.
    pub is_followed: bool,
    /// Whether the player has asked for a hint in this game.
    was_asked: bool,
    search: Option<Job<()>>,
    table: Option<Job<()>>,
    rounds_done: usize,
    /// The advice comes from a line that earlier searches have already worked on.
    is_inherited: bool,
    /// How much of the next move has been asked for.
    pub(super) hint_stage: u8,
    /// A hint has shown the aim of the stage, which stays until the stage is done.
    pub(super) shows_aim: bool,
    /// Whether hints follow the puzzle's method, where it has one, and not its best line.
    pub(crate) by_method: bool,
    guide: Guide<P>,
    /// Where the player stands in the plan, once they have asked.
    pub(crate) guidance: Option<Guidance<P>>,
    /// The end of the stage whose aim was last shown.
    aim: Option<P>,
    /// While the solver plays: when it moves next.
    pub(super) playback: Option<Duration>,
}

impl<P: Coachable> Default for Advisor<P> {
    fn default() -> Self {
        Self {
            coach: default(),
            start: None,
            advice: None,
            last_cost: None,
            is_followed: false,
            was_asked: false,
            search: None,
            table: None,
            rounds_done: 0,
            is_inherited: false,
            hint_stage: 0,
            shows_aim: false,
            by_method: true,
            guide: default(),
            guidance: None,
            aim: None,
            playback: None,
        }
    }
}

impl<P: Coachable> Advisor<P> {
    /// Whether the solver is making the moves.
    pub fn is_playing(&self) -> bool {
        self.playback.is_some()
    }

    /// How many moves of `game` must be undone to reach a position with a known solution.
    pub fn moves_back_to_a_solution(&self, game: &P) -> Option<usize> {
        let mut earlier = game.clone();
        while self.coach.advice(&earlier).is_none_or(|advice| advice.result.is_none()) {
            earlier.undo()?;
        }
        Some(game.moves().len() - earlier.moves().len())
    }

    /// Whether the player is being taught the puzzle's method, and so is not to be judged by its best line.
    pub fn teaches_method(&self) -> bool {
        P::HAS_METHOD && self.by_method && self.was_asked
    }

    /// Whether a search is running.
    pub fn is_thinking(&self) -> bool {
        self.search.is_some()
    }

    /// Whether the player has asked for a move that is not ready yet.
    pub(super) fn keeps_player_waiting(&self) -> bool {
        self.is_asked() && self.guidance.is_none()
            || self.is_playing() && self.best_move().is_none()
    }

    /// The coach, if it is the one that knows the board of `start`.
    pub(crate) fn coach_of(&self, start: &P) -> Option<Arc<Coach<P>>> {
        (self.start.as_ref() == Some(start)).then(|| self.coach.clone())
    }

    fn is_asked(&self) -> bool {
        self.hint_stage > 0 || self.shows_aim
    }

    pub(super) fn set_method(&mut self, by_method: bool) {
        if self.by_method != by_method {
            (self.by_method, self.guide, self.guidance) = (by_method, default(), None);
        }
    }

    /// Finds the player's place in the plan, if they have asked and a line is ready.
    pub(super) fn guide(&mut self, game: &P) {
        if !self.is_asked() || self.guidance.is_some() {
            return;
        }
        // A stage that is under way is finished as it was begun, whatever has been found since.
        let is_begun = P::HINTS_BEGIN_WITH_AIM && self.aim.is_some();
        self.guidance = is_begun.then(|| self.guide.stay(game)).flatten();
        if self.guidance.is_none() {
            let best = || Some(self.best_move().and(self.advice.as_ref())?.line.clone());
            let line = self.by_method.then(|| game.method()).flatten().or_else(best);
            self.guidance = line.and_then(|line| self.guide.follow(game, &line));
        }
        if let Some(guidance) = &self.guidance {
            self.aim = Some(guidance.end.clone());
        }
    }

    pub(super) fn stop_helping(&mut self) {
        (self.playback, self.hint_stage, self.shows_aim, self.guidance) = (None, 0, false, None);
    }

    pub(super) fn ask_for_hint(&mut self) {
        (self.playback, self.was_asked) = (None, true);
        if P::HINTS_BEGIN_WITH_AIM && !self.shows_aim {
            self.shows_aim = true;
        } else {
            self.hint_stage = P::HINT_STAGES.min(self.hint_stage + 1);
        }
    }

    pub(super) fn toggle_playback(&mut self) {
        self.playback = self.playback.xor(Some(Duration::ZERO));
    }

    fn rest(&mut self) {
        (self.search, self.table) = (None, None);
        self.stop_helping();
    }

    pub(super) fn best_move(&self) -> Option<&P::Move> {
        let is_ripe = |advice: &&Advice<_>| {
            advice.proven || self.is_inherited || self.rounds_done >= ROUNDS_FOR_A_HINT
        };
        self.advice.as_ref().filter(is_ripe)?.line.first()
    }

    fn next_round(&self) -> Option<Duration> {
        let rounds = match &self.advice {
            Some(advice) if advice.settled => return None,
            Some(_) if !self.is_asked() => &ROUNDS[..ROUNDS.len() - 1],
            _ => &ROUNDS,
        };
        rounds.get(self.rounds_done).copied()
    }

    /// A board that came without marks for stars gets them once its best result is proven.
    fn read_advice(&mut self, play: &mut Mut<Session<P>>) {
        if let Some(start) = self.start.as_ref().filter(|_| play.star_marks.is_none()) {
            let best = self.coach.advice(start).filter(|advice| advice.proven);
            let marks = best.and_then(|advice| start.marks_from(&advice));
            play.reborrow().map_unchanged(|play| &mut play.star_marks).set_if_neq(marks);
        }
        let game = &play.game;
        self.advice = self.coach.advice(game);
        let mut before = game.clone();
        let best_before = before.undo().and_then(|_| self.coach.advice(&before)?.result);
        let best_now = self.advice.as_ref().and_then(|advice| advice.result);
        self.last_cost = best_before.zip(best_now).map(|(before, now)| P::shortfall(before, now));
        // The coach finds no fault with its own move, though it may know a better one by now.
        self.last_cost = self.last_cost.map(|cost| if self.is_followed { 0 } else { cost });
    }
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Search<P: Coachable>(pub P);

impl<P: Coachable> Work for Search<P> {
    type Output = Vec<Finding<P::Move>>;

    fn run(self, budget: Budget, _: &dyn Fn()) -> Self::Output {
        self.0.search(&budget)
    }
}

/// A table could not leave a browser's worker, so there it is never made.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
struct Tabulate<P: Coachable>(#[serde(skip)] Arc<Coach<P>>, P);

impl<P: Coachable> Work for Tabulate<P> {
    type Output = ();

    fn run(self, budget: Budget, _: &dyn Fn()) {
        self.0.prepare(&self.1, &budget);
    }
}

pub(super) fn plugin<P: Coachable>(app: &mut App) {
    register::<Search<P>>();
    register::<Tabulate<P>>();
    app.init_resource::<Advisor<P>>()
        .add_systems(OnExit(Screen::Of(P::ID, Page::Play)), |mut advisor: ResMut<Advisor<P>>| {
            advisor.rest()
        })
        .add_systems(
            Respond,
            follow_game::<P>
                .after(Showing)
                .before(Step::Follow)
                .run_if(on_message::<GameChanged<P>>),
        )
        .add_systems(Respond, note_coaching::<P>.in_set(Step::Apply).before(Recording))
        .add_systems(Update, think::<P>.in_set(Phase::Think).run_if(on_page::<P>(Page::Play)));
}

/// At the first position the coach tells no more than par does.
fn note_coaching<P: Coachable>(
    mut requests: MessageReader<Request<P>>,
    mut play: OwnGame<P>,
    settings: Res<Settings>,
    screen: Res<State<Screen>>,
) {
    let moves =
        requests.read().filter(|it| matches!(it, Request::Move(_) | Request::SolverMove(_)));
    let is_under_way = moves.count() > 0 || !play.game.moves().is_empty();
    let is_shown = **screen == Screen::Of(P::ID, Page::Play) && play.shows_coach(&settings);
    if is_under_way && is_shown && !play.game.is_over() && !play.help.coach {
        play.help.coach = true;
    }
}

fn follow_game<P: Coachable>(
    mut changes: MessageReader<GameChanged<P>>,
    mut requests: MessageReader<Request<P>>,
    (mut play, shown): (OwnGame<P>, Res<Play<P>>),
    mut advisor: ResMut<Advisor<P>>,
) {
    let has_begun =
        changes.read().filter(|change| matches!(change, GameChanged::Began)).count() > 0;
    let by_player =
        requests.read().filter(|request| !matches!(request, Request::SolverMove(_))).count() > 0;
    // A review or an exercise may be of another board.
    if !shown.is_recorded {
        return;
    }
    if by_player {
        advisor.playback = None;
    }
    if has_begun || advisor.aim.as_ref().is_some_and(|aim| play.game.has_reached(aim)) {
        (advisor.shows_aim, advisor.aim) = (false, None);
    }
    if has_begun {
        advisor.stop_helping();
        advisor.was_asked = false;
    }
    // What the coach knows of a board still holds when that board is played again.
    if let Some(start) = has_begun
        .then(|| play.game.restarted())
        .filter(|start| advisor.start.as_ref() != Some(start))
    {
        *advisor = Advisor { start: Some(start), by_method: advisor.by_method, ..default() };
    }
    (advisor.search, advisor.rounds_done) = (None, 0);
    (advisor.hint_stage, advisor.guidance) = (0, None);
    advisor.is_followed = advisor.guide.has_led_to(&play.game);
    if let Some(index) =
        play.game.moves().len().checked_sub(1).filter(|index| {
            advisor.is_followed && advisor.was_asked && !play.hinted.contains(index)
        })
    {
        play.hinted.push(index);
    }
    advisor.read_advice(&mut play);
    advisor.is_inherited = advisor.advice.is_some();
}

pub(super) fn think<P: Coachable>(
    mut advisor: ResMut<Advisor<P>>,
    mut play: OwnGame<P>,
    settings: Res<Settings>,
    dealer: Res<Dealer<P>>,
    redraw: Res<Redraw>,
) {
    // The next board needs the pool's threads, and the player is waiting for it.
    if !dealer.is_idle() {
        return advisor.rest();
    }

    let searched = Job::finished(&mut advisor.search).is_some();
    if Job::finished(&mut advisor.table).is_some() || searched {
        advisor.rounds_done += usize::from(searched);
        // A hint that is no part of a stage keeps up with the best line, whose result the panel shows.
        advisor.guidance.take_if(|_| !P::HINTS_BEGIN_WITH_AIM);
        advisor.read_advice(&mut play);
    }

    if !IS_WEB && advisor.table.is_none() && !advisor.coach.is_prepared() {
        let work = Tabulate(advisor.coach.clone(), play.game.restarted());
        advisor.table = Some(Job::start(&redraw, TABLE_TIME, work, drop));
    }
    let is_wanted = play.shows_coach(&settings) || advisor.is_asked() || advisor.is_playing();
    let may_begin = redraw.is_in_front() || advisor.keeps_player_waiting();
    match advisor.next_round().filter(|_| is_wanted) {
        None => advisor.search = None,
        Some(time) if advisor.search.is_none() && may_begin => {
            let (coach, game) = (advisor.coach.clone(), play.game.clone());
            advisor.search =
                Some(Job::start(&redraw, time, Search(game.clone()), move |findings| {
                    coach.learn(&game, findings)
                }));
        }
        Some(_) => {}
    }
}

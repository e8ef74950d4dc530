//! The keys of an exercise, and the verdict after each move.

use std::marker::PhantomData;
use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use puzzle_core::teaching::{Exercise, Judgement, Support, Task};
use puzzle_core::{Budget, Coach};
use serde::{Deserialize, Serialize};

use super::exercises::{Exercises, Practise, practise};
use crate::interface::audio::Sound;
use crate::interface::layout::Layout;
use crate::interface::screen::{Dialog, Page, Screen};
use crate::platform::frames::Redraw;
use crate::platform::input::Input;
use crate::platform::job::Job;
use crate::platform::keys::Shortcut;
use crate::platform::schedule::{Phase, Respond, Step};
use crate::platform::work::{Work, register};
use crate::play::board::conditions::on_page;
use crate::play::learn::coach::coachable::Coachable;
use crate::play::learn::coach::hints::{Suggestion, clear_suggestion};
use crate::play::session::messages::{GameChanged, Helped};
use crate::play::session::state::Session;

const JUDGING_TIME: Duration = Duration::from_millis(1200);
/// Long enough to see a stage done before the next begins.
const PAUSE: Duration = Duration::from_millis(700);

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
struct Judge<P: Coachable> {
    /// A worker begins with a coach that knows nothing.
    #[serde(skip)]
    coach: Arc<Coach<P>>,
    exercise: Exercise<P>,
    game: P,
}

impl<P: Coachable> Work for Judge<P> {
    type Output = Judgement<P::Move>;

    fn run(self, budget: Budget, _: &dyn Fn()) -> Self::Output {
        self.exercise.judge(&self.game, &self.coach, &budget)
    }
}

pub(super) fn plugin<P: Coachable>(app: &mut App) {
    register::<Judge<P>>();
    let is_shown = || on_page::<P>(Page::Practice);
    app.register_type::<Exercises<P>>()
        .add_observer(practise::<P>)
        .add_systems(OnExit(Screen::Of(P::ID, Page::Practice)), clear_suggestion::<P>)
        .add_systems(
            Respond,
            (
                follow_keys::<P>.after(Step::Widgets).before(Step::Shortcuts),
                judge::<P>.in_set(Step::Follow).run_if(on_message::<GameChanged<P>>),
            )
                .distributive_run_if(is_shown()),
        )
        .add_systems(
            Update,
            (flow_on::<P>.in_set(Phase::Gather), follow::<P>.in_set(Phase::Think))
                .distributive_run_if(is_shown()),
        );
}

fn follow_keys<P: Coachable>(
    mut input: ResMut<Input>,
    run: Single<&Exercises<P>>,
    (dialog, layout): (Res<State<Dialog>>, Res<Layout>),
    mut commands: Commands,
) {
    if **dialog != Dialog::None {
        return;
    }
    let is_watching = run.exercise().support == Support::Shown;
    match *input {
        // Space may only be putting down the piece that has just finished the exercise.
        Input::Key(Shortcut::Confirm { by_enter })
            if run.is_done() && (by_enter || is_watching) =>
        {
            commands.trigger(Practise::GoOn)
        }
        Input::Key(Shortcut::Confirm { .. }) if is_watching => {
            commands.trigger(Practise::Demonstrate)
        }
        Input::Press { at, .. } if is_watching && layout.board.contains(at / layout.scale) => {
            commands.trigger(Practise::Demonstrate)
        }
        Input::Key(Shortcut::New) => commands.trigger(Practise::GoOn),
        Input::Key(Shortcut::Hint) => commands.trigger(Practise::Hint),
        Input::Key(Shortcut::Undo) => commands.trigger(Practise::Undo),
        Input::Key(Shortcut::Restart) => commands.trigger(Practise::Restart),
        // The board is not the player's to move now.
        Input::Key(Shortcut::Arrow(_) | Shortcut::Confirm { .. })
        | Input::Press { .. }
        | Input::Release(_)
        | Input::Point(_)
            if is_watching || run.is_done() || run.attempt.flows_on.is_some() => {}
        _ => return,
    }
    *input = Input::None;
}

fn judge<P: Coachable>(
    run: Single<(Entity, &mut Exercises<P>, &Session<P>)>,
    (time, redraw): (Res<Time<Real>>, Res<Redraw>),
    mut commands: Commands,
) {
    let (entity, mut run, Session { game, .. }) = run.into_inner();
    let at_sight = run.exercise().judge_at_sight(game);
    let judging = at_sight.is_none().then(|| {
        let work = Judge {
            coach: run.coach.clone(),
            exercise: run.exercise().clone(),
            game: game.clone(),
        };
        Job::start(&redraw, JUDGING_TIME, work, std::convert::identity)
    });
    let has_moved = *game != run.exercise().game;
    let attempt = &mut run.attempt;
    attempt.clock.0 = attempt.clock.0.or(Some(time.elapsed())).filter(|_| has_moved);
    if let Some(guidance) = attempt.guidance.take() {
        attempt.shows_aim &= !game.has_reached(&guidance.end);
    }
    (attempt.judgement, attempt.judging, attempt.hints) = (None, judging, 0);
    if let Some(judgement) = at_sight {
        pronounce(judgement, (entity, &mut run), time.elapsed(), &mut commands);
    }
}

fn pronounce<P: Coachable>(
    judgement: Judgement<P::Move>,
    (entity, run): (Entity, &mut Exercises<P>),
    now: Duration,
    commands: &mut Commands,
) {
    match judgement {
        Judgement::Done => {
            run.attempt.clock.1 = now - run.attempt.clock.0.unwrap_or(now);
            run.attempt.flows_on = run.flows_on().then_some(now + PAUSE);
            if !run.attempt.has_failed {
                commands.trigger(run.ending(entity, true));
            }
            commands.write_message(if run.is_last() { Sound::Win } else { Sound::Hint });
        }
        // Or the right move, made next, would be judged as the second of two.
        Judgement::Lost | Judgement::Unknown if matches!(run.exercise().task, Task::Keep(_)) => {
            run.attempt.flows_on = Some(now + PAUSE)
        }
        Judgement::Lost => run.fail(entity, commands),
        _ => {}
    }
    run.attempt.judgement = Some(judgement);
}

fn flow_on<P: Coachable>(
    run: Single<(Entity, &mut Exercises<P>)>,
    time: Res<Time<Real>>,
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) {
    let (entity, mut run) = run.into_inner();
    if let Some(judgement) = Job::finished(&mut run.attempt.judging) {
        pronounce(judgement, (entity, &mut run), time.elapsed(), &mut commands);
    }
    match run.attempt.flows_on.map(|due| due.checked_sub(time.elapsed())) {
        Some(Some(wait)) => redraw.wake_in(wait),
        Some(None) => {
            commands.trigger(if run.is_done() { Practise::GoOn } else { Practise::TakeBack })
        }
        None => {}
    }
}

fn follow<P: Coachable>(
    run: Single<(&mut Exercises<P>, &Session<P>)>,
    mut suggestion: ResMut<Suggestion<P>>,
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) {
    let (mut run, session) = run.into_inner();
    let attempt = &mut run.attempt;
    if let Some(Judgement::Open(line)) = &attempt.judgement
        && attempt.shows_aim
        && attempt.guidance.is_none()
    {
        attempt.guidance = attempt.guide.follow(&session.game, line);
    }
    if attempt.flows_on.is_some() {
        redraw.wake_in(PAUSE);
    }
    let aim = run.aim(&session.game).map(|aim| aim.marks).unwrap_or_default();
    *suggestion = Suggestion::new(&session.game, run.line(), run.detail(), &aim);
    // A lesson's board may be a level too.
    if suggestion.0.is_some() || run.attempt.shows_aim {
        commands.trigger(Helped::<P>(session.board, PhantomData));
    }
}

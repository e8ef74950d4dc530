//! A run of exercises, and how the player is getting on with the present one.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use puzzle_core::teaching::{Exercise, Guidance, Guide, Judgement, Remark, Support, Task};
use puzzle_core::{Coach, Phrase};

use crate::interface::screen::{Go, Page, Screen};
use crate::platform::job::Job;
use crate::platform::workarounds::type_path_by_name;
use crate::play::learn::coach::coachable::Coachable;
use crate::play::session::messages::{GameChanged, Request};
use crate::play::session::state::{Session, ShownOn};

/// Exercises to do in one go. They share an entity with the [`Session`] of the present one.
#[derive(Component, Reflect)]
#[reflect(Component, from_reflect = false, type_path = false)]
#[require(Name::new("Exercises"), ShownOn(Page::Practice))]
pub(crate) struct Exercises<P: Coachable> {
    #[reflect(ignore)]
    pub title: Phrase,
    /// Stays under the board.
    #[reflect(ignore)]
    pub note: Option<Phrase>,
    /// The key of the label of what follows the last exercise, if [`RunEnded`] leads to something.
    #[reflect(ignore)]
    pub onward: Option<&'static str>,
    /// Knows the board of the first exercise.
    #[reflect(ignore)]
    pub coach: Arc<Coach<P>>,
    pub index: usize,
    /// Whether its praise gives the time that it took.
    pub is_against_clock: bool,
    #[reflect(ignore)]
    pub attempt: Attempt<P>,

    #[reflect(ignore)]
    pub(super) all: Vec<Exercise<P>>,
}

type_path_by_name!(Exercises<P: Coachable>);

/// An exercise is done, or else one that must be done alone has failed.
#[derive(EntityEvent)]
pub(crate) struct ExerciseEnded {
    pub entity: Entity,
    pub index: usize,
    pub is_last: bool,
    pub is_passed: bool,
}

/// The player wants what follows the last exercise.
#[derive(EntityEvent)]
pub(crate) struct RunEnded(Entity);

pub(crate) struct Attempt<P: Coachable> {
    /// How the position on the board stands; `None` while that is being found out.
    pub judgement: Option<Judgement<P::Move>>,
    pub(super) judging: Option<Job<Judgement<P::Move>>>,
    /// The hints asked for in this position.
    pub(super) hints: u8,
    /// The stage that a hint has shown, in an exercise that is a whole game.
    pub(super) guidance: Option<Guidance<P>>,
    pub(super) guide: Guide<P>,
    pub(super) shows_aim: bool,
    /// It had to be done alone, and no longer can be.
    pub(super) has_failed: bool,
    /// A wrong answer to a question of one move has been taken back.
    pub(super) was_wrong: bool,
    /// When the first move was made, and how long it has all taken once it is done.
    pub(super) clock: (Option<Duration>, Duration),
    /// When the next exercise follows by itself, or a wrong answer is taken back.
    pub(super) flows_on: Option<Duration>,
}

impl<P: Coachable> Attempt<P> {
    pub(super) fn at(exercise: &Exercise<P>) -> Self {
        // Hints keep to the line that has been taught.
        let mut guide = Guide::default();
        guide.follow(&exercise.game, &exercise.line);
        Self {
            judgement: None,
            judging: None,
            hints: 0,
            guidance: None,
            guide,
            shows_aim: false,
            has_failed: false,
            was_wrong: false,
            clock: default(),
            flows_on: None,
        }
    }
}

impl<P: Coachable> Exercises<P> {
    /// Starting at `index`. Nothing, if there is none there.
    pub fn new(title: Phrase, all: Vec<Exercise<P>>, index: usize) -> Option<Self> {
        let attempt = Attempt::at(all.get(index)?);
        Some(Self {
            title,
            note: None,
            onward: None,
            coach: default(),
            all,
            index,
            is_against_clock: false,
            attempt,
        })
    }

    /// Puts them on the stage, in place of any others. Observe the entity to hear how they go.
    pub fn begin<'a>(self, commands: &'a mut Commands) -> EntityCommands<'a> {
        let (screen, session) =
            (Screen::Of(P::ID, Page::Practice), Session::of_position(self.exercise().game.clone()));
        commands.run_system_cached(despawn_exercises::<P>);
        commands.write_message(Go::To(screen));
        commands.spawn((self, session, DespawnOnExit(screen)))
    }

    pub fn exercise(&self) -> &Exercise<P> {
        &self.all[self.index]
    }

    pub fn is_done(&self) -> bool {
        self.attempt.judgement == Some(Judgement::Done)
    }

    pub(super) fn is_last(&self) -> bool {
        self.index + 1 == self.all.len()
    }

    /// The moves that are known to finish the exercise from here.
    pub fn line(&self) -> &[P::Move] {
        match (&self.attempt.guidance, &self.attempt.judgement) {
            (Some(guidance), Some(Judgement::Open(_))) => &guidance.line,
            (_, Some(Judgement::Open(line))) => line,
            _ => &[],
        }
    }

    /// How much of the next move is on show, from 0.
    pub(super) fn detail(&self) -> u8 {
        let given = match self.exercise().support {
            Support::Shown | Support::Moves => P::HINT_STAGES,
            Support::Pieces => 1,
            _ => 0,
        };
        P::HINT_STAGES.min(given + self.attempt.hints)
    }

    /// Whether the next exercise carries on from where this one ends, with the same help.
    pub(super) fn flows_on(&self) -> bool {
        let (this, next) = (self.exercise(), self.all.get(self.index + 1));
        let Some((next, Task::Reach(end))) = next.zip(Some(&this.task)) else { return false };
        next.support == this.support && next.game.has_reached(end)
    }

    /// What is left of the aim, where the exercise is to reach a position.
    pub(super) fn aim(&self, game: &P) -> Option<Remark> {
        match (&self.attempt.guidance, &self.exercise().task) {
            (Some(guidance), _) => {
                Some(Remark::new(guidance.stage.aim.clone(), guidance.marks.clone()))
            }
            (None, Task::Reach(_)) if self.exercise().support != Support::Alone => {
                game.aim(self.line())
            }
            _ => None,
        }
    }

    pub(super) fn ending(&self, entity: Entity, is_passed: bool) -> ExerciseEnded {
        ExerciseEnded { entity, index: self.index, is_last: self.is_last(), is_passed }
    }

    /// Notes a hint or a dead end, which only an exercise that is to be done alone holds against one.
    pub(super) fn fail(&mut self, entity: Entity, commands: &mut Commands) {
        if self.exercise().support == Support::Alone
            && !std::mem::replace(&mut self.attempt.has_failed, true)
        {
            commands.trigger(self.ending(entity, false));
        }
    }
}

fn despawn_exercises<P: Coachable>(
    runs: Query<Entity, With<Exercises<P>>>,
    mut commands: Commands,
) {
    runs.iter().for_each(|run| commands.entity(run).despawn());
}

/// What the player can ask for in an exercise.
#[derive(Event, Clone, Copy)]
pub(super) enum Practise {
    /// The next exercise, or whatever follows the last.
    GoOn,
    /// The next move of a demonstration.
    Demonstrate,
    Hint,
    /// Takes a move back, but none from before the exercise.
    Undo,
    Restart,
    /// Sets the question again after a wrong answer.
    TakeBack,
}

pub(super) fn practise<P: Coachable>(
    request: On<Practise>,
    run: Single<(Entity, &mut Exercises<P>, &mut Session<P>)>,
    mut commands: Commands,
) {
    let (entity, mut run, mut session) = run.into_inner();
    let start = &run.exercise().game;
    match *request {
        Practise::GoOn if run.is_last() => {
            return match run.onward {
                Some(_) => commands.trigger(RunEnded(entity)),
                None => _ = commands.write_message(Go::Leave),
            };
        }
        Practise::GoOn => {
            (run.index, run.coach) = (run.index + 1, default());
            run.attempt = Attempt::at(run.exercise());
        }
        Practise::Restart => run.attempt = Attempt::at(run.exercise()),
        Practise::Undo if run.is_done() || session.game == *start => return,
        Practise::Undo if session.game.moves().len() > start.moves().len() + 1 => {
            commands.write_message(Request::<P>::Undo);
            return;
        }
        Practise::Undo => {}
        Practise::TakeBack => {
            run.attempt = Attempt { was_wrong: true, ..Attempt::at(run.exercise()) }
        }
        Practise::Demonstrate => {
            let next = run.line().first().cloned();
            return next
                .into_iter()
                .for_each(|it| _ = commands.write_message(Request::<P>::SolverMove(it)));
        }
        Practise::Hint if run.line().is_empty() => return,
        Practise::Hint => {
            if P::HINTS_BEGIN_WITH_AIM
                && run.exercise().task == Task::Finish
                && !run.attempt.shows_aim
            {
                run.attempt.shows_aim = true;
            } else {
                run.attempt.hints = P::HINT_STAGES.min(run.attempt.hints + 1);
            }
            return run.fail(entity, &mut commands);
        }
    }
    *session = Session::of_position(run.exercise().game.clone());
    commands.write_message(GameChanged::<P>::Jumped);
}

//! A run of exercises, and how the player is getting on with the present one.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use puzzle_core::teaching::{Exercise, Guidance, Guide, Judgement, Support, Task};
use puzzle_core::{Coach, Words};

use crate::interface::screen::{Go, Page, Screen};
use crate::platform::job::Job;
use crate::play::coach::coachable::Coachable;
use crate::play::loan;
use crate::play::moves::Request;
use crate::play::session::Play;

type Action = Arc<dyn Fn(&mut World) + Send + Sync>;

/// Exercises to do in one go.
#[derive(Resource)]
pub(crate) struct Sitting<P: Coachable> {
    pub title: Words,
    /// Stays under the board.
    pub note: Words,
    /// Told when the last exercise is done, or once one that must be done alone has failed.
    pub on_result: Arc<dyn Fn(&mut World, bool) + Send + Sync>,
    /// What follows the last exercise, with the key of its label.
    pub onward: Option<(&'static str, Action)>,
    /// Knows the board of the first exercise.
    pub coach: Arc<Coach<P>>,
    pub(super) back_to: Page,
    pub(super) exercises: Vec<Exercise<P>>,
    pub(super) index: usize,
    pub(crate) attempt: Attempt<P>,
}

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
    /// When the next exercise follows by itself.
    pub(super) flows_on: Option<Duration>,
}

impl<P: Coachable> Default for Attempt<P> {
    fn default() -> Self {
        Self {
            judgement: None,
            judging: None,
            hints: 0,
            guidance: None,
            guide: default(),
            shows_aim: false,
            has_failed: false,
            flows_on: None,
        }
    }
}

impl<P: Coachable> Sitting<P> {
    pub fn new(title: Words, exercises: Vec<Exercise<P>>, back_to: Page) -> Self {
        Self {
            title,
            note: default(),
            on_result: Arc::new(|_, _| {}),
            onward: None,
            coach: default(),
            back_to,
            exercises,
            index: 0,
            attempt: default(),
        }
    }

    /// Shows its first exercise, if it has any.
    pub fn begin(self, world: &mut World) {
        if self.exercises.is_empty() {
            return;
        }
        world.insert_resource(self);
        let screen = Screen::Of(P::ID, Page::Practice);
        if **world.resource::<State<Screen>>() == screen {
            set_up::<P>(world);
        } else {
            world.write_message(Go::To(screen));
        }
    }

    pub fn exercise(&self) -> &Exercise<P> {
        &self.exercises[self.index]
    }

    pub fn is_done(&self) -> bool {
        self.attempt.judgement == Some(Judgement::Done)
    }

    pub(super) fn is_last(&self) -> bool {
        self.index + 1 == self.exercises.len()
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
        let (this, next) = (self.exercise(), self.exercises.get(self.index + 1));
        let Some((next, Task::Reach(end))) = next.zip(Some(&this.task)) else { return false };
        next.support == this.support && next.game.has_reached(end)
    }
}

/// Puts the present exercise on the stage, from its start.
pub(super) fn set_up<P: Coachable>(world: &mut World) {
    let mut sitting = world.resource_mut::<Sitting<P>>();
    sitting.attempt = default();
    let Exercise { game, line, .. } = sitting.exercise().clone();
    // Hints keep to the line that has been taught.
    sitting.attempt.guide.follow(&game, &line);
    loan::stage(world, game);
}

/// The next exercise, or whatever follows the last.
pub(super) fn go_on<P: Coachable>(world: &mut World) {
    let mut sitting = world.resource_mut::<Sitting<P>>();
    if !sitting.is_last() {
        sitting.index += 1;
        sitting.coach = default();
        return set_up::<P>(world);
    }
    match (sitting.onward.clone(), sitting.back_to) {
        (Some((_, onward)), _) => onward(world),
        (None, page) => _ = world.write_message(Go::To(Screen::Of(P::ID, page))),
    }
}

/// Takes a move back, but none from before the exercise.
pub(super) fn undo<P: Coachable>(world: &mut World) {
    let (sitting, game) = (world.resource::<Sitting<P>>(), &world.resource::<Play<P>>().game);
    let start = &sitting.exercise().game;
    if sitting.is_done() || game == start {
        return;
    }
    if game.moves().len() > start.moves().len() + 1 {
        world.write_message(Request::<P>::Undo);
    } else {
        loan::stage(world, start.clone());
    }
}

/// Makes the next move of a demonstration.
pub(super) fn demonstrate<P: Coachable>(world: &mut World) {
    if let Some(action) = world.resource::<Sitting<P>>().line().first().cloned() {
        world.write_message(Request::<P>::SolverMove(action));
    }
}

pub(super) fn ask_for_hint<P: Coachable>(world: &mut World) {
    let mut sitting = world.resource_mut::<Sitting<P>>();
    if sitting.line().is_empty() {
        return;
    }
    let is_whole_game = sitting.exercise().task == Task::Finish;
    let attempt = &mut sitting.attempt;
    if P::HINTS_BEGIN_WITH_AIM && is_whole_game && !attempt.shows_aim {
        attempt.shows_aim = true;
    } else {
        attempt.hints = P::HINT_STAGES.min(attempt.hints + 1);
    }
    fail::<P>(world);
}

/// Notes a hint or a dead end, which only an exercise that is to be done alone holds against one.
pub(super) fn fail<P: Coachable>(world: &mut World) {
    let mut sitting = world.resource_mut::<Sitting<P>>();
    if sitting.exercise().support == Support::Alone && !sitting.attempt.has_failed {
        sitting.attempt.has_failed = true;
        sitting.on_result.clone()(world, false);
    }
}

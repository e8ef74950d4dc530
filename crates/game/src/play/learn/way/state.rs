//! What is known of the answer that is being followed.

use std::sync::Arc;

use bevy::prelude::*;
use puzzle_core::teaching::Plan;
use puzzle_core::{Advice, Coach};

use crate::interface::screen::Page;
use crate::platform::job::Job;
use crate::platform::workarounds::type_path_by_name;
use crate::play::learn::coach::coachable::Coachable;
use crate::play::learn::review::StudyLine;
use crate::play::session::messages::Request;
use crate::play::session::state::{Session, ShownOn};

/// It shares an entity with the [`Session`] that has the answer as its moves to redo.
#[derive(Component, Reflect)]
#[reflect(Component, from_reflect = false, type_path = false)]
#[require(Name::new("Way"), ShownOn(Page::Way))]
pub(crate) struct Way<P: Coachable> {
    #[reflect(ignore)]
    pub(super) coach: Arc<Coach<P>>,
    /// The moves that had been made before it began, which Back leaves alone.
    pub(super) first: usize,
    pub(super) by_method: bool,
    /// The stages, from the position after so many moves.
    #[reflect(ignore)]
    pub(super) plan: Option<(usize, Plan<P::Move>)>,
    /// It answers with the position that it started from.
    #[reflect(ignore)]
    pub(super) search: Option<Job<P>>,
    pub(super) rounds: usize,
}

type_path_by_name!(Way<P: Coachable>);

impl<P: Coachable> Way<P> {
    pub(super) fn new(coach: Arc<Coach<P>>, by_method: bool) -> Self {
        Self {
            coach,
            first: 0,
            by_method: by_method && P::HAS_METHOD,
            plan: None,
            search: None,
            rounds: 0,
        }
    }

    /// The plan, with the index in it of the next move.
    pub(super) fn place(&self, session: &Session<P>) -> Option<(&Plan<P::Move>, usize)> {
        let (from, plan) = self.plan.as_ref()?;
        let index = session.game.moves().len().checked_sub(*from)?;
        plan.moves.get(index..)?.iter().eq(session.undone.iter().rev()).then_some((plan, index))
    }

    /// What the solver knows of the position, where the answer is its line and not the method's.
    pub(super) fn advice(&self, game: &P) -> Option<Advice<P::Move>> {
        self.coach.advice(game).filter(|_| !self.by_method)
    }
}

#[derive(Event, Clone, Copy)]
pub(super) enum Walk {
    Next,
    Back,
    /// By the puzzle's method, or else by the best line.
    ByMethod(bool),
    Study,
}

pub(super) fn walk<P: Coachable>(
    step: On<Walk>,
    followed: Single<(&mut Way<P>, &mut Session<P>)>,
    mut commands: Commands,
) {
    let (mut way, mut session) = followed.into_inner();
    match *step {
        Walk::Next => _ = commands.write_message(Request::<P>::Redo),
        Walk::Back if session.game.moves().len() > way.first => {
            _ = commands.write_message(Request::<P>::Undo)
        }
        Walk::Back => {}
        Walk::ByMethod(by_method) => {
            (way.by_method, way.search, way.rounds) = (by_method, None, 0);
            session.lay_ahead(&[]);
        }
        Walk::Study => {
            commands.trigger(StudyLine(Box::new(session.clone()), way.advice(&session.game)))
        }
    }
}

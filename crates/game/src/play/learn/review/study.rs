//! What is being studied, and where in it the board stands.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use puzzle_core::teaching::Detour;
use puzzle_core::{Advice, Coach, Review};

use super::line::Line;
use super::searches::{Analyse, FindSolution};
use crate::interface::screen::Page;
use crate::platform::frames::Redraw;
use crate::platform::job::Job;
use crate::platform::workarounds::type_path_by_name;
use crate::play::learn::coach::advisor::{Advisor, TABLE_TIME};
use crate::play::learn::coach::coachable::Coachable;
use crate::play::session::state::{Session, ShownOn};

pub(super) const SPEEDS: [f32; 6] = [0.5, 1.0, 2.0, 4.0, 8.0, 16.0];

/// It shares an entity with the [`Session`] of the position that it has on the stage.
#[derive(Component, Reflect)]
#[reflect(Component, from_reflect = false, type_path = false)]
#[require(Name::new("Study"), ShownOn(Page::Review))]
pub(crate) struct Study<P: Coachable> {
    /// The game as the player left it.
    #[reflect(ignore)]
    pub(super) source: Session<P>,
    pub(super) back_to: Page,
    #[reflect(ignore)]
    pub(super) coach: Arc<Coach<P>>,
    #[reflect(ignore)]
    pub(super) own: Line<P>,
    #[reflect(ignore)]
    pub review: Option<Review<P::Move>>,
    #[reflect(ignore)]
    analysis: Option<Job<Option<Review<P::Move>>>>,
    /// Once the search has ended: the line, which is empty if none was found, and what is known.
    #[reflect(ignore)]
    pub(super) solution: Option<(Line<P>, Option<Advice<P::Move>>)>,
    #[reflect(ignore)]
    solving: Option<Job<(Line<P>, Option<Advice<P::Move>>)>>,
    by_method: bool,
    #[reflect(ignore)]
    pub(super) topic: Topic<P>,
    /// The moves of the topic that have been made.
    pub at: usize,
    /// While it plays by itself: when it moves next.
    pub(super) playback: Option<Duration>,
    /// An index into [`SPEEDS`].
    pub(super) speed: usize,
}

type_path_by_name!(Study<P: Coachable>);

pub(super) enum Topic<P: Coachable> {
    Game,
    Solution,
    /// What was better than the player's move at this index.
    Better(usize, Line<P>),
}

impl<P: Coachable> Study<P> {
    pub(super) fn new(source: Session<P>, back_to: Page, advisor: &Advisor<P>) -> Self {
        let start = source.game.restarted();
        let coach = advisor.coach_of(&start).unwrap_or_default();
        let own = Line::new(start, source.game.moves().to_vec());
        Self {
            at: own.len(),
            source,
            back_to,
            coach,
            own,
            review: None,
            analysis: None,
            solution: None,
            solving: None,
            by_method: advisor.by_method,
            topic: Topic::Game,
            playback: None,
            speed: 1,
        }
    }

    pub(super) fn on_solution(self) -> Self {
        Self { topic: Topic::Solution, at: 0, ..self }
    }

    pub(super) fn is_on_game(&self) -> bool {
        matches!(self.topic, Topic::Game)
    }

    /// The topic's moves, unless they are still being searched for.
    pub(crate) fn line(&self) -> Option<&Line<P>> {
        match &self.topic {
            Topic::Game => Some(&self.own),
            Topic::Solution => self.solution.as_ref().map(|(line, _)| line),
            Topic::Better(_, line) => Some(line),
        }
    }

    pub(super) fn position(&self) -> P {
        self.line().unwrap_or(&self.own).after(self.at)
    }

    pub(super) fn detours(&self) -> &[Detour] {
        self.review.as_ref().filter(|_| self.is_on_game()).map_or(&[], |review| &review.detours)
    }

    /// The detour that the next move is part of, and what was best where it began.
    pub(super) fn detour_here(&self) -> Option<(&Detour, &Advice<P::Move>)> {
        let detour = self.detours().iter().find(|detour| detour.moves.contains(&self.at))?;
        Some((detour, self.review.as_ref()?.advice[detour.moves.start].as_ref()?))
    }

    /// The position before the player's move at `index`, from which any move is a new one.
    pub(super) fn before_move(&self, index: usize) -> P {
        let mut game = self.own.after(index);
        game.finish_move();
        game
    }

    /// Starts the search that the topic needs, and takes in those that have ended.
    pub(super) fn think(&mut self, redraw: &Redraw) {
        if let Some(review) = Job::finished(&mut self.analysis) {
            self.review = review;
        }
        if let Some(solution) = Job::finished(&mut self.solving) {
            self.solution = Some(solution);
        }
        match self.topic {
            Topic::Game if self.review.is_none() && self.analysis.is_none() => {
                self.analysis = Some(self.analyse(redraw));
            }
            Topic::Solution if self.solution.is_none() && self.solving.is_none() => {
                self.solving = Some(self.solve(redraw));
            }
            _ => {}
        }
    }

    pub(super) fn positions_done(&self) -> usize {
        self.analysis.as_ref().map_or(0, Job::steps_done)
    }

    fn analyse(&self, redraw: &Redraw) -> Job<Option<Review<P::Move>>> {
        let work = Analyse { coach: self.coach.clone(), game: self.source.game.clone() };
        Job::start(redraw, TABLE_TIME, work, std::convert::identity)
    }

    fn solve(&self, redraw: &Redraw) -> Job<(Line<P>, Option<Advice<P::Move>>)> {
        let start = self.own.start.clone();
        let work = FindSolution {
            coach: self.coach.clone(),
            start: start.clone(),
            by_method: self.by_method,
        };
        Job::start(redraw, Duration::MAX, work, |(moves, advice)| (Line::new(start, moves), advice))
    }
}

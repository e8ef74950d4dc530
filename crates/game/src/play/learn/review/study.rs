//! What is being studied, and where in it the board stands.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use puzzle_core::teaching::Detour;
use puzzle_core::{Advice, Coach, Review};

use super::line::Line;
use super::searches::{Analyse, FindSolution};
use crate::interface::screen::Page;
use crate::interface::settings::Settings;
use crate::platform::frames::Redraw;
use crate::platform::job::Job;
use crate::platform::workarounds::type_path_by_name;
use crate::play::learn::coach::advisor::{Advisor, TABLE_TIME};
use crate::play::learn::coach::coachable::Coachable;
use crate::play::learn::coach::hints::hints_follow_method;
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
    /// Whether `source` is the game that the player has left on the board, and not a past one.
    pub(super) is_of_own_game: bool,
    /// The player has not yet gone anywhere in it, so the analysis may choose where to begin.
    pub(super) is_untouched: bool,
    /// The number of the player's moves after which the solution starts.
    pub(super) solved_from: usize,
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
    pub(super) by_method: bool,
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
    pub(super) fn new(
        source: Session<P>,
        is_of_own_game: bool,
        advisor: &Advisor<P>,
        settings: &Settings,
    ) -> Self {
        let start = source.game.restarted();
        let coach = advisor.coach_of(&start).unwrap_or_default();
        let own = Line::new(start, source.game.moves().to_vec());
        Self {
            at: own.len(),
            source,
            is_of_own_game,
            is_untouched: true,
            solved_from: 0,
            coach,
            own,
            review: None,
            analysis: None,
            solution: None,
            solving: None,
            by_method: hints_follow_method(settings),
            topic: Topic::Game,
            playback: None,
            speed: 1,
        }
    }

    /// On `line`, which goes on from the last of the player's moves. `advice` is what is known there.
    pub(super) fn on_solution(self, line: Line<P>, advice: Option<Advice<P::Move>>) -> Self {
        let solved_from = self.own.len();
        Self { topic: Topic::Solution, at: 0, solved_from, solution: Some((line, advice)), ..self }
    }

    /// Turns to the solution from where the board stands, or from the start of a game that is over.
    pub(super) fn solve_from_here(&mut self) {
        let from = if self.own.after(self.at).is_over() { 0 } else { self.at };
        if std::mem::replace(&mut self.solved_from, from) != from {
            (self.solution, self.solving) = (None, None);
        }
    }

    /// The time between the move at `index` of the topic and the one before, at the usual speed.
    pub(super) fn interval(&self, index: usize) -> Duration {
        const EVEN: Duration = Duration::from_millis(700);
        let times = &self.source.times;
        let as_played =
            index.checked_sub(1).and_then(|before| times.get(index)?.checked_sub(times[before]));
        as_played.filter(|_| self.is_replay()).map_or(EVEN, |it| Duration::from_millis(it.into()))
    }

    /// Whether it plays at the speed at which the player did.
    pub(super) fn is_replay(&self) -> bool {
        P::IS_TIMED && self.is_on_game() && self.source.times.last() > Some(&0)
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
        self.line().map_or_else(|| self.own.after(self.solved_from), |line| line.after(self.at))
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
            self.review = review.map(|it| it.excusing(&self.source.game, &self.source.hinted));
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
        let start = self.before_move(self.solved_from);
        let work = FindSolution {
            coach: self.coach.clone(),
            start: start.clone(),
            by_method: self.by_method,
        };
        Job::start(redraw, Duration::MAX, work, |(moves, advice)| (Line::new(start, moves), advice))
    }
}

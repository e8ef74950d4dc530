//! What is being studied, and where in it the board stands.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use puzzle_core::teaching::Detour;
use puzzle_core::{Advice, Coach, Review};

use super::line::Line;
use crate::interface::screen::Page;
use crate::platform::errand::{Means, Plain};
use crate::platform::frames::Redraw;
use crate::platform::job::Job;
use crate::play::coach::advisor::{Advisor, TABLE_TIME};
use crate::play::coach::coachable::Coachable;
use crate::play::parcels::{Fresh, Moves, Position};
use crate::play::session::Play;

/// The positions of a game share this time, within the limits for each.
const ANALYSIS_TIME: Duration = Duration::from_secs(8);
const TIME_FOR_A_POSITION: [Duration; 2] = [Duration::from_millis(20), Duration::from_millis(250)];
/// So many of the costliest detours are searched again, for this long each.
const RECHECKS: (usize, Duration) = (4, Duration::from_secs(1));
/// The second is for a board that the first finds no solution of.
const SOLVING_TIMES: [Duration; 2] = [Duration::from_secs(3), Duration::from_secs(20)];
pub(super) const SPEEDS: [f32; 6] = [0.5, 1.0, 2.0, 4.0, 8.0, 16.0];

#[derive(Resource)]
pub(crate) struct Study<P: Coachable> {
    /// The game as the player left it.
    pub(super) source: Play<P>,
    pub(super) back_to: Page,
    pub(super) coach: Arc<Coach<P>>,
    pub(super) own: Line<P>,
    pub review: Option<Review<P::Move>>,
    analysis: Option<Job<Option<Review<P::Move>>>>,
    /// Once the search has ended: the line, which is empty if none was found, and what is known.
    pub(super) solution: Option<(Line<P>, Option<Advice<P::Move>>)>,
    solving: Option<Job<(Line<P>, Option<Advice<P::Move>>)>>,
    by_method: bool,
    pub(super) subject: Subject<P>,
    /// The moves of the subject that have been made.
    pub at: usize,
    /// While it plays by itself: when it moves next.
    pub(super) playback: Option<Duration>,
    /// An index into [`SPEEDS`].
    pub(super) speed: usize,
}

pub(super) enum Subject<P: Coachable> {
    Game,
    Solution,
    /// What was better than the player's move at this index.
    Better(usize, Line<P>),
}

impl<P: Coachable> Study<P> {
    pub(super) fn new(source: Play<P>, back_to: Page, advisor: &Advisor<P>) -> Self {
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
            subject: Subject::Game,
            playback: None,
            speed: 1,
        }
    }

    pub(super) fn of_present_game(world: &mut World) -> Self {
        // Whatever is played after this has had the benefit of the solver's moves.
        world.resource_mut::<Play<P>>().help.hints = true;
        Self::new(world.resource::<Play<P>>().clone(), Page::Play, world.resource())
    }

    pub(super) fn on_solution(self) -> Self {
        Self { subject: Subject::Solution, at: 0, ..self }
    }

    pub(super) fn is_on_game(&self) -> bool {
        matches!(self.subject, Subject::Game)
    }

    /// The subject's moves, unless they are still being searched for.
    pub(crate) fn line(&self) -> Option<&Line<P>> {
        match &self.subject {
            Subject::Game => Some(&self.own),
            Subject::Solution => self.solution.as_ref().map(|(line, _)| line),
            Subject::Better(_, line) => Some(line),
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

    /// Starts the search that the subject needs, and takes in those that have ended.
    pub(super) fn think(&mut self, redraw: &Redraw) {
        if let Some(review) = Job::finished(&mut self.analysis) {
            self.review = review;
        }
        if let Some(solution) = Job::finished(&mut self.solving) {
            self.solution = Some(solution);
        }
        match self.subject {
            Subject::Game if self.review.is_none() && self.analysis.is_none() => {
                self.analysis = Some(self.analyse(redraw));
            }
            Subject::Solution if self.solution.is_none() && self.solving.is_none() => {
                self.solving = Some(self.solve(redraw));
            }
            _ => {}
        }
    }

    pub(super) fn positions_done(&self) -> usize {
        self.analysis.as_ref().map_or(0, Job::steps_done)
    }

    fn analyse(&self, redraw: &Redraw) -> Job<Option<Review<P::Move>>> {
        let input = (self.coach.clone(), Position(self.source.game.clone()));
        Job::errand::<P, _, _>(redraw, TABLE_TIME, input, review, std::convert::identity)
    }

    fn solve(&self, redraw: &Redraw) -> Job<(Line<P>, Option<Advice<P::Move>>)> {
        let start = self.own.start.clone();
        let input = (self.coach.clone(), (Fresh(start.clone()), Plain(self.by_method)));
        Job::errand::<P, _, _>(
            redraw,
            SOLVING_TIMES[0],
            input,
            solution,
            |(Moves(moves), advice)| (Line::new(start, moves), advice),
        )
    }
}

fn review<P: Coachable>(
    (coach, Position(game)): (Arc<Coach<P>>, Position<P>),
    Means { budget, step }: Means,
) -> Option<Review<P::Move>> {
    let ([least, most], (rechecks, time_to_recheck)) = (TIME_FOR_A_POSITION, RECHECKS);
    let time_each = (ANALYSIS_TIME / (game.moves().len() as u32 + 1)).clamp(least, most);
    coach.prepare(&game, &budget);
    let review = coach.review(&game, &budget.clone().with_time(time_each), step)?;
    coach.recheck(&game, &review, rechecks, &budget.with_time(time_to_recheck))
}

fn solution<P: Coachable>(
    (coach, (Fresh(start), Plain(by_method))): (Arc<Coach<P>>, (Fresh<P>, Plain<bool>)),
    Means { budget, .. }: Means,
) -> (Moves<P>, Option<Advice<P::Move>>) {
    if let Some(moves) = by_method.then(|| start.method()).flatten() {
        return (Moves(moves), None);
    }
    let advice = SOLVING_TIMES.into_iter().find_map(|time| {
        coach.search(&start, &budget.clone().with_time(time));
        coach.advice(&start)
    });
    (Moves(advice.as_ref().map(|advice| advice.line.clone()).unwrap_or_default()), advice)
}

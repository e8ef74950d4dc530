//! The searches behind a study. A worker begins each with a coach that knows nothing.

use std::sync::Arc;
use std::time::Duration;

use puzzle_core::{Advice, Budget, Coach, Review};
use serde::{Deserialize, Serialize};

use crate::platform::work::Work;
use crate::play::learn::coach::coachable::Coachable;

/// The positions of a game share this time, within the limits for each.
const ANALYSIS_TIME: Duration = Duration::from_secs(8);
const TIME_FOR_A_POSITION: [Duration; 2] = [Duration::from_millis(20), Duration::from_millis(250)];
/// So many of the costliest detours are searched again, for this long each.
const RECHECKS: (usize, Duration) = (4, Duration::from_secs(1));
/// The second is for a board that the first finds no solution of.
const SOLVING_TIMES: [Duration; 2] = [Duration::from_secs(3), Duration::from_secs(20)];

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct Analyse<P: Coachable> {
    #[serde(skip)]
    pub coach: Arc<Coach<P>>,
    pub game: P,
}

impl<P: Coachable> Work for Analyse<P> {
    type Output = Option<Review<P::Move>>;

    fn run(self, budget: Budget, step: &dyn Fn()) -> Self::Output {
        let (Self { coach, game }, [least, most]) = (self, TIME_FOR_A_POSITION);
        let time_each = (ANALYSIS_TIME / (game.moves().len() as u32 + 1)).clamp(least, most);
        coach.prepare(&game, &budget);
        let review = coach.review(&game, &budget.clone().with_time(time_each), step)?;
        coach.recheck(&game, &review, RECHECKS.0, &budget.with_time(RECHECKS.1))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct FindSolution<P: Coachable> {
    #[serde(skip)]
    pub coach: Arc<Coach<P>>,
    pub start: P,
    pub by_method: bool,
}

impl<P: Coachable> Work for FindSolution<P> {
    type Output = (Vec<P::Move>, Option<Advice<P::Move>>);

    fn run(self, budget: Budget, _: &dyn Fn()) -> Self::Output {
        let Self { coach, start, by_method } = self;
        if let Some(moves) = by_method.then(|| start.method()).flatten() {
            return (moves, None);
        }
        // What the panel or a hint has given for this position is the line here too.
        let advice = coach.advice(&start).or_else(|| {
            SOLVING_TIMES.into_iter().find_map(|time| {
                coach.search(&start, &budget.clone().with_time(time));
                coach.advice(&start)
            })
        });
        (advice.as_ref().map(|advice| advice.line.clone()).unwrap_or_default(), advice)
    }
}

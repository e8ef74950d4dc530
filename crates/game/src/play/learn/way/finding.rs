//! Finding the answer, again after a move of the player's own, and shortening it as they follow.

use std::time::Duration;

use bevy::prelude::*;
use puzzle_core::after;
use puzzle_core::teaching::Plan;

use super::state::Way;
use crate::interface::locale::Locale;
use crate::interface::notice::Notice;
use crate::interface::numerals::grouped;
use crate::platform::frames::Redraw;
use crate::platform::job::Job;
use crate::play::learn::coach::advisor::Search;
use crate::play::learn::coach::coachable::Coachable;
use crate::play::session::state::Session;
use crate::tr;

/// The searches of one position. An answer that is not proven is shown after the second.
const ROUNDS: [Duration; 5] = [
    Duration::from_millis(150),
    Duration::from_millis(850),
    Duration::from_secs(3),
    Duration::from_secs(8),
    Duration::from_secs(20),
];
const ROUNDS_FOR_AN_ANSWER: usize = 2;

pub(super) fn find<P: Coachable>(
    followed: Single<(&mut Way<P>, &mut Session<P>)>,
    (redraw, locale): (Res<Redraw>, Res<Locale>),
    mut notices: MessageWriter<Notice>,
) {
    let (mut way, mut session) = followed.into_inner();
    let searched = Job::finished(&mut way.search);
    way.rounds += usize::from(searched.is_some());
    if session.game.is_over() {
        return way.search = None;
    }
    if way.place(&session).is_none() && (way.plan.take().is_some() || !session.undone.is_empty()) {
        // The player has left the plan, gone back beyond it, or taken up a saved one.
        (way.search, way.rounds) = (None, 0);
        way.plan = (!session.undone.is_empty())
            .then(|| (session.game.moves().len(), Plan::new(&session.game, session.ahead())));
    }
    if session.undone.is_empty() {
        let advice = way.coach.advice(&session.game);
        let has_waited = way.rounds == 0 || way.rounds >= ROUNDS_FOR_AN_ANSWER;
        let method = way.by_method.then(|| session.game.method()).flatten();
        way.by_method &= method.is_some();
        match method.or(advice.filter(|it| it.proven || has_waited).map(|it| it.line)) {
            Some(line) if !line.is_empty() => lay(&mut way, &mut session, line),
            Some(_) => return,
            None => return search(&mut way, session.game.clone(), &redraw),
        }
    }
    let Some((plan, index)) = way.place(&session).filter(|_| !way.by_method) else { return };

    // The stage that is under way is finished as it was begun, so a better line is sought from its end.
    let kept = if index == 0 { 0 } else { plan.stages[plan.stage_at(index)].moves.end - index };
    let ahead = session.ahead();
    let Some(from) = after(&session.game, &ahead[..kept]) else { return };
    let best = way.coach.advice(&from);
    let just_found = best.as_ref().filter(|_| searched.is_some_and(|start| start == from));
    let gain = just_found
        .and_then(|best| Some(P::shortfall(best.result?, after(&from, &ahead[kept..])?.tally())));
    match (best, gain) {
        (Some(best), Some(gain @ 1..)) => {
            lay(&mut way, &mut session, [&ahead[..kept], &best.line].concat());
            let gain = tr!(locale, format!("{}-cost", P::ID), cost = gain, shown = grouped(gain));
            notices.write(Notice::news(tr!(
                locale,
                if kept == 0 { "way-better" } else { "way-better-later" },
                gain
            )));
        }
        (Some(best), _) if best.proven || !redraw.is_in_front() => {}
        _ => search(&mut way, from, &redraw),
    }
}

fn lay<P: Coachable>(way: &mut Way<P>, session: &mut Session<P>, line: Vec<P::Move>) {
    let plan = Plan::new(&session.game, line).in_strides::<P>();
    session.lay_ahead(&plan.moves);
    way.plan = Some((session.game.moves().len(), plan));
}

/// Starts the next round, unless one is running or all have been run.
fn search<P: Coachable>(way: &mut Way<P>, game: P, redraw: &Redraw) {
    if let Some(&time) = ROUNDS.get(way.rounds).filter(|_| way.search.is_none()) {
        let coach = way.coach.clone();
        way.search = Some(Job::start(redraw, time, Search(game.clone()), move |findings| {
            coach.learn(&game, findings);
            game
        }));
    }
}

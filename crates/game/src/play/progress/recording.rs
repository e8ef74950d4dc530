//! Writes what happens in the player's own game into the journal.

use std::sync::Arc;

use bevy::prelude::*;

use super::entry::{Entry, Fact, Finish, Solve, SolveTime};
use super::feats::OwnFeats;
use super::journal::Journal;
use super::saved::moves_of;
use super::series::Series;
use super::summary::Summary;
use crate::interface::screen::Screen;
use crate::platform::clock::{timestamp, today};
use crate::platform::frames::Redraw;
use crate::platform::schedule::{Respond, Step};
use crate::play::board::playable::Playable;
use crate::play::session::messages::{Finished, GameChanged, Helped};
use crate::play::session::moves::apply_requests;
use crate::play::session::origin::Origin;
use crate::play::session::shown::{OwnGame, Play};
use crate::play::session::state::Session;

/// Help that comes sooner than this after the last, in milliseconds, needs no entry of its own.
const SAME_HELP: u64 = 60_000;

pub(super) fn plugin<P: Playable>(app: &mut App) {
    app.add_observer(note_help::<P>).add_systems(
        Respond,
        (
            mark_help::<P>.before(apply_requests::<P>),
            (number_attempt::<P>, record_finish::<P>).chain().after(apply_requests::<P>),
        )
            .in_set(Step::Apply)
            .in_set(Recording),
    );
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Recording;

fn note_help<P: Playable>(
    helped: On<Helped<P>>,
    mut journal: ResMut<Journal>,
    mut redraw: ResMut<Redraw>,
) {
    let board = helped.0;
    if journal.of(P::ID).last_help(board).is_none_or(|at| at.abs_diff(timestamp()) > SAME_HELP) {
        journal.record(P::ID, Fact::Help { board });
        redraw.draw_again();
    }
}

/// Help belongs to the board. It sticks to a game that has moves, and never reaches one that has ended.
fn mark_help<P: Playable>(
    mut session: OwnGame<P>,
    mut journal: ResMut<Journal>,
    screen: Res<State<Screen>>,
) {
    if screen.puzzle() != Some(P::ID) || !session.is_unfinished() {
        return;
    }
    let is_helped = journal.of(P::ID).is_helped(session.board, timestamp());
    let hints = is_helped || session.help.hints && !session.is_untouched();
    if hints != session.help.hints {
        // Or a hint would be the way out of a slow solve.
        solve_of(&session, journal.of(P::ID))
            .into_iter()
            .for_each(|given_up| journal.record(P::ID, given_up));
        session.help.hints = hints;
    }
}

/// The number that `session` has, or will get with its next move. One that was given up, or that
/// another has followed, goes on as a later attempt.
pub(crate) fn attempt_of<P: Playable>(session: &Session<P>, summary: &Summary) -> u32 {
    let has_result =
        matches!(session.origin, Origin::Daily(day) if summary.days.best(day).is_some());
    let latest = summary.attempts_at(session.board).max(has_result.into());
    let is_given_up = || {
        summary.series.get(&session.heading.category).is_some_and(|it| it.has_board(session.board))
    };
    let stands = |&number: &u32| number >= latest && (number > 1 || !is_given_up());
    session.attempt.filter(stands).unwrap_or(latest.saturating_add(1))
}

fn number_attempt<P: Playable>(
    mut changes: MessageReader<GameChanged<P>>,
    mut session: OwnGame<P>,
    play: If<Res<Play<P>>>,
    mut journal: ResMut<Journal>,
) {
    let has_moved = changes.read().filter(|it| matches!(it, GameChanged::Played(_))).count() > 0;
    if !has_moved || !play.is_recorded {
        return;
    }
    let number = attempt_of(&session, journal.of(P::ID));
    if session.attempt.replace(number) != Some(number) {
        journal.record(P::ID, Fact::Attempt { board: session.board, number });
    }
}

fn record_finish<P: Playable>(
    mut endings: MessageReader<Finished<P>>,
    session: OwnGame<P>,
    feats: Option<Res<OwnFeats<P>>>,
    mut journal: ResMut<Journal>,
) {
    if endings.read().count() == 0 {
        return;
    }
    let is_skilled = session.is_unaided() && !session.origin.is_outside();
    let feats =
        feats.filter(|_| is_skilled).map(|feats| feats.measure_all(&session.game, session.mode()));
    let finish =
        Finish { day: Some(today()), feats: feats.unwrap_or_default(), ..finish_of(&session) };
    let (moves, past) = (moves_of(&session), &journal.of(P::ID).past);
    let is_same = |entry: &Arc<Entry>| past.moves(entry.id).is_some_and(|it| it.code == moves.code);
    // Undo and redo at the end make no new game.
    if past.of_game(session.id).any(is_same) {
        return;
    }
    let solve = solve_of(&session, journal.of(P::ID)).map(|solve| journal.entry(P::ID, solve));
    let finish = journal.entry(P::ID, Fact::Finish(Box::new(finish)));
    let replay = journal.entry(P::ID, Fact::Replay { of: finish.id, moves });
    journal.add([finish, replay].into_iter().chain(solve));
}

pub(crate) fn finish_of<P: Playable>(session: &Session<P>) -> Finish {
    Finish {
        game: session.id,
        board: session.board,
        source: session.source(),
        result: session.game.result(session.mode()),
        moves: session.game.moves().len() as u32,
        milliseconds: session.clock.as_millis() as u64,
        help: session.help,
        is_won: session.is_success(),
        has_failed: session.game.has_failed(),
        attempt: session.attempt.filter(|_| session.ranks_first_attempt()),
        day: None,
        feats: default(),
    }
}

/// What `session` adds to its series if it ends here, or is given up.
pub(crate) fn solve_of<P: Playable>(session: &Session<P>, summary: &Summary) -> Option<Fact> {
    let (category, board) = (session.heading.category.clone(), session.board);
    let (none, series) = (Series::default(), summary.series.get(&category));
    let series = series.unwrap_or(&none);
    let is_first = session.attempt == Some(1) && !series.has_board(board);
    let counts = P::IS_TIMED && session.mode().is_some() && is_first && session.is_unaided();
    let time = if session.game.is_over() { session.clock.into() } else { SolveTime::NotFinished };
    counts
        .then(|| Fact::Solve(Solve { category, board, time, averages: series.averages_with(time) }))
}

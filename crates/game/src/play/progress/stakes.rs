//! How a game counts, and what an action would cost it.

use puzzle_core::{Phrase, phrase};

use super::days::Medal;
use super::entry::Finish;
use super::journal::Progress;
use super::recording::attempt_of;
use crate::interface::ui::Warning;
use crate::platform::clock::timestamp;
use crate::play::board::playable::Playable;
use crate::play::session::origin::Origin;
use crate::play::session::state::{Help, Session};

/// How a game will count, if it goes on as it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Counting {
    Fully,
    /// As the first attempt at a timed board or a day's board.
    Ranked,
    /// As this later attempt at one.
    Practice(u32),
    WithHelp,
    /// The solver, or whoever shared it, has made moves.
    Not,
}

impl Counting {
    /// `attempt` is given where only the first is ranked.
    pub fn of(help: Help, attempt: Option<u32>) -> Self {
        match attempt {
            _ if help.others_moves => Self::Not,
            _ if help.hints => Self::WithHelp,
            Some(1) => Self::Ranked,
            Some(later) => Self::Practice(later),
            None => Self::Fully,
        }
    }

    /// In a word or two, unless there is nothing to say.
    pub fn name(self) -> Option<Phrase> {
        Some(match self {
            Self::Fully => return None,
            Self::Ranked => phrase!("counts-ranked"),
            Self::Practice(attempt) => phrase!("counts-practice", attempt),
            Self::WithHelp => phrase!("counts-with-help"),
            Self::Not => phrase!("counts-not"),
        })
    }

    /// For a result that counts for less than it might.
    pub fn reason(self) -> Option<Phrase> {
        Some(match self {
            Self::Fully | Self::Ranked => return None,
            Self::Practice(attempt) => phrase!("why-practice", attempt),
            Self::WithHelp => phrase!("why-with-help"),
            Self::Not => phrase!("why-not-counted"),
        })
    }
}

impl<P: Playable> Progress<'_, P> {
    /// The entry of the way that `session` has ended, which later help does not change.
    pub(crate) fn finish_of(&self, session: &Session<P>) -> Option<&Finish> {
        let (past, result) = (&self.summary().past, session.game.result(session.mode()));
        let is_this = |it: &&Finish| {
            session.game.is_over() && (it.board, it.result) == (session.board, result)
        };
        past.of_game(session.id).filter_map(|entry| entry.finish()).find(is_this)
    }

    pub(crate) fn counting(&self, session: &Session<P>) -> Counting {
        let attempt = || session.ranks_first_attempt().then(|| attempt_of(session, self.summary()));
        match self.finish_of(session) {
            Some(finish) => Counting::of(finish.help, finish.attempt),
            None => Counting::of(session.help, attempt()),
        }
    }

    /// Nothing, where help would cost little: another dealt board is a key away.
    pub(crate) fn warning_of_help(&self, session: &Session<P>) -> Option<Warning> {
        let has_ended = !session.is_unfinished();
        let key = match &session.origin {
            _ if !session.is_unaided() || self.summary().is_helped(session.board, timestamp()) => {
                return None;
            }
            &Origin::Daily(day) => {
                let has_crown =
                    self.summary().days.best(day).is_some_and(|(medal, _)| medal == Medal::Crown);
                (!has_crown).then_some(if has_ended {
                    "warning-help-after-day"
                } else {
                    "warning-help-day"
                })?
            }
            _ if has_ended || session.is_untouched() => return None,
            _ if session.is_run() => "warning-help-run",
            _ => (self.counting(session) == Counting::Ranked).then_some("warning-help-timed")?,
        };
        Some(Warning { text: phrase!(key), go_ahead: "take-help" })
    }

    /// On any other board, its button says that the game will not count.
    pub(crate) fn warning_of_solver(&self, session: &Session<P>) -> Option<Warning> {
        let is_at_stake = session.is_run() && !session.is_untouched() && !session.help.others_moves;
        let warning = is_at_stake
            .then(|| Warning { text: phrase!("warning-solver-run"), go_ahead: "take-help" });
        warning.or_else(|| self.warning_of_help(session))
    }

    /// Before a restart, or another board in this one's place.
    pub(crate) fn warning_of_giving_up(
        &self,
        session: &Session<P>,
        is_restart: bool,
    ) -> Option<Warning> {
        let is_at_stake = !session.is_untouched()
            && !session.game.is_over()
            && self.counting(session) == Counting::Ranked;
        let key = match session.origin {
            _ if !is_at_stake => return None,
            Origin::Daily(_) => is_restart.then_some("warning-restart-day")?,
            _ => "warning-give-up-timed",
        };
        Some(Warning { text: phrase!(key), go_ahead: "give-up" })
    }
}

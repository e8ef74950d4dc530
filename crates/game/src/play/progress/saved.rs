//! A session as the journal holds it, and back.

use std::time::Duration;

use puzzle_core::phrase;

use super::entry::{Moves, SavedGame};
use crate::play::board::catalogue::Catalogue;
use crate::play::board::playable::{Dealt, NoBoard, Playable};
use crate::play::session::origin::Source;
use crate::play::session::state::Session;
use crate::play::session::version::Version;

/// With the undone ones too.
pub(crate) fn moves_of<P: Playable>(session: &Session<P>) -> Moves {
    let mut whole = session.game.clone();
    session.undone.iter().rev().for_each(|action| _ = whole.play(action));
    Moves {
        code: whole.save(),
        times: session.times.clone(),
        hinted: session.hinted.clone(),
        star_marks: session.star_marks,
    }
}

impl Moves {
    /// Replays them under the rules.
    pub fn replay<P: Playable>(
        &self,
        source: &Source,
        catalogue: &Catalogue<P>,
    ) -> Result<Session<P>, NoBoard> {
        let dealt = Dealt { game: P::load(&self.code)?, star_marks: self.star_marks };
        let mut session = Session::new(dealt, source.origin::<P>()?, source.heading(catalogue));
        (session.times, session.label) = (self.times.clone(), source.label.clone());
        session.hinted.clone_from(&self.hinted);
        Ok(session)
    }
}

impl SavedGame {
    pub fn of<P: Playable>(session: &Session<P>) -> Self {
        Self {
            source: session.source(),
            moves: moves_of(session),
            made: session.game.moves().len(),
            undone: session.undone.len(),
            milliseconds: session.clock.as_millis() as u64,
            help: session.help,
            attempt: session.attempt,
            is_untouched: session.is_untouched(),
            is_set_aside: false,
        }
    }

    pub fn resume<P: Playable>(
        &self,
        (id, version): (u64, &Version),
        catalogue: &Catalogue<P>,
    ) -> Result<Session<P>, NoBoard> {
        let mut session = self.moves.replay(&self.source, catalogue)?;
        let made = session.game.moves().len().checked_sub(self.undone);
        session.seek(made.ok_or(NoBoard(phrase!("too-many-undone")))?);
        (session.id, session.help, session.attempt) = (id, self.help, self.attempt);
        session.clock = Duration::from_millis(self.milliseconds);
        Ok(session.at_version(version.clone()))
    }
}

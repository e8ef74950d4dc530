//! Practice of one stage of a timed board, on the positions of the player's own latest games.

use std::time::Duration;

use bevy::prelude::*;
use puzzle_core::teaching::{Exercise, Support, Task};
use puzzle_core::{Budget, phrase};

use super::exercises::Exercises;
use crate::interface::numerals::hundredths;
use crate::play::board::catalogue::Catalogue;
use crate::play::learn::coach::coachable::Coachable;
use crate::play::menus::career::overview::PractiseSplit;
use crate::play::progress::journal::Progress;
use crate::play::session::state::Session;

pub(super) fn practise_split<P: Coachable>(
    request: On<PractiseSplit<P>>,
    progress: Progress<P>,
    catalogue: Res<Catalogue<P>>,
    mut commands: Commands,
) {
    let PractiseSplit(category, index, _) = &*request;
    let exercise = |(_, mut session): (u64, Session<P>)| {
        let splits = session.split_times();
        let (split, time) = splits.get(*index)?;
        session.seek(split.end);
        let end = session.game.clone();
        session.seek(index.checked_sub(1).map_or(0, |before| splits[before].0.end));
        let line = session
            .game
            .way_to(&end, &Budget::new(Duration::from_millis(5)))
            .filter(|_| !session.game.has_reached(&end))?;
        let prompt = phrase!("split-prompt", name = &split.name, time = hundredths(*time));
        Some(
            Exercise::new(session.game, Task::Reach(end), line, prompt)
                .with_support(Support::Alone),
        )
    };
    let exercises = progress.timed_games(category, &catalogue).filter_map(exercise).collect();
    if let Some(mut run) = Exercises::new(phrase!("practice"), exercises, 0) {
        run.is_against_clock = true;
        run.begin(&mut commands);
    }
}

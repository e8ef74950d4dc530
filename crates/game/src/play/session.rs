//! One game in progress, with all that is known about it.

use std::time::Duration;

use bevy::prelude::*;
use chrono::NaiveDate;
use puzzle_core::Words;
use serde::{Deserialize, Serialize};

use super::{Playable, Sequel};
use crate::shell::layout::{Geometry, Layout};

/// A puzzle's present game. `game` is the truth, and everything on screen is a view of it.
#[derive(Resource, Clone, Debug, PartialEq)]
pub(crate) struct Play<P: Playable> {
    pub game: P,
    /// The moves that were undone, the next to redo last.
    pub undone: Vec<P::Move>,
    /// Tells it from other games of the same board, so that it makes one record.
    pub id: u64,
    pub origin: Origin<P::Mode>,
    pub heading: Heading,
    pub star_marks: Option<[u32; 3]>,
    pub clock: Duration,
    pub help: Help,
    /// Milliseconds since 1970.
    pub last_played: i64,
}

/// Where a board came from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Origin<M> {
    /// A level that ships with the game, by its id.
    Level(String),
    Daily(NaiveDate),
    Mode(M),
    /// A file, a code or one of the player's own levels.
    Given,
    Editor,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Heading {
    /// The table of records that the game competes in.
    pub category: String,
    pub category_name: Words,
    pub title: Words,
    pub subtitle: Words,
    /// Shown under the board.
    pub note: Words,
}

/// The help that a game has had. None of it is taken back by undoing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Help {
    pub coach: bool,
    pub hints: bool,
    /// The solver, or whoever shared the game, made some of its moves.
    pub others_moves: bool,
}

impl<P: Playable> Play<P> {
    pub fn new(
        game: P,
        origin: Origin<P::Mode>,
        heading: Heading,
        star_marks: Option<[u32; 3]>,
    ) -> Self {
        let help = Help { others_moves: !game.moves().is_empty(), ..default() };
        let (id, clock) = (rand::random(), Duration::ZERO);
        Self {
            game,
            undone: Vec::new(),
            id,
            origin,
            heading,
            star_marks,
            clock,
            help,
            last_played: 0,
        }
    }

    pub fn mode(&self) -> Option<&P::Mode> {
        if let Origin::Mode(mode) = &self.origin { Some(mode) } else { None }
    }

    /// Whether this board is done, and its run goes on to another.
    pub fn goes_onward(&self) -> bool {
        matches!(self.game.sequel(self.mode()), Sequel::Onward(_))
    }

    pub fn is_unfinished(&self) -> bool {
        !self.game.is_over() || self.goes_onward()
    }

    /// Whether earlier boards of a run count towards its result.
    pub fn is_mid_run(&self) -> bool {
        self.game.result(self.mode()) != self.game.tally()
    }

    /// The stars that it has earned if it ends here, where it has marks to earn them by.
    pub fn stars(&self) -> Option<usize> {
        self.star_marks.map(|marks| stars::<P>(marks, self.game.tally()))
    }

    pub fn geometry(&self, layout: &Layout) -> Geometry {
        layout.fit(self.game.size(), P::BORDER)
    }

    pub fn undo(&mut self) -> Option<P::Outcome> {
        let (action, outcome) = self.game.undo()?;
        self.undone.push(action);
        Some(outcome)
    }

    pub fn redo(&mut self) -> Option<P::Outcome> {
        self.game.play(&self.undone.pop()?).ok()
    }

    /// Undoes or redoes until `moves` have been made, or as near as can be.
    pub fn seek(&mut self, moves: usize) {
        while self.game.moves().len() > moves && self.undo().is_some() {}
        while self.game.moves().len() < moves && self.redo().is_some() {}
    }
}

pub(crate) fn stars<P: Playable>(marks: [u32; 3], tally: u32) -> usize {
    marks.into_iter().filter(|&mark| P::shortfall(mark, tally) == 0).count()
}

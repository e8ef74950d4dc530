//! One game in progress, with all that is known about it.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::playable::{Dealt, Heading, Playable, Sequel, stars_for};
use crate::interface::geometry::Geometry;
use crate::interface::layout::Layout;

/// A puzzle's present game. `game` is the truth, and everything on screen is a view of it.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Play<P: Playable> {
    /// Change it only by sending a [`Request`](crate::prelude::Request).
    pub game: P,
    /// The moves that were undone, the next to redo last.
    pub(crate) undone: Vec<P::Move>,
    /// Tells it from other games of the same board, so that it makes one record.
    pub(crate) id: u64,
    /// The name that it is stored under; empty until it first is.
    pub(crate) file: String,
    pub(crate) origin: Origin<P::Mode>,
    pub(crate) heading: Heading,
    /// The results that earn one, two and three stars.
    pub star_marks: Option<[u32; 3]>,
    /// The time spent on it.
    pub clock: Duration,
    pub(crate) help: Help,
    /// Milliseconds since 1970.
    pub(crate) last_played: i64,
}

/// The game as the player left it, if there was one, while a review or an exercise uses the [`Play`].
#[derive(Resource)]
pub(crate) struct Borrowed<P: Playable>(pub Option<Play<P>>);

/// Where a board came from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Origin<M> {
    /// A level that ships with the game, by its id.
    Level(String),
    Daily(NaiveDate),
    Mode(M),
    /// A file, a code or one of the player's own levels.
    Given,
    /// A level of one of the player's packs, by the name of its file.
    Pack {
        file: String,
        place: usize,
        is_last: bool,
    },
    Editor,
}

impl<M> Origin<M> {
    /// Whether the board's target is somebody else's word.
    pub fn is_outside(&self) -> bool {
        matches!(self, Self::Given | Self::Pack { .. })
    }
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
    pub(crate) fn new(
        Dealt { game, star_marks }: Dealt<P>,
        origin: Origin<P::Mode>,
        heading: Heading,
    ) -> Self {
        let help = Help { others_moves: !game.moves().is_empty(), ..default() };
        let (id, clock) = (rand::random(), Duration::ZERO);
        Self {
            game,
            undone: Vec::new(),
            id,
            file: String::new(),
            origin,
            heading,
            star_marks,
            clock,
            help,
            last_played: 0,
        }
    }

    /// What made this board, unless it is a level or came from outside.
    pub fn mode(&self) -> Option<&P::Mode> {
        if let Origin::Mode(mode) = &self.origin { Some(mode) } else { None }
    }

    /// Whether this board is done, and its run goes on to another.
    pub fn goes_onward(&self) -> bool {
        matches!(self.game.sequel(self.mode()), Sequel::Onward(_))
    }

    /// Whether every move was the player's own, with no hint taken.
    pub fn is_unaided(&self) -> bool {
        !self.help.hints && !self.help.others_moves
    }

    pub(crate) fn is_unfinished(&self) -> bool {
        !self.game.is_over() || self.goes_onward() || self.game.can_be_rescued(self.mode())
    }

    /// Whether earlier boards of a run count towards its result.
    pub(crate) fn is_mid_run(&self) -> bool {
        self.game.result(self.mode()) != self.game.result(None)
    }

    /// The stars that it has earned if it ends here, where it has marks to earn them by.
    pub fn stars(&self) -> Option<usize> {
        let earned = stars_for::<P>(self.star_marks?, self.game.result(None));
        Some(if self.game.has_failed() { 0 } else { earned })
    }

    /// How much would be lost with this game, in moves.
    pub(crate) fn effort(&self) -> usize {
        const EARLIER_BOARDS: usize = 50;
        let moves = self.game.moves().len() + self.undone.len();
        moves + if self.is_mid_run() { EARLIER_BOARDS } else { 0 }
    }

    /// Where its board is in the window.
    pub fn geometry(&self, layout: &Layout) -> Geometry {
        layout.fit(self.game.size(), P::BORDER)
    }

    pub(crate) fn undo(&mut self) -> Option<P::Outcome> {
        let (action, outcome) = self.game.undo()?;
        self.undone.push(action);
        Some(outcome)
    }

    pub(crate) fn redo(&mut self) -> Option<P::Outcome> {
        self.game.play(&self.undone.pop()?).ok()
    }

    /// Undoes or redoes until `moves` have been made, or as near as can be.
    pub(crate) fn seek(&mut self, moves: usize) {
        while self.game.moves().len() > moves && self.undo().is_some() {}
        while self.game.moves().len() < moves && self.redo().is_some() {}
    }
}

/// The player's game, even while a review has borrowed it.
#[derive(SystemParam)]
pub(crate) struct Present<'w, P: Playable> {
    shown: Option<ResMut<'w, Play<P>>>,
    borrowed: Option<ResMut<'w, Borrowed<P>>>,
}

impl<P: Playable> Present<'_, P> {
    pub fn get_mut(&mut self) -> Option<&mut Play<P>> {
        self.borrowed.as_deref_mut().map_or(self.shown.as_deref_mut(), |it| it.0.as_mut())
    }
}

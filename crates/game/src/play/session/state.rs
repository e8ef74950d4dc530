//! One game in progress, with all that is known about it.

use std::time::Duration;

use bevy::prelude::*;
use puzzle_core::phrase;
use serde::{Deserialize, Serialize};

use super::origin::{Label, Origin, Source};
use super::version::Version;
use crate::interface::geometry::Geometry;
use crate::interface::layout::Layout;
use crate::interface::screen::Page;
use crate::interface::settings::Settings;
use crate::platform::workarounds::type_path_by_name;
use crate::play::board::playable::{Dealt, Heading, Playable, Sequel, Split, stars_for};

/// One game: the player's own, or that of a review or an exercise, each on an entity of its own.
///
/// `game` is the truth, and everything on screen is a view of it.
#[derive(Component, Reflect, Clone, Debug, PartialEq)]
#[reflect(Component, opaque, Debug, type_path = false)]
pub struct Session<P: Playable> {
    /// Change it only by sending a [`Request`](crate::prelude::Request).
    pub game: P,
    /// The results that earn one, two and three stars.
    pub star_marks: Option<[u32; 3]>,
    /// The time spent on it.
    pub clock: Duration,
    /// The moves that were undone, the next to redo last.
    pub(crate) undone: Vec<P::Move>,
    /// What the clock showed at each move, the undone ones too, in milliseconds.
    pub(crate) times: Vec<u32>,
    /// The indices of the moves that followed the coach, in which a review finds no fault.
    pub(crate) hinted: Vec<usize>,
    /// Tells it from other games of the same board. The boards of a run share it.
    pub(crate) id: u64,
    pub(crate) version: Version,
    writer: u64,
    /// Its starting board, by [`board_id`].
    pub(crate) board: u64,
    /// Which try at that board this is, from 1. It is known from the first move.
    pub(crate) attempt: Option<u32>,
    pub(crate) origin: Origin<P::Mode>,
    pub(crate) label: Option<Box<Label>>,
    pub(crate) heading: Heading,
    pub(crate) help: Help,
    /// Where the coach [starts off](Self::is_contest), whether the player has turned it on.
    pub(crate) wants_coach: bool,
}

type_path_by_name!(Session<P: Playable>);

/// On the session that is the player's own game. No other is saved, or counts for anything.
#[derive(Component, Reflect)]
#[reflect(Component)]
#[require(Name::new("Game"), ShownOn(Page::Play))]
pub(crate) struct Recorded;

/// The page that has this session on its stage.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(crate) struct ShownOn(pub Page);

/// The help that a game has had. None of it is taken back by undoing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Help {
    /// The coach's live figures, which are recorded apart.
    pub coach: bool,
    /// A hint, a study or the solver, on this board within a day of this game.
    pub hints: bool,
    /// The solver, or whoever shared the game, made some of its moves.
    pub others_moves: bool,
}

impl Help {
    pub fn is_none(self) -> bool {
        !self.hints && !self.others_moves
    }

    #[must_use]
    pub fn and(self, other: Self) -> Self {
        Self {
            coach: self.coach || other.coach,
            hints: self.hints || other.hints,
            others_moves: self.others_moves || other.others_moves,
        }
    }
}

/// The same for a starting board whatever the way to it.
pub(crate) fn board_id<P: Playable>(game: &P) -> u64 {
    fingerprint(game.identity().as_bytes())
}

/// FNV-1a. It is stored, so it must be the same on every machine and in every release.
pub(crate) fn fingerprint(bytes: &[u8]) -> u64 {
    let mix = |hash: u64, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix)
}

impl<P: Playable> Session<P> {
    pub(crate) fn new(
        Dealt { game, star_marks }: Dealt<P>,
        origin: Origin<P::Mode>,
        heading: Heading,
    ) -> Self {
        let writer = rand::random();
        Self {
            star_marks,
            clock: Duration::ZERO,
            undone: Vec::new(),
            times: vec![0; game.moves().len()],
            hinted: Vec::new(),
            id: rand::random(),
            version: Version::default().next(writer),
            writer,
            board: board_id(&game),
            attempt: None,
            origin,
            label: None,
            heading,
            help: Help { others_moves: !game.moves().is_empty(), ..default() },
            wants_coach: false,
            game,
        }
    }

    /// A position to study or to practise on.
    pub(crate) fn of_position(game: P) -> Self {
        Self::new(Dealt::new(game), Origin::Given, Heading::new("", phrase!(P::ID)))
    }

    /// Another game of the same board, from `game`'s position.
    pub(crate) fn again_from(&self, game: P) -> Self {
        let dealt = Dealt { game, star_marks: self.star_marks };
        Self {
            label: self.label.clone(),
            ..Self::new(dealt, self.origin.clone(), self.heading.clone())
        }
    }

    /// As a board of the same run as `run`.
    pub(crate) fn in_run_of(self, run: &Self) -> Self {
        Self { id: run.id, clock: run.clock, help: run.help, wants_coach: run.wants_coach, ..self }
    }

    /// As the next state of `earlier`, which it replaces among the saved games.
    pub(crate) fn following(self, earlier: &Version) -> Self {
        Self { version: self.version.clone().joined(earlier), ..self }
    }

    /// As the very state that was saved with `version`.
    pub(crate) fn at_version(self, version: Version) -> Self {
        Self { version, ..self }
    }

    /// What made this board, unless it is a level or came from outside.
    pub fn mode(&self) -> Option<&P::Mode> {
        if let Origin::Mode(mode) = &self.origin { Some(mode) } else { None }
    }

    /// Whether this board is done, and its run goes on to another.
    pub fn goes_onward(&self) -> bool {
        matches!(self.game.sequel(self.mode()), Sequel::Onward(_))
    }

    /// Whether every move was the player's own, with no help on this board.
    pub fn is_unaided(&self) -> bool {
        self.help.is_none()
    }

    /// The stars that it has earned if it ends here, where it has marks to earn them by.
    pub fn stars(&self) -> Option<usize> {
        let earned = stars_for::<P>(self.star_marks?, self.game.result(None));
        Some(if self.game.has_failed() { 0 } else { earned })
    }

    /// Whether the coach's live figures are to be shown. They start off on a timed board, on a
    /// day's board and in a run, where turning them on is help.
    pub fn shows_coach(&self, settings: &Settings) -> bool {
        if self.is_contest() { self.wants_coach } else { settings.coach }
    }

    /// Where its board is in the window.
    pub fn geometry(&self, layout: &Layout) -> Geometry {
        layout.fit(self.game.size(), P::BORDER)
    }

    pub(crate) fn source(&self) -> Source {
        Source::new(&self.origin, self.heading.category.clone(), self.label.clone())
    }

    /// Whether it is played against the clock.
    pub(crate) fn is_timed(&self) -> bool {
        P::IS_TIMED && matches!(self.origin, Origin::Mode(_) | Origin::Daily(_))
    }

    /// Whether only the first attempt at its board is ranked.
    pub(crate) fn ranks_first_attempt(&self) -> bool {
        self.is_timed() || matches!(self.origin, Origin::Daily(_))
    }

    pub(crate) fn is_run(&self) -> bool {
        self.mode().is_some_and(P::is_run)
    }

    /// Whether the coach starts off, and counts as help.
    pub(crate) fn is_contest(&self) -> bool {
        self.ranks_first_attempt() || self.is_run()
    }

    pub(crate) fn is_unfinished(&self) -> bool {
        !self.game.is_over() || self.goes_onward() || self.game.can_be_rescued(self.mode())
    }

    /// Whether it is a run that has been lost, and so takes no move back.
    pub(crate) fn is_final(&self) -> bool {
        self.is_run() && !self.is_unfinished()
    }

    /// Whether the game has ended in success, with stars or without.
    pub(crate) fn is_success(&self) -> bool {
        self.stars().map_or_else(|| self.game.is_won(self.mode()), |stars| stars > 0)
    }

    /// Whether earlier boards of a run count towards its result.
    pub(crate) fn is_mid_run(&self) -> bool {
        self.game.result(self.mode()) != self.game.result(None)
    }

    /// Whether nothing would be lost with it.
    pub(crate) fn is_untouched(&self) -> bool {
        self.game.moves().is_empty() && self.undone.is_empty() && !self.is_mid_run()
    }

    pub(crate) fn make_move(&mut self, action: &P::Move) -> Option<P::Outcome> {
        let outcome = self.advance(action)?;
        self.undone.clear();
        self.times.truncate(self.game.moves().len());
        self.hinted.retain(|&index| index + 1 < self.game.moves().len());
        Some(outcome)
    }

    pub(crate) fn undo(&mut self) -> Option<P::Outcome> {
        let had_ended = !self.is_unfinished();
        let (action, outcome) = self.game.undo()?;
        // Its result stands, so what follows is another attempt.
        if had_ended {
            self.attempt = None;
        }
        self.undone.push(action);
        self.note_change();
        Some(outcome)
    }

    pub(crate) fn redo(&mut self) -> Option<P::Outcome> {
        let action = self.undone.pop()?;
        self.advance(&action)
    }

    /// Makes `line` the moves that there are to redo.
    pub(crate) fn lay_ahead(&mut self, line: &[P::Move]) {
        self.undone = line.iter().rev().cloned().collect();
        self.note_change();
    }

    /// The moves that there are to redo, in their order.
    pub(crate) fn ahead(&self) -> Vec<P::Move> {
        self.undone.iter().rev().cloned().collect()
    }

    /// The hundredths of a second that each of its [splits](Playable::splits) took.
    pub(crate) fn split_times(&self) -> Vec<(Split, u32)> {
        let mut before = 0;
        let timed = |split: Split| {
            let end =
                split.end.checked_sub(1).map_or(Some(0), |last| self.times.get(last).copied())?
                    / 10;
            Some((split, end.saturating_sub(std::mem::replace(&mut before, end))))
        };
        self.game.splits().into_iter().map(timed).collect::<Option<_>>().unwrap_or_default()
    }

    /// Undoes or redoes until `moves` have been made, or as near as can be.
    pub(crate) fn seek(&mut self, moves: usize) {
        while self.game.moves().len() > moves && self.undo().is_some() {}
        while self.game.moves().len() < moves && self.redo().is_some() {}
    }

    fn advance(&mut self, action: &P::Move) -> Option<P::Outcome> {
        let outcome = self.game.play(action).ok()?;
        // A move may have become one with the last, and then takes its place.
        let made = self.game.moves().len().max(1);
        self.times.resize(self.times.len().max(made), 0);
        self.times[made - 1] = self.clock.as_millis().try_into().unwrap_or(u32::MAX);
        self.note_change();
        Some(outcome)
    }

    fn note_change(&mut self) {
        self.version = std::mem::take(&mut self.version).next(self.writer);
    }
}

//! A game as it is stored.

use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::interface::locale::in_both_languages;
use crate::platform::store::Stored;
use crate::play::playable::{Dealt, Heading, NoBoard, Playable, successor_of};
use crate::play::session::{Help, Origin, Play};
use crate::tr;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Saved<M> {
    /// The board and every move, the undone ones too.
    pub code: String,
    pub undone: usize,
    pub id: u64,
    pub origin: Origin<M>,
    pub heading: Heading,
    pub star_marks: Option<[u32; 3]>,
    pub milliseconds: u64,
    pub help: Help,
    pub last_played: i64,
    /// These two let menus list a game without replaying it.
    #[serde(default)]
    pub moves: usize,
    #[serde(default)]
    pub effort: usize,
    /// Another game of its category has taken its place.
    #[serde(default)]
    pub is_set_aside: bool,
}

impl<M: Serialize + DeserializeOwned + Send + 'static> Stored for Saved<M> {
    const VERSION: u32 = 2;
}

impl<M: Clone> Saved<M> {
    pub fn of<P: Playable<Mode = M>>(play: &Play<P>) -> Self {
        let mut whole = play.clone();
        whole.seek(usize::MAX);
        Self {
            code: whole.game.save(),
            undone: play.undone.len(),
            id: play.id,
            origin: whole.origin,
            heading: whole.heading,
            star_marks: play.star_marks,
            milliseconds: play.clock.as_millis() as u64,
            help: play.help,
            last_played: play.last_played,
            moves: play.game.moves().len(),
            effort: play.effort(),
            is_set_aside: false,
        }
    }

    /// Replays the game under the rules.
    pub fn replay<P: Playable<Mode = M>>(&self, file: &str) -> Result<Play<P>, NoBoard> {
        let dealt = Dealt { game: P::load(&self.code)?, star_marks: self.star_marks };
        let made = dealt.game.moves().len().checked_sub(self.undone);
        let mut play = Play {
            id: self.id,
            file: file.to_owned(),
            clock: Duration::from_millis(self.milliseconds),
            help: self.help,
            last_played: self.last_played,
            ..Play::new(dealt, self.origin.clone(), self.heading.clone())
        };
        play.seek(
            made.ok_or_else(|| {
                NoBoard(in_both_languages(|locale| tr!(locale, "too-many-undone")))
            })?,
        );
        Ok(play)
    }

    /// As a game of the level that has taken the place of its own, if any has.
    pub fn brought_up_to_date<P: Playable<Mode = M>>(mut self) -> Self {
        if let Some(id) = successor_of::<P>(&self.heading.category) {
            (self.origin, self.heading.category) =
                (Origin::Level(id.into()), format!("level/{id}"));
        }
        self
    }

    pub fn has_same_moves(&self, other: &Self) -> bool {
        (&self.code, self.undone) == (&other.code, other.undone)
    }

    /// `newer`, which has the same moves, with the time and the help that either has had.
    pub fn refreshed(&self, newer: &Self) -> Self {
        let help = Help {
            coach: self.help.coach || newer.help.coach,
            hints: self.help.hints || newer.help.hints,
            others_moves: self.help.others_moves || newer.help.others_moves,
        };
        let milliseconds = self.milliseconds.max(newer.milliseconds);
        let last_played = self.last_played.max(newer.last_played);
        Self { help, milliseconds, last_played, ..newer.clone() }
    }
}

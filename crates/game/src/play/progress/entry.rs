//! What the journal holds: things that happened, each with an id of its own. None ever changes.
//!
//! These types are the stored format. A new field needs a default, and a new variant a new version
//! of the database and of exported files.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use puzzle_core::Words;
use puzzle_core::teaching::{Pick, Training};
use serde::{Deserialize, Serialize};

use crate::platform::rows::Row;
use crate::play::session::origin::Source;
use crate::play::session::state::{Help, fingerprint};
use crate::play::session::version::Version;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub id: u64,
    /// Milliseconds since 1970.
    pub at: i64,
    /// Empty for what belongs to no one puzzle.
    pub puzzle: String,
    pub fact: Fact,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Fact {
    /// The first move of an attempt at a board.
    Attempt {
        board: u64,
        number: u32,
    },
    Help {
        board: u64,
    },
    Finish(Box<Finish>),
    /// The moves of the [`Finish`] with this id, apart from it so that they can be deleted.
    Replay {
        of: u64,
        moves: Moves,
    },
    /// The [`Finish`] with this id is no longer listed, and its moves are gone. Its result stands.
    Deletion {
        of: u64,
    },
    /// The first attempt at a timed board has ended, or has been given up.
    Solve(Solve),
    /// The results that earn silver, gold and the crown on a day.
    DayMarks {
        day: NaiveDate,
        marks: [u32; 3],
    },
    LessonStep {
        lesson: String,
        step: usize,
        is_last: bool,
    },
    Training {
        seed: u64,
        pick: Pick,
        is_solved: bool,
    },
    /// One state of something that changes. It replaces those whose versions its own includes.
    State {
        subject: u64,
        version: Version,
        document: Option<Document>,
    },
    /// Part of a summary that an earlier release stored.
    Opening(Box<Opening>),
    /// The files of earlier releases have been read, as they were when they had this fingerprint.
    Migrated(u64),
    /// A level file on its way to or from another copy. It goes once the file has been written.
    Arrival(LevelFile),
}

/// A board that was played to its end. One that is taken back may end again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Finish {
    pub game: u64,
    pub board: u64,
    pub source: Source,
    pub result: u32,
    pub moves: u32,
    pub milliseconds: u64,
    pub help: Help,
    pub is_won: bool,
    pub has_failed: bool,
    /// Which attempt it was, where only the first is ranked.
    pub attempt: Option<u32>,
    /// The player's own date. `None` comes from an earlier release, whose records say the rest.
    pub day: Option<NaiveDate>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub feats: BTreeMap<String, u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Moves {
    /// The board and every move, as [`Playable::save`](crate::prelude::Playable::save) has them.
    pub code: String,
    /// What the clock showed at each, in milliseconds. Earlier releases kept none.
    pub times: Vec<u32>,
    /// The indices of those that followed the coach.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hinted: Vec<usize>,
    pub star_marks: Option<[u32; 3]>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Solve {
    pub category: String,
    pub board: u64,
    pub time: SolveTime,
    /// The average of so many solves that this one completed, as the player saw it. A merge may
    /// put other solves among those, and must not take a best average away.
    pub averages: BTreeMap<usize, u32>,
}

/// How long a timed board took.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum SolveTime {
    /// In hundredths of a second.
    Hundredths(u32),
    /// It was given up, or had help. This is slower than any time.
    NotFinished,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Document {
    /// Its subject is the game's id.
    Game(Box<SavedGame>),
    /// A board of the editor, as [`Stored`](crate::prelude::Stored) text.
    Draft(String),
    /// What a puzzle keeps for itself, likewise.
    Own(String),
    /// A level file that has been deleted or changed. Its subject is the fingerprint of its
    /// contents, which are here while the player can get them back.
    FormerLevel(Option<LevelFile>),
}

/// An unfinished game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedGame {
    pub source: Source,
    /// The undone ones too.
    pub moves: Moves,
    pub made: usize,
    pub undone: usize,
    pub milliseconds: u64,
    pub help: Help,
    pub attempt: Option<u32>,
    pub is_untouched: bool,
    /// Another game of its category has taken its place.
    pub is_set_aside: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LevelFile {
    pub name: String,
    pub contents: Contents,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Contents {
    Text(String),
    /// A level file may be in another encoding.
    Bytes(Vec<u8>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Opening {
    /// By how much the totals exceeded those of the finished games that came with them, in the
    /// order of [`Totals::counts`](super::totals::Totals::counts), and the best of each feat.
    Totals {
        surplus: [i64; 5],
        feats: BTreeMap<String, u32>,
    },
    Record {
        category: String,
        title: Words,
        record: Record,
    },
    DayMarks {
        day: NaiveDate,
        marks: [u32; 3],
    },
    BestTimes {
        category: String,
        best: BTreeMap<usize, u32>,
    },
    Training(Training),
}

/// A line in a table of records.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub game: u64,
    pub result: u32,
    pub seconds: u64,
    /// Earlier releases kept whole seconds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hundredths: Option<u32>,
    pub day: NaiveDate,
    pub help: Help,
    /// As in [`Finish`].
    pub attempt: Option<u32>,
}

impl Entry {
    /// With an id that its contents give, so that reading a file twice adds nothing.
    pub fn derived(at: i64, puzzle: &str, fact: Fact) -> Self {
        let mut entry = Self { id: 0, at, puzzle: puzzle.into(), fact };
        entry.id = fingerprint(ron::to_string(&entry).unwrap_or_default().as_bytes());
        entry
    }

    /// Orders entries by time, and alike in every copy.
    pub fn order(&self) -> (i64, u64) {
        (self.at, self.id)
    }

    pub fn finish(&self) -> Option<&Finish> {
        if let Fact::Finish(finish) = &self.fact { Some(finish) } else { None }
    }
}

impl Row for Entry {
    fn id(&self) -> u64 {
        self.id
    }

    fn is_current(&self) -> bool {
        use Document::{Draft, Game, Own};
        matches!(
            self.fact,
            Fact::Migrated(_) | Fact::State { document: Some(Game(_) | Draft(_) | Own(_)), .. }
        )
    }
}

impl Record {
    /// In hundredths of a second.
    pub fn time(&self) -> u32 {
        self.hundredths.unwrap_or_else(|| {
            self.seconds.saturating_mul(100).saturating_add(99).try_into().unwrap_or(u32::MAX)
        })
    }

    pub fn is_practice(&self) -> bool {
        self.attempt > Some(1)
    }
}

impl Contents {
    pub fn new(bytes: Vec<u8>) -> Self {
        String::from_utf8(bytes).map_or_else(|error| Self::Bytes(error.into_bytes()), Self::Text)
    }

    pub fn bytes(&self) -> &[u8] {
        match self {
            Self::Text(text) => text.as_bytes(),
            Self::Bytes(bytes) => bytes,
        }
    }
}

//! The files that earlier releases stored. These types never change.

use std::collections::{BTreeMap, BTreeSet};

use chrono::{DateTime, FixedOffset, NaiveDate};
use puzzle_core::Words;
use serde::Deserialize;

use crate::play::progress::entry::Contents;
use crate::play::session::origin::Origin;
use crate::play::session::state::Help;

pub(super) type Records = BTreeMap<String, RecordTable>;
/// The solver's result for each day.
pub(super) type SolverResults = BTreeMap<NaiveDate, u32>;
/// By size of board, such as `4x4`.
pub(super) type Times = BTreeMap<String, TimesOfSize>;

#[derive(Deserialize)]
pub(super) struct RecordTable {
    pub title: Words,
    pub records: Vec<RecordLine>,
}

#[derive(Deserialize)]
pub(super) struct RecordLine {
    pub game: u64,
    pub result: u32,
    pub seconds: u64,
    pub date: DateTime<FixedOffset>,
    pub coach: bool,
    pub hints: bool,
}

#[derive(Deserialize)]
pub(super) struct Statistics {
    pub games: u32,
    pub wins: u32,
    pub wins_without_hints: u32,
    pub moves: u32,
    pub bests: BTreeMap<String, u32>,
}

#[derive(Deserialize)]
pub(super) struct LessonsDone {
    pub done: BTreeSet<String>,
}

#[derive(Deserialize)]
pub(super) struct TimesOfSize {
    pub solves: Vec<TimedSeed>,
    /// The single time, and the averages of 5 and 12.
    pub best: [Option<u32>; 3],
}

#[derive(Deserialize)]
pub(super) struct TimedSeed {
    pub seed: u64,
    pub hundredths: u32,
}

/// A file of `games/` or `finished/`.
#[derive(Deserialize)]
pub(super) struct GameFile<M> {
    pub code: String,
    pub undone: usize,
    pub id: u64,
    pub origin: Origin<M>,
    pub heading: StoredHeading,
    pub star_marks: Option<[u32; 3]>,
    pub milliseconds: u64,
    pub help: Help,
    pub last_played: i64,
    #[serde(default)]
    pub is_set_aside: bool,
}

#[derive(Deserialize)]
pub(super) struct StoredHeading {
    pub category: String,
    pub title: Words,
    pub note: Words,
}

/// The first release's `game-<puzzle>.ron`.
#[derive(Deserialize)]
pub(super) struct BothGames<M> {
    pub game: GameFile<M>,
    pub set_aside: Option<GameFile<M>>,
}

/// The first version of an exported file: other files, by their paths.
pub(crate) type Bundle = BTreeMap<String, Contents>;

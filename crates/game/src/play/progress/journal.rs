//! The journal: the entries in memory, and the store that keeps them.

use std::collections::HashSet;
use std::io;
use std::marker::PhantomData;
use std::path::Path;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use web_time::Instant;

use super::entries::Entries;
use super::entry::{Entry, Fact, SavedGame};
use super::series::Series;
use super::summary::Summary;
use crate::platform::clock::timestamp;
use crate::platform::format::Problem;
use crate::platform::frames::Waker;
use crate::platform::rows::{Batch, Recovery, Report};
use crate::platform::store::{News, Store};
use crate::play::board::playable::Playable;
use crate::play::board::registry::{PuzzleEntry, Puzzles};

/// How long one frame may spend on rows, of which there are many at the start and after a merge.
const TIME_FOR_ROWS: Duration = Duration::from_millis(12);

/// Everything that the player has done. Change detection tells when there is a new entry.
#[derive(Resource, Deref)]
pub(crate) struct Journal {
    #[deref]
    entries: Entries,
    store: Store<Entry>,
    /// The time of the last entry that this copy made.
    last_time: i64,
    /// The first rows have been read, and so every unfinished game.
    pub is_open: bool,
    /// All that was there has been read.
    pub is_complete: bool,
    merge: Option<Merge>,
}

enum Merge {
    Writing,
    /// It is stored, and its entries are coming back as rows.
    Reading,
    Ended(io::Result<()>),
}

/// What came of a [`Journal::poll`].
#[derive(Default)]
pub(crate) struct Polled {
    pub has_changed: bool,
    pub has_more: bool,
    /// The last write succeeded.
    pub is_writable: bool,
    pub problems: Vec<Problem>,
    pub recoveries: Vec<Recovery>,
}

impl Journal {
    pub fn open(folder: &Path, entries: Entries, waker: Waker) -> Self {
        let store = Store::open(folder, waker);
        Self { entries, store, last_time: 0, is_open: false, is_complete: false, merge: None }
    }

    /// A new entry, which is not in the journal until it is [added](Self::add).
    pub fn entry(&mut self, puzzle: &str, fact: Fact) -> Entry {
        // A state must come after those that it replaces, even if another machine's clock is ahead.
        let replaced = match fact {
            Fact::State { subject, .. } => {
                self.of(puzzle).documents.of(subject).map(|it| it.at).max()
            }
            _ => None,
        };
        self.last_time = timestamp().max(self.last_time + 1);
        let at = self.last_time.max(replaced.map_or(0, |at| at.saturating_add(1)));
        Entry { id: rand::random(), at, puzzle: puzzle.into(), fact }
    }

    pub fn record(&mut self, puzzle: &str, fact: Fact) {
        let entry = self.entry(puzzle, fact);
        self.add([entry]);
    }

    /// They count at once, and are stored together as soon as they can be.
    pub fn add(&mut self, entries: impl IntoIterator<Item = Entry>) {
        let add = Vec::from_iter(entries.into_iter().filter(|it| !self.knows(it.id)).map(Arc::new));
        let remove = add.iter().flat_map(|entry| self.entries.add(entry)).collect();
        self.store.write(Batch { add, remove });
    }

    /// Records a deletion. What it deletes goes first and by itself, since a full store takes nothing new.
    pub fn delete(&mut self, puzzle: &str, fact: Fact) {
        let entry = Arc::new(self.entry(puzzle, fact));
        self.store.write(Batch { add: Vec::new(), remove: self.entries.add(&entry) });
        self.store.write(Batch { add: vec![entry], remove: Vec::new() });
    }

    /// Drops an entry that concerns this copy alone.
    pub fn forget(&mut self, id: u64) {
        self.entries.drop_entry(id);
        self.store.write(Batch { add: Vec::new(), remove: vec![id] });
    }

    /// They count only once all are stored. [`merged`](Self::merged) tells when.
    pub fn merge(&mut self, entries: Vec<Entry>) {
        let mut new = HashSet::new();
        let add = entries.into_iter().filter(|it| !self.knows(it.id) && new.insert(it.id));
        let batch = Batch { add: add.map(Arc::new).collect(), remove: Vec::new() };
        self.store.write_once(batch);
        self.merge = Some(Merge::Writing);
    }

    pub fn merged(&mut self) -> Option<io::Result<()>> {
        match self.merge.take_if(|merge| matches!(merge, Merge::Ended(_)))? {
            Merge::Ended(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// The unfinished game that was played most recently.
    pub fn last_played<'a>(
        &'a self,
        puzzles: &'a Puzzles,
    ) -> Option<(&'a PuzzleEntry, &'a SavedGame)> {
        let games =
            puzzles.iter().filter_map(|puzzle| Some((puzzle, self.of(puzzle.id).latest_game()?)));
        games.max_by_key(|(_, (game, _))| game.at).map(|(puzzle, (_, saved))| (puzzle, saved))
    }

    /// Asks for what other copies of the game have added.
    pub fn refresh(&self) {
        self.store.refresh();
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn is_settled(&self) -> bool {
        self.is_complete && self.store.is_settled()
    }

    pub fn poll(&mut self) -> Polled {
        let (began, mut polled) = (Instant::now(), Polled::default());
        while let Some(news) = self.store.poll() {
            match news {
                News::WrittenOnce(Ok(())) => self.merge = Some(Merge::Reading),
                News::WrittenOnce(failure) => self.merge = Some(Merge::Ended(failure)),
                News::Report(report) => self.take(report, &mut polled),
            }
            if began.elapsed() > TIME_FOR_ROWS {
                polled.has_more = true;
                break;
            }
        }
        polled
    }

    fn take(&mut self, report: Report<Entry>, polled: &mut Polled) {
        match report {
            Report::Rows(mut rows) => {
                rows.retain(|row| !self.knows(row.id));
                polled.has_changed |=
                    !rows.is_empty() || !std::mem::replace(&mut self.is_open, true);
                let remove =
                    rows.into_iter().flat_map(|row| self.entries.add(&Arc::new(row))).collect();
                self.store.write(Batch { add: Vec::new(), remove });
            }
            Report::CaughtUp => {
                polled.has_changed |= !self.is_complete;
                (self.is_open, self.is_complete) = (true, true);
                if matches!(self.merge, Some(Merge::Reading)) {
                    self.merge = Some(Merge::Ended(Ok(())));
                }
            }
            Report::Written(outcome) => polled.is_writable = outcome.is_ok(),
            Report::Failed(problem) => {
                polled.is_writable = false;
                polled.problems.push(problem);
            }
            Report::Replaced(recovery) => {
                let add = self.shared().chain(self.local()).cloned().collect();
                self.store.write(Batch { add, remove: Vec::new() });
                polled.recoveries.extend(recovery);
            }
        }
    }
}

/// How the player stands with a puzzle.
#[derive(SystemParam)]
pub struct Progress<'w, P: Playable> {
    pub(crate) journal: Res<'w, Journal>,
    puzzle: PhantomData<P>,
}

impl<P: Playable> Progress<'_, P> {
    /// Whether choosing `mode` would resume a game.
    pub fn is_under_way(&self, mode: &P::Mode) -> bool {
        self.summary().under_way(&P::heading(mode).category).is_some()
    }

    /// The times of the boards that compete with that of `mode`, where the puzzle [is timed](Playable::IS_TIMED).
    pub fn series(&self, mode: &P::Mode) -> &Series {
        static NONE: LazyLock<Series> = LazyLock::new(Series::default);
        self.summary().series.get(&P::heading(mode).category).unwrap_or(&NONE)
    }

    /// The most that any game has done of the [feat](crate::prelude::Feat) with this id.
    pub fn feat(&self, id: &str) -> u32 {
        self.summary().totals.feats.get(id).copied().unwrap_or(0)
    }

    /// The best result of the boards that compete with that of `mode`.
    pub fn best(&self, mode: &P::Mode) -> Option<u32> {
        self.summary().best(&P::heading(mode).category)
    }

    pub(crate) fn summary(&self) -> &Summary {
        self.journal.of(P::ID)
    }
}

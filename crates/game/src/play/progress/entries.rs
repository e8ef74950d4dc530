//! A set of entries, with the summary of each puzzle kept up to date.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::{Arc, LazyLock};

use super::entry::{Entry, Fact};
use super::ranking::Ranking;
use super::summary::Summary;

#[derive(Clone, Debug, Default)]
pub(crate) struct Entries {
    all: BTreeMap<u64, Arc<Entry>>,
    /// Those that have been dropped in this run, and are ignored if they come again.
    dropped: HashSet<u64>,
    summaries: HashMap<String, Summary>,
    /// Each [`Fact::Arrival`] and [`Fact::Migrated`], which concern this copy alone.
    local: BTreeMap<u64, Arc<Entry>>,
}

impl Entries {
    /// The entries of any other puzzle are kept too, and carried along.
    pub fn new(puzzles: impl IntoIterator<Item = (&'static str, Ranking)>) -> Self {
        let summaries = puzzles.into_iter().map(|(id, ranking)| (id.into(), Summary::new(ranking)));
        Self { summaries: summaries.collect(), ..Self::default() }
    }

    pub fn of(&self, puzzle: &str) -> &Summary {
        static EMPTY: LazyLock<Summary> = LazyLock::new(Summary::default);
        self.summaries.get(puzzle).unwrap_or(&EMPTY)
    }

    /// All that another copy should have.
    pub fn shared(&self) -> impl Iterator<Item = &Arc<Entry>> {
        self.all.values()
    }

    pub fn local(&self) -> impl Iterator<Item = &Arc<Entry>> {
        self.local.values()
    }

    pub fn knows(&self, id: u64) -> bool {
        self.all.contains_key(&id) || self.local.contains_key(&id) || self.dropped.contains(&id)
    }

    /// Gives the ids of the entries that are no longer needed, which may be its own.
    pub fn add(&mut self, entry: &Arc<Entry>) -> Vec<u64> {
        if self.knows(entry.id) {
            return Vec::new();
        }
        if matches!(entry.fact, Fact::Arrival(_) | Fact::Migrated(_)) {
            self.local.insert(entry.id, entry.clone());
            return Vec::new();
        }
        self.all.insert(entry.id, entry.clone());
        let needless = match self.summaries.get_mut(&entry.puzzle) {
            Some(summary) => summary.add(entry),
            None => self.summaries.entry(entry.puzzle.clone()).or_default().add(entry),
        };
        needless.iter().for_each(|&id| self.drop_entry(id));
        needless
    }

    pub fn drop_entry(&mut self, id: u64) {
        self.all.remove(&id);
        self.local.remove(&id);
        self.dropped.insert(id);
    }
}

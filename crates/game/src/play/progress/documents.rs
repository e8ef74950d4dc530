//! The things that change: unfinished games, drafts and former levels.
//!
//! A new state never overwrites an older one. It is added, and the states that it includes are
//! then dropped. So a copy that holds a stale state can add it at any time, to no effect; and where
//! two copies have gone different ways, both states stay.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::entry::{Document, Entry, Fact, SavedGame};
use crate::play::session::version::Version;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Documents {
    /// By subject, the states that no other has replaced, in their order.
    latest: HashMap<u64, Vec<Arc<Entry>>>,
    /// Those of them that hold something, in their order.
    open: BTreeMap<(i64, u64), Arc<Entry>>,
}

/// A [`Fact::State`].
#[derive(Clone, Copy)]
pub(crate) struct Revision<'a> {
    pub id: u64,
    pub at: i64,
    pub subject: u64,
    pub version: &'a Version,
    /// `None` closes its subject: the game has ended, or the thing has been deleted.
    pub document: Option<&'a Document>,
}

impl<'a> Revision<'a> {
    pub fn of(entry: &'a Entry) -> Option<Self> {
        let Fact::State { subject, version, document } = &entry.fact else { return None };
        Some(Self {
            id: entry.id,
            at: entry.at,
            subject: *subject,
            version,
            document: document.as_ref(),
        })
    }

    pub fn game(self) -> Option<&'a SavedGame> {
        if let Document::Game(saved) = self.document? { Some(saved) } else { None }
    }

    /// The same version with another document, or none.
    pub fn with(self, document: Option<Document>) -> Fact {
        Fact::State { subject: self.subject, version: self.version.clone(), document }
    }

    /// States of one version differ only in such things as the clock. The latest stands, but none
    /// reopens what has been closed.
    fn replaces(self, other: Self) -> bool {
        let standing = |it: Self| (it.document.is_none(), it.at, it.id);
        self.version.includes(other.version)
            && (self.version != other.version || standing(self) > standing(other))
    }
}

impl Documents {
    /// The latest first.
    pub fn open(&self) -> impl Iterator<Item = Revision<'_>> {
        self.open.values().rev().filter_map(|entry| Revision::of(entry))
    }

    /// Those that close it too.
    pub fn of(&self, subject: u64) -> impl DoubleEndedIterator<Item = Revision<'_>> {
        self.latest.get(&subject).into_iter().flatten().filter_map(|entry| Revision::of(entry))
    }

    /// What has become of the state with this version.
    pub fn successor(&self, subject: u64, version: &Version) -> Option<Revision<'_>> {
        self.of(subject).rfind(|it| it.version.includes(version))
    }

    /// A state that replaces all that is known of `subject`.
    pub fn replacing_all(&self, subject: u64, document: Option<Document>) -> Fact {
        let version = self.of(subject).fold(Version::default(), |all, it| all.joined(it.version));
        Fact::State { subject, version: version.next(rand::random()), document }
    }

    /// Gives the ids of the states that are no longer needed, which may be its own.
    pub fn add(&mut self, entry: &Arc<Entry>) -> Vec<u64> {
        let Some(new) = Revision::of(entry) else { return Vec::new() };
        if self.of(new.subject).any(|known| known.replaces(new)) {
            return vec![new.id];
        }
        let latest = self.latest.entry(new.subject).or_default();
        let is_replaced =
            |known: &mut Arc<Entry>| Revision::of(known).is_some_and(|it| new.replaces(it));
        let replaced = Vec::from_iter(latest.extract_if(.., is_replaced));
        latest.push(entry.clone());
        latest.sort_by_key(|entry| entry.order());
        replaced.iter().for_each(|old| _ = self.open.remove(&old.order()));
        self.open.extend(new.document.map(|_| (entry.order(), entry.clone())));
        replaced.iter().map(|old| old.id).collect()
    }
}

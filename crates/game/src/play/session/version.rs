//! Which state of a game or a draft follows from which, whichever copy of the game made them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// How many changes each writer has made to something: a version vector. A writer is one copy of
/// the game, from taking the thing up until putting it down.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Version(BTreeMap<u64, u32>);

impl Version {
    /// The one after this, by a change that `writer` has made.
    #[must_use]
    pub fn next(mut self, writer: u64) -> Self {
        let changes = self.0.entry(writer).or_default();
        *changes = changes.saturating_add(1);
        self
    }

    /// Whether it has every change that `other` has. Where neither includes the other, the two went
    /// different ways.
    pub fn includes(&self, other: &Self) -> bool {
        other.0.iter().all(|(writer, changes)| self.0.get(writer) >= Some(changes))
    }

    /// With the changes of both.
    #[must_use]
    pub fn joined(mut self, other: &Self) -> Self {
        for (&writer, &changes) in &other.0 {
            let ours = self.0.entry(writer).or_default();
            *ours = changes.max(*ours);
        }
        self
    }
}

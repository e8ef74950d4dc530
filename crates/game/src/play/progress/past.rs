//! The finished games that can be looked at again.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use super::entry::{Entry, Fact, Finish, Moves};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct PastGames {
    /// Each [`Fact::Finish`] that has not been deleted, in their order.
    listed: BTreeMap<(i64, u64), Arc<Entry>>,
    /// The time of each, by its id.
    times: HashMap<u64, i64>,
    /// Their orders, by the id of their game.
    endings: BTreeSet<(u64, (i64, u64))>,
    /// Each [`Fact::Replay`], by the id of its finish.
    replays: HashMap<u64, Arc<Entry>>,
    deleted: HashSet<u64>,
}

impl PastGames {
    /// The latest first.
    pub fn all(&self) -> impl ExactSizeIterator<Item = &Arc<Entry>> {
        self.listed.values().rev()
    }

    /// The endings of one game, the latest first.
    pub fn of_game(&self, game: u64) -> impl Iterator<Item = &Arc<Entry>> {
        let endings = self.endings.range((game, (i64::MIN, 0))..=(game, (i64::MAX, u64::MAX)));
        endings.rev().filter_map(|(_, order)| self.listed.get(order))
    }

    pub fn get(&self, id: u64) -> Option<&Finish> {
        self.listed.get(&(*self.times.get(&id)?, id))?.finish()
    }

    pub fn moves(&self, id: u64) -> Option<&Moves> {
        if let Fact::Replay { moves, .. } = &self.replays.get(&id)?.fact {
            Some(moves)
        } else {
            None
        }
    }

    /// Gives the id of the replay that is no longer needed, if there is one.
    pub fn add(&mut self, entry: &Arc<Entry>) -> Option<u64> {
        let id = match &entry.fact {
            Fact::Finish(finish) => {
                self.times.insert(entry.id, entry.at);
                self.endings.insert((finish.game, entry.order()));
                self.listed.insert(entry.order(), entry.clone());
                entry.id
            }
            &Fact::Replay { of, .. } => {
                self.replays.insert(of, entry.clone());
                of
            }
            &Fact::Deletion { of } => {
                self.deleted.insert(of);
                of
            }
            _ => return None,
        };
        self.deleted.get(&id)?;
        self.times.get(&id).and_then(|&at| self.listed.remove(&(at, id)));
        Some(self.replays.remove(&id)?.id)
    }
}

//! The files of one puzzle's games, written so that two open copies lose none of each other's.
//!
//! A copy writes moves only into files that it has made itself. Its first move in a game that it
//! found makes a new file, and removes the old one if nobody has moved there meanwhile.

use std::collections::{HashMap, HashSet};
use std::io;

use super::saved::Saved;
use crate::platform::store::{Folder, Store};
use crate::play::playable::Playable;

pub(super) struct GameFiles<P: Playable> {
    /// Each file that this copy has made, with the game that it was made from.
    made: HashMap<String, Option<Found<P>>>,
    /// The files that this copy found and has since left behind.
    left: HashSet<String>,
}

/// A file's name, and what it held when it was read.
type Found<P> = (String, Saved<<P as Playable>::Mode>);

pub(super) fn games_folder<P: Playable>() -> String {
    format!("games/{}", P::ID)
}

impl<P: Playable> GameFiles<P> {
    pub fn new() -> Self {
        Self { made: HashMap::new(), left: HashSet::new() }
    }

    /// Whether this copy knows better than the disk, which may lag, what is under `name`.
    pub fn is_ours(&self, name: &str) -> bool {
        self.made.contains_key(name) || self.left.contains(name)
    }

    /// Stores new moves for the game that was `old` under `name`, and gives its name from now on.
    pub fn write(
        &mut self,
        name: &str,
        old: Option<Saved<P::Mode>>,
        new: Saved<P::Mode>,
        store: &Store,
    ) -> String {
        let mut name = name.to_owned();
        if !self.made.contains_key(&name) {
            let own = format!("{}/{:016x}", games_folder::<P>(), rand::random::<u64>());
            let found = std::mem::replace(&mut name, own);
            self.left.insert(found.clone());
            self.made.insert(name.clone(), old.map(|old| (found, old)));
        }
        let (file, source) = (name.clone(), self.made[&name].clone());
        store.transact(&name, move |folder| {
            folder.put_entry(&file, &new)?;
            remove_unchanged::<P>(folder, &source)
        });
        name
    }

    /// Stores a change to anything but the moves, unless another copy has played on.
    pub fn refresh(&self, name: &str, new: Saved<P::Mode>, store: &Store) {
        let file = name.to_owned();
        store.transact(&format!("refresh {name}"), move |folder| {
            let stored = folder.entry::<Saved<P::Mode>>(&file).filter(|it| it.has_same_moves(&new));
            stored.map_or(Ok(()), |stored| folder.put_entry(&file, &stored.refreshed(&new)))
        });
    }

    pub fn remove(&mut self, name: &str, old: Saved<P::Mode>, store: &Store) {
        let (file, source) = (name.to_owned(), self.made.get(name).cloned());
        self.left.insert(file.clone());
        store.transact(name, move |folder| match &source {
            Some(source) => folder.remove_entry(&file).and(remove_unchanged::<P>(folder, source)),
            None => remove_unchanged::<P>(folder, &Some((file.clone(), old.clone()))),
        });
    }
}

fn remove_unchanged<P: Playable>(folder: &Folder, found: &Option<Found<P>>) -> io::Result<()> {
    match found {
        Some((name, was)) if folder.entry(name).is_some_and(|now| was.has_same_moves(&now)) => {
            folder.remove_entry(name)
        }
        _ => Ok(()),
    }
}

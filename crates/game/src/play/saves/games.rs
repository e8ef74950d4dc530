//! A puzzle's unfinished games: one under way for each category, and those that were set aside.

use std::collections::{HashMap, HashSet};

use bevy::prelude::*;
use puzzle_core::Words;

use super::files::{GameFiles, games_folder};
use super::saved::Saved;
use crate::platform::store::Store;
use crate::play::playable::{NoBoard, Playable};
use crate::play::session::Play;

pub(crate) const MOST_GAMES: usize = 300;

/// A puzzle's unfinished games.
#[derive(Resource)]
pub struct Games<P: Playable> {
    /// By the names of their files.
    kept: HashMap<String, Saved<P::Mode>>,
    files: GameFiles<P>,
    /// The games that were migrated, whose files may not be written yet.
    adopted: HashSet<String>,
    /// The game that the present one replaced.
    replaced: Option<String>,
    /// No move has been made since then.
    pub(crate) undo_brings_back: bool,
}

/// What a game that was taken up did to the others.
pub(crate) struct Displaced {
    pub was_set_aside: bool,
    /// The titles of those that there was no room for.
    pub dropped: Vec<Words>,
}

type Named<'a, P> = (&'a String, &'a Saved<<P as Playable>::Mode>);

impl<P: Playable> Games<P> {
    /// Whether choosing `mode` would resume a game.
    pub fn is_under_way(&self, mode: &P::Mode) -> bool {
        self.under_way(&P::heading(mode).category).is_some()
    }

    pub(super) fn new() -> Self {
        Self {
            kept: HashMap::new(),
            files: GameFiles::new(),
            adopted: HashSet::new(),
            replaced: None,
            undo_brings_back: false,
        }
    }

    /// Every game in which something has been done.
    pub(crate) fn played(&self) -> impl Iterator<Item = Named<'_, P>> {
        self.kept.iter().filter(|(_, saved)| saved.effort > 0)
    }

    pub(crate) fn under_way(&self, category: &str) -> Option<Named<'_, P>> {
        let is_it =
            |(_, saved): &Named<P>| !saved.is_set_aside && saved.heading.category == category;
        most_recent::<P>(self.played().filter(is_it))
    }

    /// The game to continue.
    pub(crate) fn latest(&self) -> Option<Named<'_, P>> {
        most_recent::<P>(self.kept.iter().filter(|(_, saved)| !saved.is_set_aside))
    }

    /// The game that Bring back returns to, from the one that is stored as `present`.
    pub(crate) fn replaced_by(&self, present: &str) -> Option<&String> {
        let replaced =
            self.replaced.as_ref().filter(|&name| name != present && self.kept.contains_key(name));
        let set_aside = self.played().filter(|(_, saved)| saved.is_set_aside);
        replaced.or_else(|| Some(most_recent::<P>(set_aside)?.0))
    }

    /// One that cannot be replayed is passed over from then on, and its file is left as it is.
    pub(crate) fn load(&mut self, name: &str) -> Option<Result<Play<P>, NoBoard>> {
        let play = self.kept.get(name)?.replay(name);
        Some(play.inspect_err(|_| _ = self.kept.remove(name)))
    }

    /// Reads the folder, where another copy of the game may have been at work.
    pub(super) fn scan(&mut self, store: &Store) {
        let mut known: HashMap<_, _> =
            self.kept.extract_if(|name, _| !self.files.is_ours(name)).collect();
        self.kept.extend(known.extract_if(|name, _| self.adopted.contains(name)));
        for (name, found) in store.folder().entries::<Saved<P::Mode>>(&games_folder::<P>()) {
            if !self.files.is_ours(&name) && !self.kept.contains_key(&name) {
                let found = found.brought_up_to_date::<P>();
                let known = known.remove(&name).filter(|known| known.has_same_moves(&found));
                self.kept
                    .insert(name, known.map_or(found.clone(), |known| found.refreshed(&known)));
            }
        }
    }

    pub(super) fn adopt(&mut self, name: String, saved: Saved<P::Mode>) {
        self.adopted.insert(name.clone());
        self.kept.insert(name, saved.brought_up_to_date::<P>());
    }

    /// Stores `play`, or forgets it if it is finished.
    pub(crate) fn store(&mut self, play: &mut Play<P>, store: &Store) {
        if !play.is_unfinished() {
            return self.discard(&play.file, store);
        }
        let new = Saved::of(play);
        match self.kept.remove(&play.file) {
            Some(old) if old == new => {}
            Some(old) if old.has_same_moves(&new) => {
                self.files.refresh(&play.file, new.clone(), store)
            }
            old => play.file = self.files.write(&play.file, old, new.clone(), store),
        }
        self.kept.insert(play.file.clone(), new);
    }

    pub(crate) fn discard(&mut self, name: &str, store: &Store) {
        if let Some(old) = self.kept.remove(name) {
            self.files.remove(name, old, store);
        }
    }

    /// Makes `play` the game under way in its category, coming from the one stored as `old`.
    pub(crate) fn take_up(
        &mut self,
        play: &mut Play<P>,
        old: Option<String>,
        store: &Store,
    ) -> Displaced {
        let goes_on = old.as_ref() == Some(&play.file);
        self.store(play, store);
        let others = self.kept.iter().filter(|&(name, _)| *name != play.file);
        let untouched = others.filter(|(_, saved)| saved.effort == 0).map(|(name, _)| name.clone());
        Vec::from_iter(untouched).iter().for_each(|name| self.discard(name, store));

        let mut was_set_aside = false;
        for (name, saved) in self.kept.iter_mut().filter(|(name, _)| **name != play.file) {
            if saved.heading.category == play.heading.category && !saved.is_set_aside {
                (saved.is_set_aside, was_set_aside) = (true, true);
                self.files.refresh(name, saved.clone(), store);
            }
        }
        if let Some(old) = old.filter(|old| !goes_on && self.kept.contains_key(old)) {
            (self.replaced, self.undo_brings_back) = (Some(old), true);
        }
        self.undo_brings_back &= play.game.moves().is_empty();
        Displaced { was_set_aside, dropped: self.make_room(&play.file, store) }
    }

    fn make_room(&mut self, present: &str, store: &Store) -> Vec<Words> {
        let mut dropped = Vec::new();
        while self.kept.len() > MOST_GAMES {
            let is_spared = |name: &String| name == present || Some(name) == self.replaced.as_ref();
            let others = self.kept.iter().filter(|(name, _)| !is_spared(name));
            let least = others.min_by_key(|(_, saved)| (saved.effort, saved.milliseconds));
            let Some((name, saved)) = least else { break };
            dropped.push(saved.heading.title.clone());
            self.discard(&name.clone(), store);
        }
        dropped
    }
}

fn most_recent<'a, P: Playable>(games: impl Iterator<Item = Named<'a, P>>) -> Option<Named<'a, P>> {
    games.max_by_key(|&(name, saved)| (saved.last_played, name))
}

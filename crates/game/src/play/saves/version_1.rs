//! Migrates `game-<puzzle>.ron`, which held the one game in progress and the one set aside.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::files::games_folder;
use super::games::Games;
use super::saved::Saved;
use crate::platform::store::{Store, Stored};
use crate::play::playable::Playable;
use crate::play::session::Play;

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct BothGames<P: Playable> {
    game: Replayed<P>,
    set_aside: Option<Replayed<P>>,
}

impl<P: Playable> Stored for BothGames<P> {
    const VERSION: u32 = 1;
}

/// Replayed as it is read, so that a file with an illegal move counts as damaged and stays put.
struct Replayed<P: Playable>(Play<P>);

impl<P: Playable> Serialize for Replayed<P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Saved::of(&self.0).serialize(serializer)
    }
}

impl<'de, P: Playable> Deserialize<'de> for Replayed<P> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Saved::deserialize(deserializer)?.replay("").map(Self).map_err(serde::de::Error::custom)
    }
}

/// Gives each unfinished game a file of its own, and only then moves the old file to `version-1`.
pub(super) fn migrate<P: Playable>(games: &mut Games<P>, store: &Store) {
    let old_file = format!("game-{}", P::ID);
    let Some(BothGames::<P> { game: Replayed(game), set_aside }) = store.load(&old_file) else {
        return;
    };
    let set_aside =
        set_aside.map(|Replayed(other)| (other.heading.category == game.heading.category, other));
    let mut migrated = Vec::new();
    for (index, (is_set_aside, play)) in [(false, game)].into_iter().chain(set_aside).enumerate() {
        if play.is_unfinished() {
            // The same names each time, so that a migration that was cut short can be repeated.
            let name = format!("{}/{:016x}-{index}", games_folder::<P>(), play.id);
            migrated.push((name, Saved { is_set_aside, ..Saved::of(&play) }));
        }
    }
    migrated.iter().cloned().for_each(|(name, saved)| games.adopt(name, saved));
    store.transact(&old_file.clone(), move |folder| {
        migrated.iter().try_for_each(|(name, saved)| folder.put_entry(name, saved))?;
        folder.retire::<BothGames<P>>(&old_file, "version-1")
    });
}

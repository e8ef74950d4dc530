//! The shipped levels and how the player stands with each, for a puzzle that draws its own map.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use puzzle_core::{Phrase, Words};

use super::levels::packs::Packs;
use super::sharing::shareable::Shareable;
use crate::play::board::catalogue::Catalogue;
use crate::play::progress::journal::Progress;
use crate::play::session::origin::Origin;
use crate::play::session::shown::Play;

/// The packs that were given to [`with_levels`](crate::prelude::PuzzlePlugin::with_levels).
#[derive(SystemParam)]
pub struct Campaign<'w, P: Shareable> {
    packs: Res<'w, Packs<P>>,
    catalogue: Res<'w, Catalogue<P>>,
    progress: Progress<'w, P>,
}

/// One pack.
#[non_exhaustive]
pub struct Chapter<'a, P> {
    /// Its name.
    pub name: &'a Words,
    /// In their order.
    pub levels: Vec<Standing<'a, P>>,
}

/// One level, and how the player stands with it.
#[non_exhaustive]
pub struct Standing<'a, P> {
    /// For [`Start::Level`](crate::prelude::Start::Level).
    pub id: &'a str,
    /// Its name.
    pub title: &'a Phrase,
    /// Before its first move.
    pub game: &'a P,
    /// The most that it has earned, once it has a record.
    pub stars: Option<usize>,
    /// Whether a game of it is unfinished.
    pub is_under_way: bool,
}

impl<P: Shareable> Campaign<'_, P> {
    /// Every pack, in order.
    pub fn chapters(&self) -> Vec<Chapter<'_, P>> {
        let chapters = self.packs.0.iter().map(|(name, places)| {
            let levels = self.catalogue.0[places.clone()].iter().map(|level| Standing {
                id: &level.id,
                title: &level.heading.title,
                game: &level.dealt.game,
                stars: self
                    .progress
                    .summary()
                    .best(&level.heading.category)
                    .map(|best| level.stars_for(best)),
                is_under_way: self.progress.summary().under_way(&level.heading.category).is_some(),
            });
            Chapter { name, levels: levels.collect() }
        });
        chapters.collect()
    }

    /// The index and the name of the pack that has this game's level.
    pub fn chapter_of(&self, play: &Play<P>) -> Option<(usize, &Words)> {
        let Origin::Level(id) = &play.origin else { return None };
        let place = self.catalogue.0.iter().position(|level| level.id == *id)?;
        let index = self.packs.0.iter().position(|(_, places)| places.contains(&place))?;
        Some((index, &self.packs.0[index].0))
    }
}

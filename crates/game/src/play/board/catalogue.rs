//! The levels that ship with a puzzle, in their order. A puzzle without levels has none.

use bevy::prelude::*;

use super::playable::{Dealt, Heading, Playable, stars_for};

#[derive(Resource)]
pub(crate) struct Catalogue<P: Playable>(pub Vec<Shipped<P>>);

pub(crate) struct Shipped<P: Playable> {
    pub id: String,
    pub dealt: Dealt<P>,
    pub heading: Heading,
}

impl<P: Playable> Catalogue<P> {
    pub fn get(&self, id: &str) -> Option<&Shipped<P>> {
        self.0.iter().find(|level| level.id == id)
    }

    /// The level that is played on this very board, under these rules.
    pub fn with_board(&self, game: &P) -> Option<&Shipped<P>> {
        let saved = game.save();
        self.0.iter().find(|level| {
            level.dealt.game.size() == game.size() && level.dealt.game.save() == saved
        })
    }

    /// The level after the one that has this heading, if one has.
    pub fn after(&self, heading: &Heading) -> Option<&Shipped<P>> {
        self.0.iter().skip_while(|level| level.heading.category != heading.category).nth(1)
    }
}

impl<P: Playable> Shipped<P> {
    pub fn stars_for(&self, result: u32) -> usize {
        self.dealt.star_marks.map_or(0, |marks| stars_for::<P>(marks, result))
    }
}

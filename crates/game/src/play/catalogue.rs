//! The levels that ship with a puzzle, in their order. A puzzle without levels has none.

use bevy::prelude::*;

use super::playable::{Dealt, Heading, Playable};
use super::session::Origin;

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

    /// The level after the one that `origin` names.
    pub fn after(&self, origin: &Origin<P::Mode>) -> Option<&Shipped<P>> {
        let Origin::Level(id) = origin else { return None };
        self.0.iter().skip_while(|level| level.id != *id).nth(1)
    }
}

//! The special tiles that free play can deal.

use puzzle_core::Size;
use puzzle_core::star_pop::Specials;
use serde::{Deserialize, Serialize};

use crate::prelude::*;

/// A seed must give the same board for good, so their numbers are fixed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Sprinkle {
    #[default]
    Plain,
    Stones,
    Rainbows,
    Explosives,
    Gems,
    Everything,
}

impl Sprinkle {
    pub(super) const ALL: &[Self] = &[
        Self::Plain,
        Self::Stones,
        Self::Rainbows,
        Self::Explosives,
        Self::Gems,
        Self::Everything,
    ];

    /// Its name in the tables of records, and in the keys of texts.
    pub(super) fn id(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Stones => "stones",
            Self::Rainbows => "rainbows",
            Self::Explosives => "explosives",
            Self::Gems => "gems",
            Self::Everything => "everything",
        }
    }

    pub(super) fn name(self) -> Phrase {
        phrase!(format!("star-pop-sprinkle-{}", self.id()))
    }

    pub(super) fn on(self, size: Size) -> Specials {
        let percentages = match self {
            Self::Plain => [0; 5],
            Self::Stones => [10, 0, 0, 0, 0],
            Self::Rainbows => [0, 5, 0, 0, 0],
            Self::Explosives => [0, 0, 4, 2, 0],
            Self::Gems => [0, 0, 0, 0, 5],
            Self::Everything => [6, 3, 2, 1, 3],
        };
        // Any board with room to spare gets one of each kind.
        let least = usize::from(size.area() >= 16);
        let [stones, rainbows, rockets, bombs, gems] =
            percentages.map(|share: usize| (size.area() * share / 100).max(least.min(share)));
        let mut specials = Specials::default();
        (specials.stones, specials.rainbows, specials.gems) = (stones, rainbows, gems);
        (specials.rockets, specials.bombs) = (rockets, bombs);
        specials
    }
}

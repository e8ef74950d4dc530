//! What a cell can hold.

use serde::{Deserialize, Serialize};

use crate::BoardError;

/// One of the nine colours of tile.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(try_from = "u8", into = "u8")]
pub struct Colour(u8);

impl Colour {
    /// The number of colours.
    pub const COUNT: usize = crate::board_error::MAX_COLOURS;

    /// The colour with this index, from 0; board text writes it as the digit `index + 1`.
    pub const fn new(index: usize) -> Option<Self> {
        if index < Self::COUNT { Some(Self(index as u8)) } else { None }
    }

    /// Every colour, in order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// Its index, from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl From<Colour> for u8 {
    fn from(colour: Colour) -> Self {
        colour.0
    }
}

impl TryFrom<u8> for Colour {
    type Error = BoardError;

    fn try_from(index: u8) -> Result<Self, BoardError> {
        Self::new(index.into()).ok_or(BoardError::Colours(usize::from(index) + 1))
    }
}

/// A coloured tile or a special one. All fall and close up alike, and count among the tiles left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Tile {
    /// Pops with the tiles of its colour that it joins.
    Plain(Colour),
    /// Is in no group, and crumbles when a group that touches it pops.
    Stone,
    /// Is part of the group of whichever colour is chosen, and cannot itself be chosen.
    Rainbow,
    /// Hits its whole row, across gaps too.
    RowRocket,
    /// Hits its whole column.
    ColumnRocket,
    /// Hits every cell within two steps.
    Bomb,
    /// Cannot be hit. Leaves at the bottom of its column, and scores as a group of ten.
    Gem,
}

impl Tile {
    /// Every tile that has no colour.
    pub const SPECIAL: &[Self] =
        &[Self::Stone, Self::Rainbow, Self::RowRocket, Self::ColumnRocket, Self::Bomb, Self::Gem];

    /// The size of the group that a gem scores as.
    pub const GEM_WORTH: usize = 10;

    /// How many steps a bomb reaches.
    pub const BOMB_REACH: usize = 2;

    /// The smallest group that leaves a booster.
    pub(crate) const LEAST_FOR_A_BOOSTER: usize = 6;

    /// Its colour, if it is a plain tile.
    pub const fn colour(self) -> Option<Colour> {
        match self {
            Self::Plain(colour) => Some(colour),
            _ => None,
        }
    }

    /// Whether it is a rocket or a bomb, which is a move by itself.
    pub const fn is_explosive(self) -> bool {
        matches!(self, Self::RowRocket | Self::ColumnRocket | Self::Bomb)
    }

    /// How board text writes it.
    pub const fn mark(self) -> char {
        match self {
            Self::Plain(colour) => (b'1' + colour.0) as char,
            Self::Stone => '#',
            Self::Rainbow => '*',
            Self::RowRocket => '>',
            Self::ColumnRocket => '^',
            Self::Bomb => '!',
            Self::Gem => '$',
        }
    }

    /// The tile that [`Tile::mark`] writes as `mark`.
    pub fn from_mark(mark: char) -> Option<Self> {
        Self::all().find(|tile| tile.mark() == mark)
    }

    /// The colours, then the special tiles.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        Colour::all().map(Self::Plain).chain(Self::SPECIAL.iter().copied())
    }

    /// The booster that a group of `tiles` leaves, given the extent of its bounding box.
    pub(crate) const fn booster(tiles: usize, width: usize, height: usize) -> Option<Self> {
        match tiles {
            ..Self::LEAST_FOR_A_BOOSTER => None,
            9.. => Some(Self::Bomb),
            _ if height > width => Some(Self::ColumnRocket),
            _ => Some(Self::RowRocket),
        }
    }

    /// Whether, going off, it hits a cell that is so many rows and columns away.
    pub(crate) const fn reaches(self, rows: usize, columns: usize) -> bool {
        match self {
            Self::RowRocket => rows == 0,
            Self::ColumnRocket => columns == 0,
            Self::Bomb => rows + columns <= Self::BOMB_REACH,
            _ => false,
        }
    }
}

impl From<Colour> for Tile {
    fn from(colour: Colour) -> Self {
        Self::Plain(colour)
    }
}

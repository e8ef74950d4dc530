//! The trained networks, and which one a game calls for.

use std::sync::LazyLock;

use super::column::Column;
use super::goal::Goal;
use super::network::Network;
use super::position::{Position, UNLIMITED};
use crate::star_pop::{Collapse, Scoring};

/// A kind of game that has a network of its own. The `tune` example trains them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    Samegame,
    /// Classic and popstar scoring, which differ only in the weight of the bonus.
    Squares,
    Clearing,
    Rows,
    Limited,
    /// Any scoring, on a board of more than [`LARGE`] tiles.
    Large,
}

const LARGE: usize = 400;

/// The name and weights of each kind, in order.
const FILES: [(&str, &[u8]); 6] = [
    ("samegame", include_bytes!("networks/samegame.f32")),
    ("squares", include_bytes!("networks/squares.f32")),
    ("clearing", include_bytes!("networks/clearing.f32")),
    ("rows", include_bytes!("networks/rows.f32")),
    ("limited", include_bytes!("networks/limited.f32")),
    ("large", include_bytes!("networks/large.f32")),
];

impl GameKind {
    #[cfg(any(test, feature = "tuning"))]
    pub const ALL: [Self; 6] =
        [Self::Samegame, Self::Squares, Self::Clearing, Self::Rows, Self::Limited, Self::Large];

    pub fn of<C: Column>(goal: Goal, root: &Position<C>) -> Self {
        match goal.scoring {
            _ if root.moves_left != UNLIMITED => Self::Limited,
            _ if goal.collapse == Collapse::Rows => Self::Rows,
            Some(_) if root.tiles() > LARGE => Self::Large,
            Some(Scoring::Samegame) => Self::Samegame,
            Some(Scoring::Classic | Scoring::Popstar) => Self::Squares,
            None => Self::Clearing,
        }
    }

    #[cfg(any(test, feature = "tuning"))]
    pub fn name(self) -> &'static str {
        FILES[self as usize].0
    }

    pub fn network(self) -> &'static Network {
        static NETWORKS: LazyLock<[Network; 6]> = LazyLock::new(|| {
            FILES.map(|(name, bytes)| {
                Network::from_bytes(bytes)
                    .unwrap_or_else(|| panic!("{name}.f32 needs training anew"))
            })
        });
        &NETWORKS[self as usize]
    }
}

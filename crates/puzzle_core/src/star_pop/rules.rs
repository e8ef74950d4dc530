//! The choices that make up a game's rules.

use std::num::NonZeroUsize;

use super::{Collapse, Mission};

/// How groups and the end of the game are scored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Scoring {
    /// n² a group; 2000 for a clear board, or 100 for each tile short of ten.
    #[default]
    Classic,
    /// 5n² a group; 2000 − 20r² with r tiles left.
    Popstar,
    /// (n − 2)² a group; 1000 for a clear board.
    Samegame,
}

impl Scoring {
    /// Every rule set.
    pub const ALL: &[Self] = &[Self::Classic, Self::Popstar, Self::Samegame];

    /// Its name in board text and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Popstar => "popstar",
            Self::Samegame => "samegame",
        }
    }

    /// The points for popping a group of `tiles`.
    pub const fn points(self, tiles: usize) -> u32 {
        let n = tiles as u32;
        match self {
            Self::Classic => n * n,
            Self::Popstar => 5 * n * n,
            Self::Samegame => n.saturating_sub(2).pow(2),
        }
    }

    /// The points for ending the game with `remaining` tiles.
    pub const fn bonus(self, remaining: usize) -> u32 {
        let r = remaining as u32;
        match (self, r) {
            (Self::Classic, 0) => 2000,
            (Self::Classic, _) => 10u32.saturating_sub(r) * 100,
            (Self::Popstar, _) => 2000u32.saturating_sub(20 * r * r),
            (Self::Samegame, 0) => 1000,
            (Self::Samegame, _) => 0,
        }
    }
}

/// The rules of one game. Start from [`Rules::default`] and set what differs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// How the game is scored.
    pub scoring: Scoring,
    /// How tiles close up.
    pub collapse: Collapse,
    /// The number of moves after which the game ends.
    pub limit: Option<NonZeroUsize>,
    /// Whether a group of six to eight leaves a rocket, and a larger one a bomb.
    pub boosters: bool,
    /// What the game asks for besides points.
    pub mission: Mission,
    /// Whether a prop may still be used when no group is left. The game goes on if it makes one.
    pub rescues: bool,
}

//! What a game asks for besides points, and how far play has got with it.

use super::{Board, Colour, Tile};

/// One thing that a mission asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// Break this many stones, by pops or blasts.
    Stones(u32),
    /// Bring down this many gems.
    Gems(u32),
    /// Remove this many tiles of a colour, by pops or blasts. Rainbows do not count.
    Colour(Colour, u32),
    /// Pop one group of at least this many, rainbows included. A blast is not a group.
    Group(u32),
    /// Leave no tile.
    Clear,
    /// Reach this score, with the end bonus.
    Score(u32),
}

/// Goals that must all be met. The game goes on to its usual end once they are.
///
/// ```
/// use puzzle_core::star_pop::{Goal, Mission};
///
/// let mission = Mission::from_iter([Goal::Gems(2), Goal::Stones(6)]);
/// assert!(mission.goals().eq([Goal::Stones(6), Goal::Gems(2)]));
/// assert!(Mission::default().is_empty());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Mission {
    pub(super) tally: Tally,
    pub(super) clear: bool,
    pub(super) score: u32,
}

impl Mission {
    /// The mission with `goal` in place of any other of its kind. A count of 0 asks for nothing.
    #[must_use]
    pub fn with(mut self, goal: Goal) -> Self {
        match goal {
            Goal::Stones(count) => self.tally.stones = count,
            Goal::Gems(count) => self.tally.gems = count,
            Goal::Colour(colour, count) => self.tally.colours[colour.index()] = count,
            Goal::Group(size) => self.tally.group = size,
            Goal::Clear => self.clear = true,
            Goal::Score(score) => self.score = score,
        }
        self
    }

    /// Its goals, in the order of [`Goal`]'s variants.
    pub fn goals(self) -> impl Iterator<Item = Goal> + Clone {
        let Tally { stones, gems, colours, group } = self.tally;
        let colours = Colour::all().zip(colours).map(|(colour, n)| (Goal::Colour(colour, n), n));
        [(Goal::Stones(stones), stones), (Goal::Gems(gems), gems)]
            .into_iter()
            .chain(colours)
            .chain([(Goal::Group(group), group), (Goal::Clear, self.clear.into())])
            .chain([(Goal::Score(self.score), self.score)])
            .filter_map(|(goal, count)| (count > 0).then_some(goal))
    }

    /// Whether it asks for nothing.
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }
}

impl FromIterator<Goal> for Mission {
    fn from_iter<I: IntoIterator<Item = Goal>>(goals: I) -> Self {
        goals.into_iter().fold(Self::default(), Self::with)
    }
}

impl Goal {
    /// The most of what it counts that `board` could still give, where its tiles set a bound.
    pub fn supply(self, board: &Board) -> Option<u32> {
        let count = |tile| board.count(tile) as u32;
        match self {
            Self::Stones(_) => Some(count(Tile::Stone)),
            Self::Gems(_) => Some(count(Tile::Gem)),
            Self::Colour(colour, _) => Some(count(colour.into())),
            Self::Group(_) => {
                let most = Colour::all().map(|colour| count(colour.into())).max()?;
                Some(if most == 0 { 0 } else { most + count(Tile::Rainbow) })
            }
            Self::Clear | Self::Score(_) => None,
        }
    }
}

/// How far a game has got with one goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The goal.
    pub goal: Goal,
    /// The count so far: for a group the largest popped, and for a clear board the tiles gone.
    pub got: u32,
    /// The count that meets the goal.
    pub needed: u32,
}

impl Progress {
    /// What is still lacking; 0 once the goal is met.
    pub fn missing(self) -> u32 {
        self.needed.saturating_sub(self.got)
    }
}

/// The counts that goals are about: what a mission asks for, or what play has achieved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Tally {
    pub stones: u32,
    pub gems: u32,
    pub colours: [u32; Colour::COUNT],
    /// The size of the largest group.
    pub group: u32,
}

//! What must be known of a puzzle to make sense of its entries.

use crate::play::board::playable::Playable;
use crate::play::session::origin::{level_category, successor_of};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Ranking {
    pub higher_is_better: bool,
    is_timed: bool,
    former_levels: &'static [(&'static str, &'static str)],
}

impl Ranking {
    pub fn of<P: Playable>() -> Self {
        Self {
            higher_is_better: P::HIGHER_IS_BETTER,
            is_timed: P::IS_TIMED,
            former_levels: P::FORMER_LEVELS,
        }
    }

    /// The less, the better the result.
    pub fn cost(self, result: u32) -> u32 {
        if self.higher_is_better { u32::MAX - result } else { result }
    }

    /// Whether the games of a category are played against the clock, and so listed by their times.
    pub fn is_by_time(self, category: &str) -> bool {
        self.is_timed && !category.starts_with("level/") && !category.starts_with("board/")
    }

    pub fn better(self, one: Option<u32>, other: u32) -> u32 {
        one.filter(|&one| self.cost(one) < self.cost(other)).unwrap_or(other)
    }

    /// That of the level that has taken the place of this category's, if any has.
    pub fn present_category(self, category: &str) -> String {
        successor_of(self.former_levels, category).map_or_else(|| category.into(), level_category)
    }

    /// Silver for half the solver's score or twice its moves, gold for four fifths or a quarter
    /// more, and the crown for its equal.
    pub fn medal_marks(self, solver: u32) -> [u32; 3] {
        let solver = u64::from(solver);
        let marks = match self.higher_is_better {
            true => [solver.div_ceil(2), (solver * 4).div_ceil(5), solver],
            false => [solver * 2, solver * 5 / 4, solver],
        };
        marks.map(|mark| mark.try_into().unwrap_or(u32::MAX))
    }
}

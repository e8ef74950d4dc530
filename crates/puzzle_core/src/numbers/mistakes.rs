//! What may have gone wrong when a board was copied: the wrong goal, or two tiles swapped.

use super::{Board, Goal};
use crate::Cell;

/// On the smallest boards, chance alone brings another goal nearer by less than this.
const LEAST_LEAD: usize = 6;
/// Either is the other upside down.
const LOOK_ALIKES: [usize; 2] = [6, 9];

impl Board {
    /// Another goal that the board seems meant for: it is solvable for that one and not for its
    /// own, or is plainly much nearer to it.
    pub fn likelier_goal(&self) -> Option<Goal> {
        let (own, is_solvable) = (self.total_distance(), self.is_solvable());
        let rank = |goal: Goal| {
            let other = self.clone().with_goal(goal);
            let distance = other.total_distance();
            let lead = own.saturating_sub(distance);
            let is_plain = lead >= distance || (2 * lead >= distance && lead >= self.size().area());
            let is_likelier =
                (is_plain && lead >= LEAST_LEAD) || (other.is_solvable() && !is_solvable);
            is_likelier.then(|| ((!other.is_solvable(), distance), goal))
        };
        Goal::ALL.into_iter().filter_map(rank).min_by_key(|&(rank, _)| rank).map(|(_, goal)| goal)
    }

    /// The two tiles of an unsolvable board that were most likely swapped, in reading order.
    ///
    /// Swapping any two makes it solvable. Only a board that is partly in order shows which; on a
    /// shuffled one this is a guess, among neighbours in a row and numbers that look alike.
    pub fn likely_slip(&self) -> Option<[Cell; 2]> {
        if self.is_solvable() {
            return None;
        }
        let (size, total) = (self.size(), self.total_distance());
        let half_shuffled = size.area() * (size.width() + size.height()) / 6;
        let tiles: Vec<_> = self.tiles().collect();
        let away = |cell, number| self.distance(self.index(cell), self.home(number as u8));
        let doubt = |&[(here, one), (there, other)]: &[(Cell, usize); 2]| {
            let after =
                total + away(here, other) + away(there, one) - away(here, one) - away(there, other);
            let is_easy = (here.row, here.column + 1) == (there.row, there.column)
                || [one.min(other), one.max(other)] == LOOK_ALIKES;
            (after.min(half_shuffled), !is_easy, after)
        };
        let pairs = (0..tiles.len()).flat_map(|later| (0..later).map(move |first| [first, later]));
        let slip = pairs.map(|pair| pair.map(|index| tiles[index])).min_by_key(doubt)?;
        Some(slip.map(|(cell, _)| cell))
    }
}

//! Going back over a game to find where it went wrong.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::teaching::{Detour, detours};
use crate::{Advice, Budget, Coach, Coached};

/// The best that was still possible at each point of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Review<M> {
    /// The advice before each move, and after the last; `None` where no line was found.
    pub advice: Vec<Option<Advice<M>>>,
    /// The moves that lost something, costliest first.
    pub mistakes: Vec<Mistake>,
    /// The stretches in which more was lost than the search's noise explains, in their order.
    pub detours: Vec<Detour>,
}

/// A move after which the best known result is worse. The advice before it shows the better line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mistake {
    /// Its index among the game's moves.
    pub index: usize,
    /// The moves or points that it lost.
    pub cost: u32,
}

impl<P: Coached> Coach<P> {
    /// Searches every position of `game`, each within `budget`, and calls `progress` after each.
    /// Returns `None` if it is cancelled.
    pub fn review(
        &self,
        game: &P,
        budget: &Budget,
        mut progress: impl FnMut(),
    ) -> Option<Review<P::Move>> {
        self.walk_back(game, budget, |position| {
            self.search(position, budget);
            progress();
        })?;
        self.read_review(game, budget)
    }

    /// Searches again, each within `budget`, after the moves that begin the `most` costliest detours
    /// of `review`, in case the first search only missed what they led to.
    pub fn recheck(
        &self,
        game: &P,
        review: &Review<P::Move>,
        most: usize,
        budget: &Budget,
    ) -> Option<Review<P::Move>> {
        let mut doubted: Vec<&Detour> = review.detours.iter().collect();
        doubted.sort_by_key(|detour| Reverse(detour.cost));
        doubted.truncate(most);
        self.walk_back(game, budget, |position| {
            if doubted.iter().any(|detour| detour.moves.start + 1 == position.moves().len()) {
                self.search(position, budget);
            }
        })?;
        self.read_review(game, budget)
    }

    /// A search can improve the positions after its own, so the advice is read once all are done.
    fn read_review(&self, game: &P, budget: &Budget) -> Option<Review<P::Move>> {
        let mut advice = Vec::new();
        self.walk_back(game, budget, |position| advice.push(self.advice(position)))?;
        advice.reverse();

        let result = |index: usize| advice[index].as_ref()?.result;
        // The move after which a lost game had no known way to win throws everything away.
        let last_chance = (0..advice.len()).rfind(|&index| result(index).is_some());
        let is_fatal = |index| game.is_lost() && last_chance == Some(index);
        let mut mistakes: Vec<Mistake> = (0..game.moves().len())
            .filter_map(|index| {
                let after = result(index + 1).or(is_fatal(index).then_some(0))?;
                Some(Mistake { index, cost: P::shortfall(result(index)?, after) })
            })
            .filter(|mistake| mistake.cost > 0)
            .collect();
        mistakes.sort_by_key(|mistake| Reverse(mistake.cost));
        let detours = detours(game, &advice);
        Some(Review { advice, mistakes, detours })
    }

    /// Visits the positions from the last to the first. Each first learns the line that the
    /// player's own move led to, so that no position looks worse than the one after it.
    fn walk_back(&self, game: &P, budget: &Budget, mut visit: impl FnMut(&P)) -> Option<()> {
        let mut position = game.clone();
        while !budget.cancel.is_cancelled() {
            visit(&position);
            let after = self.advice(&position).filter(|after| after.result.is_some());
            let Some((played, _)) = position.undo() else { return Some(()) };
            position.finish_move();
            let is_settled = self.advice(&position).is_some_and(|advice| advice.proven);
            if let Some(mut after) = after.filter(|_| !is_settled && P::is_plain(&played)) {
                after.line.insert(0, played);
                self.remember(&position, after.line, false);
            }
        }
        None
    }
}

//! Going back over a game to find where it went wrong.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::detour::{Detour, Return, detours};
use crate::{Advice, Budget, Coach, Coached};

/// The best that was still possible at each point of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Review<M> {
    /// The advice before each move, and after the last; `None` where no line was found.
    pub advice: Vec<Option<Advice<M>>>,
    /// The stretches in which more was lost than the search's noise explains, in their order.
    pub detours: Vec<Detour>,
}

impl<M> Review<M> {
    /// With no fault found in the moves at these indices of `game`, which the coach itself gave.
    #[must_use]
    pub fn excusing<P: Coached<Move = M>>(self, game: &P, hinted: &[usize]) -> Self {
        Self { detours: detours(game, &self.advice, hinted), ..self }
    }

    /// The detour that mattered most: the one that lost the game, or else the costliest.
    pub fn gravest(&self) -> Option<&Detour> {
        self.detours.iter().rev().max_by_key(|detour| (detour.end == Return::Lost, detour.cost))
    }

    /// Whether no move changed the best known result, not even within the search's noise.
    pub fn is_faultless(&self) -> bool {
        let mut results = self.advice.iter().map(|advice| advice.as_ref()?.result);
        results.next().is_none_or(|first| results.all(|result| result == first))
    }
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
        let detours = detours(game, &advice, &[]);
        Some(Review { advice, detours })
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

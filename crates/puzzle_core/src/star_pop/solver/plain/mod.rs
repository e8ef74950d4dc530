//! The search for games of colours and points alone.
//!
//! A beam search ([`beam`]) ranks packed positions ([`position`]) with a [`network`]. A depth-first
//! search ([`proof`]) settles small positions for good, and [`schedule`] shares the work among them.

pub(super) mod batch;
pub(super) mod beam;
pub(super) mod column;
mod endings;
pub(super) mod features;
pub(super) mod game_kind;
pub(super) mod goal;
pub(super) mod groups;
mod guide;
pub(super) mod incumbent;
pub(super) mod judge;
mod lookahead;
mod memo;
mod moves;
pub(super) mod network;
mod opening;
mod parameters;
mod pass;
mod patterns;
mod playout;
mod pool;
mod pop;
pub(super) mod population;
pub(super) mod position;
mod proof;
pub(super) mod schedule;
mod shortlist;
pub(super) mod stop;
pub(super) mod style;
#[cfg(test)]
mod tests;
pub(super) mod trail;
mod variety;

use super::{Clearing, MissionOutlook, Solution};
use crate::cpu::Cpu;
use crate::star_pop::{Game, Scoring};
use crate::{Budget, Cell};
use column::Column;
use game_kind::GameKind;
use goal::{Goal, Line};
use position::Position;
use schedule::Search;

/// The instructions to use, and the work after which to stop.
pub(super) type Effort = (Cpu, u64);

pub(super) fn solve(game: &Game, budget: &Budget, effort: Effort) -> Solution {
    let (line, optimal) = search(game, Some(game.rules().scoring), budget, effort);
    let (moves, score) = (cells(game, &line), game.score() - game.bonus() + line.gain);
    Solution { moves, score, remaining: line.remaining, optimal, mission: MissionOutlook::Done }
}

pub(super) fn clearing(game: &Game, budget: &Budget) -> Clearing {
    match search(game, None, budget, (Cpu::best(), u64::MAX)) {
        (line, _) if line.remaining == 0 => Clearing::Possible(cells(game, &line)),
        (_, true) => Clearing::Impossible,
        (_, false) => Clearing::Unknown,
    }
}

fn search(game: &Game, scoring: Option<Scoring>, budget: &Budget, effort: Effort) -> (Line, bool) {
    fn packed<C: Column>(
        game: &Game,
        goal: Goal,
        budget: &Budget,
        (cpu, most_work): Effort,
    ) -> (Line, bool) {
        let root = &Position::<C>::new(game);
        let network = GameKind::of(goal, root).network();
        Search { root, goal, network, cpu, most_work }.run(budget)
    }
    let goal = Goal { scoring, collapse: game.rules().collapse };
    if Position::<u64>::fits(game.board()) {
        packed::<u64>(game, goal, budget, effort)
    } else {
        packed::<u128>(game, goal, budget, effort)
    }
}

fn cells(game: &Game, line: &Line) -> Vec<Cell> {
    line.spots.iter().map(|spot| spot.cell(game.board().size())).collect()
}

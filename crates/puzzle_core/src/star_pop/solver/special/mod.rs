//! The search for games with special tiles, boosters or a mission.
//!
//! A beam search ([`beam`]) ranks packed positions ([`position`]) by a hand-made estimate
//! ([`estimate`]). It drops only what cannot finish the mission or beat the best line ([`bounds`]),
//! so a pass that never overflows is a proof. [`schedule`] widens it until the budget is spent.

mod beam;
mod bits;
mod bounds;
mod estimate;
mod needs;
#[cfg(feature = "playtest")]
pub mod playtest;
mod position;
mod schedule;
mod table;
#[cfg(test)]
mod tests;
mod tiles;

use super::{Clearing, MissionOutlook, Solution};
use crate::Budget;
use crate::star_pop::Game;
use position::Position;
use schedule::{Found, Until};
use table::Table;

/// Runs `$body` with `$table` and `$root` packed into the fewest words that hold the board.
macro_rules! packed {
    ($game:expr, |$table:ident, $root:ident| $body:expr) => {
        match $crate::star_pop::solver::special::table::bits_for($game.board().size()) {
            ..=128 => packed!(2, $game, $table, $root, $body),
            129..=320 => packed!(5, $game, $table, $root, $body),
            _ => packed!(17, $game, $table, $root, $body),
        }
    };
    ($words:literal, $game:expr, $table:ident, $root:ident, $body:expr) => {{
        let $table = Table::<$words>::new($game);
        let $root = Position::of($game, &$table);
        $body
    }};
}
#[cfg(any(test, feature = "playtest"))]
use packed;

/// The best line that finishes the mission. It returns at once, with any line, if none can.
pub(in crate::star_pop) fn pursue(game: &Game, budget: &Budget) -> Solution {
    let Found { line, is_proven } =
        packed!(game, |table, root| schedule::run(&table, &root, budget, Until::Best));
    let mission = match (line.shortfall, is_proven) {
        (0, _) => MissionOutlook::Done,
        (_, true) => MissionOutlook::Impossible,
        (_, false) => MissionOutlook::Unknown,
    };
    let optimal = is_proven && line.shortfall == 0;
    Solution { moves: line.moves, score: line.score, remaining: line.remaining, optimal, mission }
}

/// Looks for a line that clears the board and also finishes the game's mission.
pub(super) fn clearing(game: &Game, budget: &Budget) -> Clearing {
    let found = packed!(game, |table, root| {
        schedule::run(&table, &root.to_be_cleared(), budget, Until::Done)
    });
    match (found.line.shortfall, found.is_proven) {
        (0, _) => Clearing::Possible(found.line.moves),
        (_, true) => Clearing::Impossible,
        (_, false) => Clearing::Unknown,
    }
}

//! Star Pop's own achievements.

use puzzle_core::Puzzle;
use puzzle_core::star_pop::{Colour, Game, Outcome};

use super::modes::Mode;
use crate::prelude::*;

/// With fewer colours than this, great groups and clear boards take no skill.
const FAIR_COLOURS: usize = 4;

impl Accomplished for Game {
    const FEATS: &[Feat] = &[
        Feat::new("group", [12, 20, 30]),
        Feat::new("cleared", [30, 60, 100]),
        Feat::new("chain", [3, 5, 8]),
        Feat::new("gems", [2, 3, 4]),
        Feat::new("spare", [2, 4, 7]),
        Feat::new("stage", [3, 6, 10]),
    ];

    fn measure(&self, feat: &str, mode: Option<&Mode>) -> u32 {
        let colours = Colour::all().filter(|&colour| self.start().count(colour.into()) > 0);
        let is_fair = colours.count() >= FAIR_COLOURS;
        let most =
            |count: fn(&Outcome) -> usize| replay(self).map(|(outcome, _)| count(&outcome)).max();
        let measure = match feat {
            "group" if is_fair => most(|it| if it.blasts.is_empty() { it.group_size() } else { 0 }),
            "cleared" if is_fair && self.board().remaining() == 0 => Some(self.start().remaining()),
            "chain" => most(|outcome| outcome.blasts.len()),
            "gems" => most(|outcome| outcome.gems.len()),
            "spare" if !self.rules().mission.is_empty() => {
                replay(self).find_map(|(_, spare)| spare)
            }
            "stage" => mode
                .and_then(Mode::run)
                .and_then(|run| run.next(self).map(|_| run.stage() as usize)),
            _ => None,
        };
        measure.unwrap_or(0) as u32
    }
}

/// Each move's outcome, and the moves that were left if the mission was done by then.
fn replay(game: &Game) -> impl Iterator<Item = (Outcome, Option<usize>)> {
    let mut again = game.restarted();
    game.moves().iter().map_while(move |action| {
        Some((again.play(action).ok()?, again.moves_left().filter(|_| again.is_mission_done())))
    })
}

//! What the optional parts ask of Star Pop.

use puzzle_core::star_pop::{Game, Move, Targets};
use puzzle_core::{Advice, Budget, Coach};

use super::draft::Painting;
use crate::prelude::*;

/// For a board with no marks of its own: the percentages of the best score found.
const STAR_SHARES: [u64; 3] = [35, 60, 85];

impl Daily for Game {
    fn of_day(year: i32, month: u32, day: u32) -> Result<Dealt<Self>, NoBoard> {
        Game::daily(year, month, day).map(Dealt::new).map_err(|error| NoBoard(error.message()))
    }

    /// Silver asks for half of what the groups score, and so for no cleared board.
    fn medal_marks(dealt: &Dealt<Self>) -> Option<[u32; 3]> {
        let best = puzzle_core::star_pop::yardstick(&dealt.game)?;
        let popped = best.score - dealt.game.rules().scoring.bonus(best.remaining);
        Some([popped.div_ceil(2), (best.score * 4).div_ceil(5), best.score])
    }
}

impl Coachable for Game {
    fn face(&self, action: &Move) -> Option<Face> {
        let &Move::Pop(cell) = action else { return None };
        let tile = self.board().get(cell)?;
        Some(Box::new(move |side| super::look::swatch(tile, side)))
    }

    fn marks_from(&self, advice: &Advice<Move>) -> Option<[u32; 3]> {
        targets_of(self, advice).map(|targets| targets.stars)
    }
}

impl Shareable for Game {
    fn star_marks(target: &Targets) -> [u32; 3] {
        target.stars
    }

    fn outside_code(&self) -> Option<(&'static str, String)> {
        self.start().is_plain().then(|| ("Same Game ID", self.start().same_game_id()))
    }
}

impl Editable for Game {
    type Draft = Painting;

    fn appraise(&self, budget: &Budget) -> Option<(Advice<Move>, Option<Targets>)> {
        let coach = Coach::default();
        coach.search(self, budget);
        coach.advice(self).map(|advice| (advice.clone(), targets_of(self, &advice)))
    }
}

fn targets_of(game: &Game, advice: &Advice<Move>) -> Option<Targets> {
    let best = u64::from(advice.result?);
    let mut marks = STAR_SHARES.map(|share| (best * share).div_ceil(100) as u32);
    if !game.rules().mission.is_empty() {
        // The first star is for the mission itself.
        marks[0] = 0;
    }
    let pops = advice
        .line
        .iter()
        .map(|action| if let Move::Pop(cell) = action { Some(*cell) } else { None });
    let solution = pops.collect::<Option<_>>()?;
    marks.is_sorted_by(|a, b| a < b).then(|| Targets::new(marks, solution))
}

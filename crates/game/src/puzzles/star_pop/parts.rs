//! What the optional parts ask of Star Pop.

use puzzle_core::star_pop::{Colour, Game, Move, Targets};
use puzzle_core::{Advice, Budget, Cell, Coach};

use super::draft::Painting;
use super::mission_card::goals_in_brief;
use super::modes::scoring_name;
use crate::prelude::*;

/// For a board with no marks of its own: the percentages of the best score found.
const STAR_SHARES: [u64; 3] = [35, 60, 85];

impl Daily for Game {
    fn of_day(year: i32, month: u32, day: u32) -> Result<Dealt<Self>, NoBoard> {
        Game::daily(year, month, day).map(Dealt::new).map_err(|error| NoBoard(error.message()))
    }

    fn rules_of_day(&self, locale: &Locale) -> Vec<(String, String)> {
        let (size, scoring) =
            (format!("{} × {}", self.size().width(), self.size().height()), self.rules().scoring);
        let colours = Colour::all().filter(|&colour| self.start().count(colour.into()) > 0).count();
        let most = (0..self.size().area()).take_while(|&left| scoring.bonus(left) > 0).last();
        let bonus = most
            .map(|most| (tr!(locale, "star-pop-bonus"), tr!(locale, "star-pop-bonus-rule", most)));
        let rules = [
            (tr!(locale, "column-board"), tr!(locale, "star-pop-board-rule", size, colours)),
            (
                locale.say(&scoring_name(scoring)),
                tr!(
                    locale,
                    "star-pop-points-rule",
                    pair = scoring.points(2),
                    five = scoring.points(5)
                ),
            ),
        ];
        rules.into_iter().chain(bonus).collect()
    }

    /// Silver asks for half of what the groups score, and so for no cleared board.
    fn medal_marks(dealt: &Dealt<Self>) -> Option<[u32; 3]> {
        let best = puzzle_core::star_pop::yardstick(&dealt.game)?;
        let popped = best.score - dealt.game.rules().scoring.bonus(best.remaining);
        Some([popped.div_ceil(2), (best.score * 4).div_ceil(5), best.score])
    }
}

impl Coachable for Game {
    const COMPARES_MOVES: bool = true;

    fn cells_of(&self, action: &Move) -> Vec<Cell> {
        self.preview(*action)
            .into_iter()
            .flat_map(|outcome| outcome.removed)
            .map(|(cell, _)| cell)
            .collect()
    }

    fn exercise_card(&self, locale: &Locale) -> Option<Widget> {
        let moves = self
            .moves_left()
            .map(|left| fact(tr!(locale, "star-pop-moves-left"), left.to_string()));
        let goals = (!self.rules().mission.is_empty()).then(|| {
            bright_card([goals_in_brief(self, 28.0, locale)]).padding(8.0, 4.0).radius(14.0)
        });
        Some(column(goals).with(moves).gap(4.0))
    }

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

    fn target_for(marks: [u32; 3]) -> Option<Targets> {
        Some(Targets::new(marks, Vec::new()))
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

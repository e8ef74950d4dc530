//! What the optional parts ask of Klotski.

use bevy::prelude::*;
use puzzle_core::klotski::{self, Answer, Game, Metric, Move};
use puzzle_core::{Advice, Budget, Coach};

use super::draft::Setup;
use super::look::paint_face;
use super::playable::marks_for;
use crate::prelude::*;

impl Daily for Game {
    fn of_day(year: i32, month: u32, day: u32) -> Result<Dealt<Self>, NoBoard> {
        let (game, par) =
            Game::daily(year, month, day).map_err(|error| NoBoard(error.message()))?;
        Ok(Dealt::new(game).with_stars(marks_for(par)))
    }
}

impl Coachable for Game {
    const HINT_STAGES: u8 = 2;
    const HINTS_BEGIN_WITH_AIM: bool = true;
    const SHEET: Option<fn(&Self, &str, &dyn Fn(&Phrase) -> String) -> String> =
        Some(klotski::sheet);

    fn face(&self, action: &Move) -> Option<Face> {
        let (start, piece) = (self.start().clone(), action.piece);
        Some(Box::new(move |side| {
            let start = start.clone();
            picture((start.to_string(), piece), Vec2::splat(side), move |canvas| {
                canvas.within(Vec2::ZERO, side, |canvas| paint_face(canvas, &start, piece));
            })
        }))
    }

    fn marks_from(&self, advice: &Advice<Move>) -> Option<[u32; 3]> {
        par_of(advice).map(marks_for)
    }
}

impl Shareable for Game {
    const HAS_PAR: bool = true;

    fn star_marks(&par: &usize) -> [u32; 3] {
        marks_for(par)
    }

    fn target_for([.., par]: [u32; 3]) -> Option<usize> {
        Some(par as usize)
    }

    fn prove_target(&self, budget: &Budget) -> Option<usize> {
        match klotski::solve(self, Metric::Moves, budget).answer {
            Answer::Solved { moves, optimal: true, .. } => Some(moves.len()),
            _ => None,
        }
    }

    fn outside_code(&self) -> Option<(&'static str, String)> {
        Some(("CommonCode", self.start().common_code()?))
    }
}

impl Editable for Game {
    type Draft = Setup;

    fn appraise(&self, budget: &Budget) -> Option<(Advice<Move>, Option<usize>)> {
        let coach = Coach::default();
        coach.search(self, budget);
        coach.advice(self).map(|advice| (advice.clone(), par_of(&advice)))
    }
}

fn par_of(advice: &Advice<Move>) -> Option<usize> {
    advice.result.filter(|_| advice.proven).map(|par| par as usize)
}

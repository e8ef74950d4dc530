//! What the optional parts ask of Numbers.

use std::time::Duration;

use bevy::prelude::*;
use puzzle_core::numbers::{self, Answer, Game, Move};
use puzzle_core::{Budget, Puzzle};

use super::look;
use super::playable::{Mode, marks_for};
use crate::prelude::*;

impl Daily for Game {
    fn of_day(year: i32, month: u32, day: u32) -> Result<Dealt<Self>, NoBoard> {
        let mut dealt = Dealt::new(Game::daily(year, month, day));
        // With no deadline, so that a slow machine gets the same par. Most take a fifth of a second.
        let budget = Budget::new(Duration::MAX).with_memory_mib(256);
        dealt.star_marks = dealt.game.prove_target(&budget).map(marks_for);
        Ok(dealt)
    }
}

impl Coachable for Game {
    const HINTS_BEGIN_WITH_AIM: bool = true;
    const HAS_METHOD: bool = true;

    fn face(&self, action: &Move) -> Option<Face> {
        let &(number, ..) = self.clone().play(action).ok()?.slid.last()?;
        Some(Box::new(move |side| {
            picture((Self::ID, number), Vec2::splat(side), move |canvas| {
                canvas.within(Vec2::ZERO, side, |canvas| look::paint_tile(canvas, number, false));
            })
        }))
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
        match numbers::solve(self.start(), budget) {
            Answer::Solved { steps, optimal: true, .. } => Some(steps.len()),
            _ => None,
        }
    }
}

impl Accomplished for Game {
    const FEATS: &[Feat] = &[Feat::new("tiles", [15, 35, 99]), Feat::new("thrift", [20, 60, 100])];

    fn measure(&self, feat: &str, mode: Option<&Mode>) -> u32 {
        let is_usual = (self.size().width(), self.size().height()) == (4, 4);
        match feat {
            _ if mode.is_none() => 0,
            "tiles" => self.size().area() as u32 - 1,
            _ if is_usual => 180u32.saturating_sub(self.result(mode)),
            _ => 0,
        }
    }
}

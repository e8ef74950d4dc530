//! "Out in six": boards whose difficulty is their par.

use std::time::Duration;

use crate::klotski::{Answer, Game, Metric, generate, solve};
use crate::teaching::{Exercise, Task, Trained};
use crate::{Budget, phrase};

impl Trained for Game {
    const GRADES: u32 = 24;

    fn exercise(grade: u32, seed: u64) -> Option<Exercise<Self>> {
        let par = grade.clamp(1, Self::GRADES) + 1;
        let game = Self::new(generate(par as usize, seed).ok()?);
        let answer = solve(&game, Metric::Moves, &Budget::new(Duration::MAX)).answer;
        let Answer::Solved { moves, .. } = answer else { return None };
        let prompt = phrase!("klotski-prompt-par", par);
        Some(Exercise::new(game, Task::Achieve(par), moves, prompt))
    }
}

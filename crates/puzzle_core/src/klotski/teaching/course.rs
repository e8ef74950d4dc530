//! The course: the manoeuvres that recur on every board, and then Blade and Steed with
//! help that fades.

use std::time::Duration;

use super::{manoeuvres, opening};
use crate::klotski::{Answer, Distances, Game};
use crate::teaching::{Exercise, Lesson, Plan, Support, Task, Taught};
use crate::{Budget, Phrase, phrase};

const CLASSIC: &str = "BAAC/BAAC/DEEF/DGHF/I..J";

impl Taught for Game {
    fn course() -> Vec<Lesson<Self>> {
        manoeuvres::lessons().chain(classic().into_iter().flatten()).collect()
    }
}

fn classic() -> Option<Vec<Lesson<Game>>> {
    let game: Game = CLASSIC.parse().ok()?;
    // The line that hints give on the level itself.
    let table = Distances::new(game.board(), &Budget::new(Duration::MAX))?;
    let Answer::Solved { moves, .. } = table.answer(&game) else { return None };
    let plan = Plan::new(&game, moves);
    let drill = |index| Exercise::of_stage(&game, &plan, index);
    let drills: Vec<_> = (0..plan.stages.len()).map(drill).collect::<Option<_>>()?;

    let stage_lesson = |(index, drill): (usize, &Exercise<Game>)| {
        let (number, title) = (index + 1, &plan.stages[index].title);
        Lesson::new(
            &format!("classic-{number}"),
            phrase!("klotski-lesson-stage", number, title),
            opening::idea(number),
            [Support::Shown, Support::Pieces, Support::Aim]
                .map(|support| drill.clone().with_support(support))
                .into(),
        )
    };
    let mut lessons: Vec<_> = drills.iter().enumerate().map(stage_lesson).collect();
    let pairs = drills.chunks(2).zip(plan.stages.chunks(2)).map(|(drills, stages)| {
        let titles = stages.iter().map(|stage| &stage.title);
        let stages = Phrase::list(phrase!("klotski-between-stages"), titles);
        let prompt = phrase!("klotski-prompt-stages", stages);
        let line = drills.iter().flat_map(|drill| drill.line.clone()).collect();
        Exercise::new(drills[0].game.clone(), drills[drills.len() - 1].task.clone(), line, prompt)
    });
    let prompt = phrase!("klotski-prompt-alone");
    let alone = Exercise::new(game.clone(), Task::Finish, plan.moves.clone(), prompt);
    lessons.extend([
        Lesson::named("classic-pictures", drills.clone()),
        Lesson::named("classic-pairs", pairs.collect()),
        Lesson::named("classic-alone", vec![alone.with_support(Support::Alone)]),
    ]);
    Some(lessons)
}

//! The course: the manoeuvres that recur on every board, and then 横刀立马 with help that fades.

use std::time::Duration;

use super::manoeuvres;
use super::names::both;
use crate::klotski::{Answer, Distances, Game};
use crate::teaching::{Exercise, Lesson, Plan, Support, Task, Taught, words};
use crate::{Budget, Words};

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
    let count = drills.len();

    let stage_lesson = |(index, drill): (usize, &Exercise<Game>)| {
        let (number, (title, name)) = (index + 1, both(&plan.stages[index].title));
        Lesson::new(
            &format!("classic-{number}"),
            words!("Stage {number}: {title}", "第 {number} 段：{name}"),
            words!(
                "Blade and Steed, stage {number} of {count}. Remember the picture, and follow where the gaps go.",
                "横刀立马第 {number} 段，共 {count} 段。记住这一段的终点图，留意空位的去向。",
            ),
            [Support::Shown, Support::Pieces, Support::Aim]
                .map(|support| drill.clone().with_support(support))
                .into(),
        )
    };
    let mut lessons: Vec<_> = drills.iter().enumerate().map(stage_lesson).collect();
    let pairs = drills.chunks(2).zip(plan.stages.chunks(2)).map(|(drills, stages)| {
        let (english, chinese): (Vec<_>, Vec<_>) = stages.iter().map(|it| both(&it.title)).unzip();
        let prompt = Words::new(english.join(", then ") + ".", chinese.join("，然后") + "。");
        let line = drills.iter().flat_map(|drill| drill.line.clone()).collect();
        Exercise::new(drills[0].game.clone(), drills[drills.len() - 1].task.clone(), line, prompt)
    });
    let prompt = words!("Lead Cao Cao out, with no hint.", "不用提示，送曹操出关。");
    let alone = Exercise::new(game.clone(), Task::Finish, plan.moves.clone(), prompt);
    lessons.extend([
        Lesson::new(
            "classic-pictures",
            words!("Picture by picture", "看图走全程"),
            words!(
                "All of Blade and Steed, with the picture of each stage.",
                "横刀立马从头走到尾，每一段都有图。"
            ),
            drills.clone(),
        ),
        Lesson::new(
            "classic-pairs",
            words!("Two stages at a time", "两段连着走"),
            words!("Now only every second picture is shown.", "这一次，每两段才给一张图。"),
            pairs.collect(),
        ),
        Lesson::new(
            "classic-alone",
            words!("All by yourself", "独闯华容道"),
            words!(
                "Any number of moves will do. Keep the gaps together, and the soldiers in pairs.",
                "步数不限。记住：空位要相连，小卒要成对。",
            ),
            vec![alone.with_support(Support::Alone)],
        ),
    ]);
    Some(lessons)
}

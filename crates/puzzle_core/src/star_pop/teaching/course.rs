//! The course: joining groups, saving a colour, and planning the ending.

use std::time::Duration;

use crate::star_pop::{Game, Move, solve};
use crate::teaching::{Exercise, Lesson, Support, Task, Taught};
use crate::{Budget, Phrase, phrase};

impl Taught for Game {
    fn course() -> Vec<Lesson<Self>> {
        [joining(), saving(), ending()].into_iter().flatten().collect()
    }
}

fn joining() -> Option<Lesson<Game>> {
    let prompt = phrase!("star-pop-prompt-joining");
    let boards = ["3113/2223/2112", "3222/3231/1122/3322", "33321/21221/33121"];
    Some(Lesson::named(
        "joining",
        exercises(boards.map(|board| (board, Task::Clear, prompt.clone())))?,
    ))
}

fn saving() -> Option<Lesson<Game>> {
    // Each score is reached by just the lines that do what the prompt asks.
    let boards = [
        ("13122/12211/33111", 2081),
        ("13133/11213/11213/11311", 2168),
        ("33112/23311/11331/31122", 2118),
    ];
    let prompt = phrase!("star-pop-prompt-saving");
    Some(Lesson::named(
        "saving",
        exercises(boards.map(|(board, score)| (board, Task::Achieve(score), prompt.clone())))?,
    ))
}

fn ending() -> Option<Lesson<Game>> {
    let prompt = phrase!("star-pop-prompt-ending");
    let boards = ["12../3112/3133", "32.2./11223/13211", "2..../11332/11333/11221"];
    Some(Lesson::named(
        "ending",
        exercises(boards.map(|board| (board, Task::Clear, prompt.clone())))?,
    ))
}

/// The first board is shown, and then each is tried.
fn exercises(cases: [(&str, Task<Game>, Phrase); 3]) -> Option<Vec<Exercise<Game>>> {
    let exercise = |(board, task, prompt): (&str, _, _)| {
        let game: Game = board.parse().ok()?;
        // Boards this small are proven at once.
        let best = solve(&game, &Budget::new(Duration::from_secs(60)));
        Some(Exercise::new(game, task, best.moves.into_iter().map(Move::Pop).collect(), prompt))
    };
    let mut exercises: Vec<_> = cases.into_iter().map(exercise).collect::<Option<_>>()?;
    exercises.insert(0, exercises[0].clone().with_support(Support::Shown));
    Some(exercises)
}

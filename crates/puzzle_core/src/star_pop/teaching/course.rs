//! The course: joining groups, saving a colour, and planning the ending; then special tiles and missions.

use std::time::Duration;

use crate::star_pop::{Game, Move, solve};
use crate::teaching::{Exercise, Lesson, Support, Task, Taught};
use crate::{Budget, Phrase, phrase};

impl Taught for Game {
    fn course() -> Vec<Lesson<Self>> {
        [joining(), saving(), ending(), special_tiles(), boosters(), missions()]
            .into_iter()
            .flatten()
            .collect()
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

fn special_tiles() -> Option<Lesson<Game>> {
    let case = |board, name: &str| (board, Task::Clear, phrase!(format!("star-pop-prompt-{name}")));
    let cases = [
        case("2.../1#33/1123", "stone"),
        case("1.22/1*32/2113", "rainbow"),
        case(".$../3213/3211", "gem"),
    ];
    Some(Lesson::named("special-tiles", exercises(cases)?))
}

fn boosters() -> Option<Lesson<Game>> {
    let case = |board, name: &str| (board, Task::Clear, phrase!(format!("star-pop-prompt-{name}")));
    let cases = [
        case("1122/3>43/1122", "rocket"),
        case(".4../.3../1^12/1412", "column-rocket"),
        case("..3../.4!4./12321/11411", "bomb"),
    ];
    Some(Lesson::named("boosters", exercises(cases)?))
}

fn missions() -> Option<Lesson<Game>> {
    let boards = [
        "33.22/1#2#3/11233\nlimit: 2\nmission: stones=2",
        ".$.../22133/31133/34411\nlimit: 3\nmission: gems",
        "11211/13213/33233\nlimit: 2\nmission: group=6",
    ];
    let cases = boards.map(|board| (board, Task::Finish, phrase!("star-pop-prompt-mission")));
    Some(Lesson::named("missions", exercises(cases)?))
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

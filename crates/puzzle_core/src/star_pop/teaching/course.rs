//! The course: joining groups, saving a colour, and planning the ending.

use std::time::Duration;

use crate::star_pop::{Game, Move, solve};
use crate::teaching::{Exercise, Lesson, Support, Task, Taught, words};
use crate::{Budget, Words};

impl Taught for Game {
    fn course() -> Vec<Lesson<Self>> {
        [joining(), saving(), ending()].into_iter().flatten().collect()
    }
}

fn joining() -> Option<Lesson<Game>> {
    let prompt = words!(
        "Some tiles stand alone. Bring them to their own colour, and clear the board.",
        "有些星星落了单。让它们和同色的连起来，把棋盘消光。",
    );
    let boards = ["3113/2223/2112", "3222/3231/1122/3322", "33321/21221/33121"];
    Some(Lesson::new(
        "joining",
        words!("Joining groups", "连成一片"),
        words!(
            "Pop what lies between two groups of one colour. Tiles fall and columns close, and the two become one.",
            "先消掉夹在中间的星星。上面的落下来，空列并拢，同色的两片就连成了一片。",
        ),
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
    let prompt = words!(
        "Save the red tiles. Pop them all at once, and clear the board.",
        "先留着红星。把它们一次消光，还要清盘。",
    );
    Some(Lesson::new(
        "saving",
        words!("Saving a colour", "攒一种颜色"),
        words!(
            "Two pops of 4 earn 32, and one pop of 8 earns 64. So leave the commonest colour until it is all one group.",
            "两次各消 4 颗得 32 分，一次消 8 颗得 64 分。所以最多的那种颜色先别动，攒成一片再消。",
        ),
        exercises(boards.map(|(board, score)| (board, Task::Achieve(score), prompt.clone())))?,
    ))
}

fn ending() -> Option<Lesson<Game>> {
    let prompt = words!(
        "The largest group is a trap: it would leave one tile of its colour. Clear the board.",
        "最大的一片是陷阱：消了它，这种颜色就只剩一颗。请把棋盘消光。",
    );
    let boards = ["12../3112/3133", "32.2./11223/13211", "2..../11332/11333/11221"];
    Some(Lesson::new(
        "ending",
        words!("Planning the ending", "算好收官"),
        words!(
            "A clear board earns 2,000. Near the end, count each colour: its last tile can never be popped alone.",
            "清盘奖励 2000 分。快结束时，先数一数每种颜色：只剩一颗，就再也消不掉了。",
        ),
        exercises(boards.map(|board| (board, Task::Clear, prompt.clone())))?,
    ))
}

/// The first board is shown, and then each is tried.
fn exercises(cases: [(&str, Task<Game>, Words); 3]) -> Option<Vec<Exercise<Game>>> {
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

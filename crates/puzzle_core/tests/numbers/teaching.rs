//! Stages, lessons and training.

use std::time::Duration;

use puzzle_core::numbers::{Answer, Game, Move, generate, solve};
use puzzle_core::teaching::{Exercise, Judgement, Plan, Task, Taught, Trained};
use puzzle_core::{Budget, Coach, Coached, Direction, Puzzle};

use crate::size;

fn budget() -> Budget {
    Budget::new(Duration::from_secs(600))
}

fn shortest(game: &Game) -> Vec<Move> {
    let Answer::Solved { steps, .. } = solve(game.board(), &budget()) else { panic!("{game:?}") };
    steps.into_iter().map(Move::from).collect()
}

/// An exercise is open until its line ends, and can still be done after any first slide.
fn check(exercise: &Exercise<Game>) {
    let (mut game, coach) = (exercise.game.clone(), Coach::default());
    assert!(matches!(exercise.judge_at_sight(&game), Some(Judgement::Open(_))), "{exercise:?}");
    for way in Direction::ALL.into_iter().filter(|_| matches!(exercise.task, Task::Reach(_))) {
        let mut astray = game.clone();
        if astray.play(&way.into()).is_ok() {
            let judgement = exercise.judge(&astray, &coach, &budget());
            assert!(matches!(judgement, Judgement::Open(_) | Judgement::Done), "{exercise:?}");
        }
    }
    exercise.line.iter().for_each(|action| drop(game.play(action).unwrap()));
    assert_eq!(exercise.judge_at_sight(&game), Some(Judgement::Done), "{exercise:?}");
}

#[test]
fn every_stage_of_the_method_and_of_a_shortest_line_can_be_drilled() {
    for (size, seed) in [size(3, 3), size(4, 3), size(2, 5)]
        .into_iter()
        .flat_map(|it| (0..12).map(move |seed| (it, seed)))
    {
        let game = Game::new(generate(size, seed).unwrap());
        for line in [game.method().unwrap(), shortest(&game)] {
            let plan = Plan::new(&game, line.clone());
            assert_eq!(plan.stages, game.stages(&line));
            (0..plan.stages.len())
                .for_each(|at| check(&Exercise::of_stage(&game, &plan, at).unwrap()));
        }
    }
}

#[test]
fn the_end_of_a_row_is_put_in_words() {
    let game: Game = "1 5 4/2 0 6/3 7 8".parse().unwrap();
    let line = game.method().unwrap();
    let stages = game.stages(&line);
    let titles: Vec<_> = stages.iter().map(|stage| stage.title.to_string()).collect();
    assert_eq!(titles[..3], ["Park 2", "Line up 3", "Turn in 2 and 3"]);
    assert_eq!(game.name_move(&line[0]).unwrap().piece.to_string(), "2");
    assert_eq!(game.reason(&line).unwrap().to_string(), "2 comes nearer to where it is to wait.");
}

#[test]
fn every_exercise_of_the_course_can_be_done() {
    let course = Game::course();
    assert!(course.iter().all(|lesson| lesson.exercises.len() >= 3));
    course.iter().flat_map(|lesson| &lesson.exercises).for_each(check);
}

#[test]
fn training_asks_for_the_fewest_steps() {
    for (grade, seed) in (1..=Game::GRADES).flat_map(|grade| (0..4).map(move |seed| (grade, seed)))
    {
        let exercise = Game::exercise(grade, seed).unwrap();
        assert_eq!(exercise.task, Task::Achieve(shortest(&exercise.game).len() as u32));
        check(&exercise);
    }
}

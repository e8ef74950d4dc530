//! All that goes to a worker, or comes back from one, survives serde.

use std::fmt::Debug;
use std::time::Duration;

use puzzle_core::star_pop::{self, Colour};
use puzzle_core::teaching::{Plan, Taught};
use puzzle_core::{Budget, Cell, Coach, Puzzle, klotski, numbers};
use serde::Serialize;
use serde::de::DeserializeOwned;

#[track_caller]
fn survives<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    assert_eq!(&ron::from_str::<T>(&ron::to_string(value).unwrap()).unwrap(), value);
}

fn all_survives<P: Taught + Serialize + DeserializeOwned>() {
    let lesson = P::course().swap_remove(0);
    survives(&lesson);
    let (exercise, coach) = (&lesson.exercises[0], Coach::default());
    let (mut game, budget) = (exercise.game.clone(), Budget::new(Duration::from_millis(20)));
    survives(&Plan::new(&game, exercise.line.clone()));
    game.play(&exercise.line[0]).unwrap();
    survives(&game);
    survives(&game.search(&budget));
    survives(&exercise.judge(&game, &coach, &budget));
    survives(&coach.review(&game, &budget, || ()).unwrap());
    game.finish_move();
    survives(&game);
}

#[test]
fn games_and_what_the_coach_makes_of_them_survive_serde() {
    all_survives::<klotski::Game>();
    all_survives::<numbers::Game>();
    all_survives::<star_pop::Game>();
}

#[test]
fn a_prop_survives_but_a_colour_or_a_game_that_cannot_exist_is_refused() {
    let mut game: star_pop::Game = "1122".parse().unwrap();
    let brush = star_pop::Move::Brush(Cell::new(0, 0), Colour::new(8).unwrap());
    game.play(&brush).unwrap();
    survives(&(brush, game));
    assert!(ron::from_str::<Colour>("9").is_err());
    assert!(ron::from_str::<numbers::Game>(r#""1 1/2 0""#).is_err());
}

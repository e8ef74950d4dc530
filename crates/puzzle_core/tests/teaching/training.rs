//! Exercises by grade, and the rating that picks them.

use puzzle_core::teaching::{Judgement, Trained, Training};
use puzzle_core::{Notation, Puzzle, Seeded, klotski, star_pop};

use super::{advice, after};

fn every_grade_has_exercises<P: Trained>() {
    for grade in 1..=P::GRADES {
        let exercise = P::exercise(grade, grade.into()).unwrap();
        assert_eq!(
            exercise.judge_at_sight(&after(&exercise.game, &exercise.line)),
            Some(Judgement::Done)
        );
        assert!(!exercise.game.is_over());
    }
}

#[test]
fn every_grade_of_both_puzzles_has_exercises_that_can_be_done() {
    every_grade_has_exercises::<klotski::Game>();
    every_grade_has_exercises::<star_pop::Game>();
}

#[test]
fn a_failed_exercise_comes_back_as_the_same_board_in_every_release() {
    assert_eq!(
        klotski::Game::exercise(5, 1).unwrap().game.board_text(),
        "BCCD/BEED/FFAA/GHAA/G.I.\ngoal: A=3,1"
    );
    assert_eq!(
        star_pop::Game::exercise(5, 1).unwrap().game.board_text(),
        "..2../1213./21231/32212"
    );
}

#[test]
fn out_in_six_takes_six() {
    let exercise = klotski::Game::exercise(5, 9).unwrap();
    assert!(exercise.prompt.to_string().contains("in 6 moves"));
    assert_eq!(advice(&exercise.game).result, Some(6));
}

#[test]
fn random_play_clears_harder_endings_more_seldom() {
    let mut random = Seeded::new(3);
    let clears = [1, 4, 8].map(|grade| {
        let start = star_pop::Game::exercise(grade, 4).unwrap().game;
        let is_cleared = |_: &u32| {
            let mut game = start.clone();
            while let choices @ [_, ..] = &game.board().choices()[..] {
                game.play(&star_pop::Move::Pop(choices[random.below(choices.len())])).unwrap();
            }
            game.board().remaining() == 0
        };
        (0..2000).filter(is_cleared).count()
    });
    // One in 1.6, 6.6 and 43, to within a grade.
    for (cleared, expected) in clears.into_iter().zip([1250.0, 305.0, 47.0]) {
        assert!((1.0 / 1.6..1.6).contains(&(cleared as f64 / expected)), "{clears:?}");
    }
}

#[test]
fn the_rating_finds_the_grade_at_which_a_player_begins_to_fail() {
    for ability in [2, 9, 18] {
        let mut training = Training::new(ability.into());
        for _ in 0..150 {
            let pick = training.pick::<klotski::Game>();
            training.record(pick, pick.grade <= ability);
        }
        assert!(training.rating().abs_diff(600 + 100 * ability) <= 250, "{ability}: {training:?}");
    }
}

#[test]
fn a_failure_comes_back_twice_and_is_rated_once() {
    let mut training = Training::new(1);
    let failed = training.pick::<klotski::Game>();
    training.record(failed, false);
    assert!(training.rating() < Training::new(1).rating());
    let mut comes_back = |_: &u32| {
        let (pick, rating) = (training.pick::<klotski::Game>(), training.rating());
        assert_eq!(training.is_repeat(pick), pick == failed);
        training.record(pick, true);
        assert!(pick != failed || training.rating() == rating);
        pick == failed
    };
    assert_eq!((1..=60).filter(&mut comes_back).collect::<Vec<_>>(), [4, 17]);
}

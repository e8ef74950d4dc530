//! Judging attempts at exercises.

use puzzle_core::teaching::{Exercise, Judgement, Plan, Task};
use puzzle_core::{Cell, Coach, Coached, Direction, Phrase, Puzzle, Seeded, klotski, star_pop};

use super::{CLASSIC, advice, after, budget, klotski_games, klotski_moves, wander};

#[test]
fn any_stage_can_be_drilled_and_a_hint_leads_to_its_picture_from_anywhere() {
    let mut random = Seeded::new(2);
    for game in klotski_games().into_iter().step_by(2) {
        let plan = Plan::new(&game, advice(&game).line);
        let drill = Exercise::of_stage(&game, &plan, random.below(plan.stages.len())).unwrap();
        let judge = |attempt: &klotski::Game| drill.judge(attempt, &Coach::default(), &budget());
        assert_eq!(judge(&drill.game), Judgement::Open(drill.line.clone()));
        assert_eq!(judge(&after(&drill.game, &drill.line)), Judgement::Done);

        let mut attempt = drill.game.clone();
        wander(&mut attempt, 3, &mut random);
        let Judgement::Open(way) = judge(&attempt) else { panic!("{attempt:?}") };
        assert!(way.len() <= drill.line.len() + 3);
        assert_eq!(judge(&after(&attempt, &way)), Judgement::Done);
    }
}

#[test]
fn trying_again_accepts_just_the_moves_that_lose_nothing() {
    let (start, coach): (klotski::Game, _) = (CLASSIC.parse().unwrap(), Coach::default());
    coach.prepare(&start, &budget());
    let (line, mut verdicts) = (coach.advice(&start).unwrap().line, [0; 3]);
    for made in 0..12 {
        let mut game = after(&start, &line[..made]);
        game.finish_move();
        let retry = Exercise::new(
            game.clone(),
            Task::Keep(81),
            line[made..].to_vec(),
            Phrase::verbatim(""),
        );
        for action in klotski_moves(&game) {
            let attempt = after(&game, &[action]);
            let best_afresh = advice(&klotski::Game::new(attempt.board().clone())).line.len();
            let keeps_par =
                attempt.moves().len() + best_afresh == 81 && !attempt.has_reached(&game);
            let verdict = match retry.judge(&attempt, &coach, &budget()) {
                Judgement::Done => 0,
                Judgement::Open(_) => 1,
                _ => 2,
            };
            // To slide the last piece back is to undo its move, which is no answer.
            let is_new_move = attempt.moves().len() > made;
            assert_eq!(verdict == 0, keeps_par && is_new_move, "after {made}: {attempt:?}");
            verdicts[verdict] += 1;
        }
    }
    assert!(verdicts.iter().all(|&count| count > 0), "{verdicts:?}");
}

#[test]
fn out_in_two_is_lost_by_a_wasted_move() {
    let game: klotski::Game = "AB.\nC..\ngoal: A=0,2".parse().unwrap();
    let exercise =
        Exercise::new(game.clone(), Task::Achieve(2), advice(&game).line, Phrase::verbatim(""));
    let judge = |piece, way| {
        let attempt = after(&game, &[klotski::Move { piece, path: vec![way] }]);
        exercise.judge(&attempt, &Coach::default(), &budget())
    };
    assert!(matches!(judge(1, Direction::Down), Judgement::Open(line) if line.len() == 1));
    let waste = [(1, Direction::Right), (2, Direction::Right)];
    let wasted = after(&game, &waste.map(|(piece, way)| klotski::Move { piece, path: vec![way] }));
    assert_eq!(exercise.judge(&wasted, &Coach::default(), &budget()), Judgement::Lost);
}

#[test]
fn a_pop_that_strands_a_tile_loses_a_clearing_at_once() {
    let game: star_pop::Game = "1122133".parse().unwrap();
    let exercise =
        Exercise::new(game.clone(), Task::Clear, advice(&game).line, Phrase::verbatim(""));
    let judge = |column| {
        let attempt = after(&game, &[star_pop::Move::Pop(Cell::new(0, column))]);
        exercise.judge(&attempt, &Coach::default(), &budget())
    };
    assert_eq!(judge(0), Judgement::Lost);
    assert!(matches!(judge(5), Judgement::Open(line) if line.len() == 2));
}

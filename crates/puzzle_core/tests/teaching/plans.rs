//! Stages, and the guide that follows a player through them.

use puzzle_core::klotski::Game;
use puzzle_core::teaching::{Guide, Plan};
use puzzle_core::{Coach, Coached, Puzzle, Seeded};

use super::{CLASSIC, advice, budget, klotski_games, wander};

#[test]
fn any_solution_has_a_few_stages_of_a_length_to_remember() {
    for game in klotski_games() {
        let plan = Plan::new(&game, advice(&game).line);
        let length = plan.moves.len();
        assert_eq!(plan.stages, game.stages(&plan.moves), "the puzzle's stages cover the line");
        assert!((length / 24..=12).contains(&plan.stages.len()), "{:?}", plan.stages);
        assert!(plan.stages.iter().all(|it| it.moves.len() <= 24.max(length / 4)));
    }
}

#[test]
fn a_plan_ends_before_an_illegal_move() {
    let game: Game = CLASSIC.parse().unwrap();
    let mut line = advice(&game).line;
    line[5].piece = 99;
    let plan = Plan::new(&game, line);
    assert_eq!((plan.moves.len(), plan.stages.last().unwrap().moves.end), (5, 5));
}

#[test]
fn the_stages_hold_while_the_player_follows_them() {
    for start in klotski_games().into_iter().step_by(3) {
        let (coach, mut guide, mut game) = (Coach::default(), Guide::default(), start.clone());
        coach.prepare(&game, &budget());
        let plan = Plan::new(&start, coach.advice(&start).unwrap().line);
        for made in 0..plan.moves.len() {
            let guidance = guide.follow(&game, &coach.advice(&game).unwrap().line).unwrap();
            let (index, stage) = (plan.stage_at(made), &plan.stages[plan.stage_at(made)]);
            assert_eq!((guidance.number, guidance.count), (index + 1, plan.stages.len()));
            assert_eq!(
                (&guidance.stage.title, guidance.stage.moves.end),
                (&stage.title, stage.moves.end - made)
            );
            game.play(&guidance.line[0]).unwrap();
        }
        assert_eq!(guide.follow(&game, &[]), None);
    }
}

#[test]
fn off_the_line_the_plan_is_made_again_and_is_still_the_shortest() {
    let mut random = Seeded::new(1);
    for start in klotski_games().into_iter().skip(2).step_by(4) {
        let (coach, mut guide, mut game) = (Coach::default(), Guide::default(), start);
        coach.prepare(&game, &budget());
        for turn in 0..60 {
            wander(&mut game, usize::from(turn % 3 == 2), &mut random);
            let best = coach.advice(&game).unwrap();
            let Some(guidance) = guide.follow(&game, &best.line) else { break };
            let end = super::after(&game, &guidance.line);
            assert!(end.is_over());
            assert_eq!(Some(game.tally() + game.worth(&guidance.line, &end)), best.result);
            assert_eq!(guidance.end, super::after(&game, &guidance.line[guidance.stage.moves]));
            game.play(&guidance.line[0]).unwrap();
        }
    }
}

use std::time::Duration;

use puzzle_core::star_pop::Move;
use puzzle_core::teaching::Return;
use puzzle_core::{Budget, Cell, Coach, Coached, Puzzle, Seeded};

use crate::{any_game, game, pop};

fn ample() -> Budget {
    Budget::new(Duration::from_secs(60))
}

#[test]
fn following_the_coach_finishes_any_mission_that_it_does_not_call_lost() {
    let mut random = Seeded::new(3);
    let mut finished = 0;
    for _ in 0..200 {
        let (mut game, coach) = (any_game(5, &mut random), Coach::default());
        coach.search(&game, &ample());
        let advice = coach.advice(&game).unwrap();
        assert!(advice.settled);
        let Some(promised) = advice.result else { continue };
        while let Some(best) = coach.advice(&game).unwrap().line.first() {
            game.play(best).unwrap();
        }
        assert!(game.is_over() && game.is_mission_done());
        assert_eq!(game.score(), promised);
        finished += 1;
    }
    assert!((60..190).contains(&finished), "{finished}");
}

#[test]
fn the_coach_says_when_the_mission_is_lost_and_the_review_says_where() {
    let mut game = game("33#21111/12123232\nlimit: 2\nmission: 2=2 3=2");
    let coach = Coach::default();
    pop(&mut game, 0, 4);
    coach.search(&game, &ample());
    assert!(coach.advice(&game).is_some_and(|advice| advice.result.is_none() && advice.proven));

    pop(&mut game, 0, 0);
    let review = coach.review(&game, &ample(), || ()).unwrap();
    let detours = review.detours.iter().map(|it| (it.moves.clone(), it.end));
    assert!(detours.eq([(0..1, Return::Lost)]), "{review:?}");
}

#[test]
fn a_hint_says_what_it_does_for_the_mission() {
    let game = game("$3#21111/32123232\nlimit: 3\nmission: stones 2=2");
    assert_eq!(game.reason(&[Move::Pop(Cell::new(0, 4))]), None, "this line does not do it");
    let game = crate::game("22#11/12$32\nmission: stones 1=2");
    let reason = game.reason(&[Move::Pop(Cell::new(0, 3))]);
    assert_eq!(
        reason.unwrap().to_string(),
        "That breaks 1 stone and takes 2 red, and the mission is done."
    );
}

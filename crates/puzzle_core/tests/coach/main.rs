//! The coach, reviews, Endless and the daily boards.

mod modes;
mod workers;

use std::time::Duration;

use puzzle_core::klotski::{self, Answer, Metric};
use puzzle_core::star_pop::{self, Deal, Rules};
use puzzle_core::{
    Budget, Cancel, Coach, Coached, Direction, Notation, Puzzle, Reader, Review, Size,
};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

fn ample() -> Budget {
    Budget::new(Duration::from_secs(120))
}

fn game<P: Notation>(text: &str) -> P {
    Reader::new(text).read().unwrap().game
}

fn wander(game: &mut klotski::Game, slides: usize, random: &mut ChaCha8Rng) {
    let mut made = 0;
    while made < slides && !game.is_over() {
        let piece = random.random_range(0..game.board().pieces().len());
        let path = vec![Direction::ALL[random.random_range(0..4)]];
        made += usize::from(game.play(&klotski::Move { piece, path }).is_ok());
    }
}

#[test]
fn klotski_advice_agrees_with_fresh_solves_with_and_without_a_table() {
    let mut game: klotski::Game = game("BAAC/DAAE/.FF./GHIJ/GHIJ");
    let (with_table, without) = (Coach::default(), Coach::default());
    with_table.prepare(&game, &ample());
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..60 {
        wander(&mut game, 5, &mut random);
        let Answer::Solved { moves, .. } = klotski::solve(&game, Metric::Moves, &ample()).answer
        else {
            panic!("solvable")
        };
        let is_free = moves.first().is_some_and(|first| Some(first.piece) == game.free_piece());
        let expected = game.tally() + moves.len() as u32 - u32::from(is_free);
        without.search(&game, &ample());
        for coach in [&with_table, &without] {
            let advice = coach.advice(&game).unwrap();
            assert_eq!((advice.result, advice.proven), (Some(expected), true));
        }
    }
}

#[test]
fn a_cancelled_table_is_tried_again_and_a_cancelled_review_gives_nothing() {
    let (game, coach) = (game::<klotski::Game>("BAAC/BAAC/DEEF/DGHF/I..J"), Coach::default());
    let cancel = Cancel::default();
    cancel.cancel();
    assert_eq!(coach.review(&game, &ample().with_cancel(cancel.clone()), || ()), None);
    coach.prepare(&game, &ample().with_cancel(cancel));
    coach.prepare(&game, &ample());
    assert_eq!(coach.advice(&game).unwrap().result, Some(81));
}

/// What each move of a game that was won did to the best known result.
fn losses<M>(review: &Review<M>) -> Vec<u32> {
    let result = |index: usize| review.advice[index].as_ref().unwrap().result.unwrap();
    (1..review.advice.len()).map(|after| result(after).abs_diff(result(after - 1))).collect()
}

#[test]
fn the_mistakes_of_a_klotski_game_add_up_to_its_moves_over_par() {
    let mut game: klotski::Game = game("BCAA/DDAA/EEFF/GGHH/..IJ");
    let coach = Coach::default();
    coach.prepare(&game, &ample());
    wander(&mut game, 60, &mut ChaCha8Rng::seed_from_u64(2));
    while let Some(best) = coach.advice(&game).unwrap().line.first() {
        game.play(best).unwrap();
    }
    let mut positions = 0;
    let review = coach.review(&game, &ample(), || positions += 1).unwrap();
    assert_eq!(positions, game.moves().len() + 1);
    assert!(game.tally() > 22);
    assert_eq!(losses(&review).iter().sum::<u32>(), game.tally() - 22);
    assert!(!review.is_faultless());
}

#[test]
fn every_star_pop_mistake_comes_with_a_line_that_scores_that_much_more() {
    let mut deal = Deal::default();
    (deal.size, deal.colours) = (Size::new(8, 7).unwrap(), 4);
    let mut claimed = 0;
    for seed in 0..4 {
        let mut game = star_pop::Game::new(deal.board(seed).unwrap(), Rules::default());
        while let Some(group) = game.board().groups().pop() {
            game.play(&star_pop::Move::Pop(group[0])).unwrap();
        }
        let review =
            Coach::default().review(&game, &Budget::new(Duration::from_millis(5)), || ()).unwrap();
        let results: Vec<u32> =
            review.advice.iter().map(|advice| advice.as_ref().unwrap().result.unwrap()).collect();
        assert!(
            results.is_sorted_by(|earlier, later| earlier >= later)
                && results.last() == Some(&game.score())
        );
        for (index, cost) in losses(&review).into_iter().enumerate().filter(|it| it.1 > 0) {
            let mut better = game.restarted();
            let line = &review.advice[index].as_ref().unwrap().line;
            game.moves()[..index]
                .iter()
                .chain(line)
                .for_each(|action| _ = better.play(action).unwrap());
            assert_eq!(better.score(), results[index + 1] + cost);
            claimed += 1;
        }
    }
    assert!(claimed > 0);
}

#[test]
fn a_klotski_review_charges_each_loss_to_the_move_that_caused_it() {
    let start: klotski::Game = game("BAAC/DAAE/.FF./GHIJ/GHIJ");
    let coach = Coach::default();
    coach.prepare(&start, &ample());
    let fewest = |board: &klotski::Board| match klotski::solve(
        &klotski::Game::new(board.clone()),
        Metric::Moves,
        &ample(),
    )
    .answer
    {
        Answer::Solved { moves, .. } => moves.len() as u32,
        _ => panic!("solvable"),
    };
    for seed in 0..4 {
        let mut played = start.clone();
        wander(&mut played, 30, &mut ChaCha8Rng::seed_from_u64(seed));
        while let Some(best) = coach.advice(&played).unwrap().line.first().cloned() {
            played.play(&best).unwrap();
        }
        let review = coach.review(&played, &ample(), || ()).unwrap();

        let mut shown = start.clone();
        for (index, action) in played.moves().iter().enumerate() {
            let before = fewest(shown.board());
            assert_eq!(review.advice[index].as_ref().unwrap().result, Some(index as u32 + before));
            shown.play(action).unwrap();
            assert_eq!(losses(&review)[index], fewest(shown.board()) + 1 - before);
        }
    }
}

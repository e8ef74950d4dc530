//! What a review says went wrong.

use std::time::Duration;

use puzzle_core::teaching::Return;
use puzzle_core::{Budget, Cell, Coach, Coached, Puzzle, Review, Seeded, klotski, star_pop};

use super::{after, budget, wander};

fn review<P: Coached>(coach: &Coach<P>, game: &P) -> Review<P::Move> {
    coach.review(game, &budget(), || {}).unwrap()
}

#[test]
fn the_detours_of_a_game_account_for_every_move_over_par() {
    let mut kinds = Vec::new();
    for seed in 0..8 {
        let start = klotski::Game::new(klotski::generate(40, seed).unwrap());
        let (coach, mut game, mut random) = (Coach::default(), start.clone(), Seeded::new(seed));
        coach.prepare(&game, &budget());
        while let Some(best) = coach.advice(&game).unwrap().line.first() {
            game.play(best).unwrap();
            wander(&mut game, random.below(40).saturating_sub(33), &mut random);
        }
        let review = review(&coach, &game);
        assert_eq!(review.detours.iter().map(|it| it.cost).sum::<u32>(), game.tally() - 40);
        let to_go =
            |made: usize| review.advice[made].as_ref().unwrap().result.unwrap() - made as u32;
        for detour in &review.detours {
            let (left, back) = (detour.moves.start, detour.moves.end);
            assert!(to_go(left + 1) >= to_go(left) && to_go(back) <= to_go(left));
            let [left, back] = [left, back].map(|made| after(&start, &game.moves()[..made]));
            assert_eq!(detour.end == Return::Circled, back.has_reached(&left));
            kinds.push(detour.end);
        }
        assert!(review.detours.is_sorted_by(|a, b| a.moves.end <= b.moves.start));
    }
    assert!(kinds.contains(&Return::Rejoined));
}

#[test]
fn going_out_and_back_is_one_circle() {
    use puzzle_core::Direction::{Left, Right};
    let mut game: klotski::Game = "A....\n.B.C.\ngoal: A=0,4".parse().unwrap();
    for (piece, way) in [(1, Left), (2, Right), (1, Right), (2, Left)] {
        game.play(&klotski::Move { piece, path: vec![way] }).unwrap();
    }
    let detours = review(&Coach::default(), &game).detours;
    let told: Vec<_> = detours.iter().map(|it| (it.moves.clone(), it.cost, it.end)).collect();
    assert_eq!(told, [(0..4, 4, Return::Circled)]);
}

#[test]
fn a_game_that_stops_astray_has_a_detour_with_no_return() {
    use puzzle_core::Direction::{Down, Up};
    let mut game: klotski::Game = "A..#C/#B##.\ngoal: A=0,2".parse().unwrap();
    for (cell, way) in [(Cell::new(1, 1), Up), (Cell::new(0, 4), Down)] {
        let piece = game.board().piece_at(cell).unwrap();
        game.play(&klotski::Move { piece, path: vec![way] }).unwrap();
    }
    let detours = review(&Coach::default(), &game).detours;
    let told: Vec<_> = detours.iter().map(|it| (it.moves.clone(), it.cost, it.end)).collect();
    assert_eq!(told, [(0..2, 3, Return::Never)]);
}

#[test]
fn a_clear_that_an_unproven_line_misses_is_within_the_noise() {
    let game: star_pop::Game = "1122133".parse().unwrap();
    let line = [0, 0, 1].map(|column| star_pop::Move::Pop(Cell::new(0, column))).to_vec();
    let (found, best) = (after(&game, &line).score(), 2017);
    assert!(game.noise(&puzzle_core::Advice::to_play(&game, line, found, false)) >= best - found);
}

#[test]
fn a_loss_of_points_is_a_mistake_only_if_it_is_proven_or_beyond_the_noise() {
    let mut game =
        star_pop::Game::new(star_pop::Deal::default().board(5).unwrap(), Default::default());
    let start = game.clone();
    while let Some(&cell) = game.board().choices().first() {
        game.play(&star_pop::Move::Pop(cell)).unwrap();
    }
    let hurried = Budget::new(Duration::from_millis(10));
    let review = Coach::default().review(&game, &hurried, || {}).unwrap();
    for (index, pair) in review.advice.windows(2).enumerate() {
        let [before, advice] = [0, 1].map(|side| pair[side].as_ref().unwrap());
        let cost = before.result.unwrap().saturating_sub(advice.result.unwrap());
        let position = after(&start, &game.moves()[..=index]);
        let is_sure = cost > if advice.proven { 0 } else { position.noise(advice) };
        assert_eq!(review.detours.iter().any(|it| it.moves.start == index), is_sure);
    }
    assert!(!review.is_faultless());
}

//! The solver as a whole, and the coach that uses it.

use std::time::Duration;

use puzzle_core::numbers::{Answer, Board, Game, generate, solve};
use puzzle_core::{Budget, Cancel, Coach, Direction, Puzzle};

use crate::{every_size, size, solves};

fn no_hurry() -> Budget {
    Budget::new(Duration::from_secs(600))
}

/// The length of a solution that has been replayed, and whether it is called optimal.
fn solution(board: &Board, budget: &Budget) -> (usize, bool) {
    let Answer::Solved { steps, optimal, .. } = solve(board, budget) else { panic!("{board}") };
    assert!(solves(board, &steps), "{board}");
    (steps.len(), optimal)
}

#[test]
fn small_boards_get_their_known_lengths_in_any_memory() {
    // The 3×3 is one of the two hardest. The lengths of the 4×4s are from a separate plain search.
    for (board, steps) in [("8 6 7/2 5 4/3 0 1", 31)] {
        for mib in [2, 1024] {
            let budget = no_hurry().with_memory_mib(mib);
            assert_eq!(solution(&board.parse().unwrap(), &budget), (steps, true), "{board}");
        }
    }
}

#[test]
fn every_size_is_solved_with_no_time_and_with_a_little() {
    let cancel = Cancel::default();
    cancel.cancel();
    let brief = Budget::new(Duration::from_millis(20)).with_threads(2);
    for size in every_size() {
        let board = generate(size, 1).unwrap();
        let (at_once, optimal) = solution(&board, &no_hurry().with_cancel(cancel.clone()));
        assert!(!optimal || size.area() < 25);
        assert!(solution(&board, &brief).0 <= at_once);
    }
}

#[test]
fn a_large_board_near_its_end_is_proven_and_an_unsolvable_one_is_told() {
    let solved = Board::solved(size(10, 10)).unwrap().to_string();
    let mut game: Game = solved.replace("99 0", "0 99").parse().unwrap();
    let (down, right) = (Direction::Down.into(), Direction::Right.into());
    [down, right].iter().cycle().take(15).for_each(|way| drop(game.play(way).unwrap()));
    assert_eq!(solution(game.board(), &no_hurry()), (16, true));
    let swapped = solved.replace("98 99", "99 98").parse().unwrap();
    assert_eq!(solve(&swapped, &no_hurry()), Answer::Unsolvable);
}

#[test]
fn the_coach_counts_steps_and_the_review_finds_the_wrong_slide() {
    let mut game: Game = "1 2 3/4 5 6/7 0 8".parse().unwrap();
    for way in [Direction::Right, Direction::Left, Direction::Left] {
        game.play(&way.into()).unwrap();
    }
    let review = Coach::default().review(&game, &no_hurry(), || ()).unwrap();
    let detours: Vec<_> = review.detours.iter().map(|it| (it.moves.start, it.cost)).collect();
    assert_eq!(detours, [(0, 2)]);
}

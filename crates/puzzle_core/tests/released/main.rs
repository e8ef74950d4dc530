//! Programs written against the first release keep compiling, and get the same answers.

#![allow(deprecated)]

mod signatures;

use std::time::Duration;

use puzzle_core::*;

fn budget() -> Budget {
    Budget::new(Duration::from_secs(60))
}

#[test]
fn a_klotski_board_is_read_solved_played_and_reviewed() {
    let mut game =
        Level::<klotski::Game>::read(b"BAAC/BAAC/DEEF/DGHF/I..J", None, &[]).unwrap().game;
    let report = klotski::solve(&game, klotski::Metric::Moves, &budget());
    let klotski::Answer::Solved { moves, optimal: true, .. } = report.answer else {
        panic!("no proven solution")
    };
    for step in &moves {
        game.play(step).unwrap();
    }
    assert_eq!((game.tally(), game.is_over()), (81, true));

    let shared = Level::<klotski::Game>::read(game.share_code().as_bytes(), None, &[]).unwrap();
    assert_eq!(shared.game.moves(), game.moves());
    let review = Coach::default().review(&game, &budget(), || ()).unwrap();
    assert_eq!((review.advice.len(), review.mistakes.len()), (82, 0));
}

#[test]
fn a_star_pop_board_takes_its_rules_from_the_caller() {
    let level = Level::<star_pop::Game>::read(b"11222", None, &[("rules", "popstar")]).unwrap();
    let solution = star_pop::solve(&level.game, &budget());
    assert_eq!((solution.score, solution.remaining, solution.optimal), (2065, 0, true));
    assert_eq!(level.game.board().tiles().count(), 5);
}

#[test]
fn the_functions_that_take_or_give_any_iterator_or_closure_still_do() {
    let size = Size::new(2, 3).unwrap();
    let grid = Grid::from_fn(size, |cell| cell.column);
    assert_eq!((grid.iter().count(), size.cells().count()), (6, 6));
    assert_eq!(size.flood(Cell::new(0, 0), |cell| grid[cell] == 0).len(), 3);

    let piece = klotski::Piece::new("A", [Cell::new(0, 0), Cell::new(0, 1)]);
    assert_eq!(piece.cells().count(), 2);
    assert_eq!(piece.cells_at(Cell::new(1, 1)).last(), Some(Cell::new(1, 2)));
    assert_eq!(Words::new("a", String::from("甲")), Words::new(String::from("a"), "甲"));
    assert!(star_pop::Colour::all().count() >= 6);
}

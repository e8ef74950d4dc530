//! Sliding, taking back, and dealing.

use std::collections::{HashMap, HashSet};

use puzzle_core::Direction::{Down, Left, Right, Up};
use puzzle_core::numbers::{Board, Game, Move, generate};
use puzzle_core::{Cell, Grid, Puzzle, Seeded};

use crate::size;

#[test]
fn a_tile_in_line_with_the_gap_slides_with_all_between() {
    let mut game: Game = "0 1 2/3 4 5/6 8 7".parse().unwrap();
    let before = game.clone();
    for cell in [Cell::new(0, 0), Cell::new(1, 1), Cell::new(0, 3)] {
        assert_eq!(game.slide_of(cell), None);
    }
    for action in [Move::new(Right, 1), Move::new(Down, 1), Move::new(Left, 3), Move::new(Up, 0)] {
        assert!(game.play(&action).is_err());
        assert_eq!(game, before);
    }
    let action = game.slide_of(Cell::new(2, 0)).unwrap();
    let outcome = game.play(&action).unwrap();
    assert_eq!((game.board().to_string(), game.steps()), ("3 1 2/6 4 5/0 8 7".into(), 2));
    assert_eq!(outcome.slid[1], (6, Cell::new(2, 0), Cell::new(1, 0)));
    assert_eq!(game.undo(), Some((action, outcome)));
    assert_eq!(game, before);
}

#[test]
fn the_solvable_boards_are_those_that_slides_reach_and_all_are_dealt_alike() {
    for size in [size(3, 2), size(2, 3)] {
        let mut reached = HashSet::from([Board::solved(size).unwrap()]);
        let mut waiting = vec![generate(size, 0).unwrap()];
        while let Some(board) = waiting.pop() {
            for way in [Up, Down, Left, Right] {
                let mut game = Game::new(board.clone());
                if game.play(&way.into()).is_ok() && reached.insert(game.board().clone()) {
                    waiting.push(game.board().clone());
                }
            }
        }
        let mut counts = HashMap::new();
        for seed in 0..36_000 {
            *counts.entry(generate(size, seed).unwrap()).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 360);
        assert!(counts.values().all(|count| (55..150).contains(count)));

        // The game ends at the solved board, which cuts no other board off from the rest.
        let (mut numbers, mut random) = ([0, 1, 2, 3, 4, 5], Seeded::new(1));
        for _ in 0..2000 {
            random.shuffle(&mut numbers);
            let grid = Grid::from_fn(size, |cell| numbers[cell.row * size.width() + cell.column]);
            let board = Board::new(&grid).unwrap();
            assert_eq!(board.is_solvable(), reached.contains(&board), "{board}");
            assert_eq!(board.is_solvable(), counts.contains_key(&board), "{board}");
        }
    }
}

#[test]
fn a_seed_and_a_date_keep_their_boards() {
    assert_eq!(
        generate(size(4, 4), 7).unwrap().to_string(),
        "3 8 14 9/6 10 15 12/1 11 0 5/4 2 7 13"
    );
    assert_eq!(
        Game::daily(2027, 1, 1).board().to_string(),
        "0 4 13 12/9 3 5 10/2 14 1 11/15 8 7 6"
    );
}

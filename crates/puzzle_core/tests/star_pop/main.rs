//! Star Pop's solver, deals and levels, checked against the plain rules.

#[path = "../support/games.rs"]
#[expect(dead_code, reason = "the Klotski half serves other tests")]
mod games;
#[path = "../support/languages.rs"]
mod languages;

mod dealing;
mod levels;
mod solving;

use puzzle_core::star_pop::{Board, Deal, Game, Move};
use puzzle_core::{Cell, Puzzle, Size};

fn deal(width: usize, height: usize, colours: usize) -> Deal {
    let mut deal = Deal::default();
    deal.size = Size::new(width, height).unwrap();
    deal.colours = colours;
    deal
}

/// `game` after `moves`, which must take it to its end.
fn played_out(game: &Game, moves: &[Cell]) -> Game {
    let mut game = game.clone();
    for &cell in moves {
        game.play(&Move::Pop(cell)).unwrap();
    }
    assert!(game.is_over());
    game
}

/// The tiles of each colour that appears.
fn counts(board: &Board) -> Vec<usize> {
    let mut counts = vec![0; 9];
    board.tiles().for_each(|(_, tile)| counts[tile.colour().unwrap().index()] += 1);
    counts.retain(|&count| count > 0);
    counts
}

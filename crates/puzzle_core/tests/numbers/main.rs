//! Numbers through its public interface.

mod goals;
mod levels;
mod method;
mod notation;
mod rules;
mod solving;
mod teaching;

use puzzle_core::numbers::{Board, Game, SIDES};
use puzzle_core::{Direction, Puzzle, Size};

fn size(width: usize, height: usize) -> Size {
    Size::new(width, height).unwrap()
}

fn every_size() -> impl Iterator<Item = Size> {
    SIDES.flat_map(|width| SIDES.map(move |height| size(width, height)))
}

/// Whether the steps are legal, and end the game with the last.
fn solves(board: &Board, steps: &[Direction]) -> bool {
    let mut game = Game::new(board.clone());
    steps.iter().all(|&way| game.play(&way.into()).is_ok()) && game.is_over()
}

//! Random boards, and the board of the day.

use super::{Board, Game, InvalidBoard};
use crate::{Seeded, Size};

/// A board drawn evenly from all the solvable ones of `size`, the solved one among them.
///
/// A seed gives the same board on every platform and in every release.
pub fn generate(size: Size, seed: u64) -> Result<Board, InvalidBoard> {
    let mut board = Board::solved(size)?;
    Seeded::new(seed).shuffle(&mut board.tiles);
    if !board.is_solvable() {
        // This swap pairs each unsolvable board with one solvable board, so the draw stays even.
        let (one, two) = (board.place_of(1), board.place_of(2));
        board.tiles.swap(one, two);
    }
    Ok(board)
}

impl Game {
    /// The 4×4 board of a date.
    pub fn daily(year: i32, month: u32, day: u32) -> Self {
        let seed = Seeded::daily::<Self>(year, month, day).next_u64();
        let board = Size::new(4, 4).ok().and_then(|size| generate(size, seed).ok());
        Self::new(board.expect("4×4 is a size of board"))
    }
}

//! Boards of a chosen par.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::{Board, Distances, Ground, Piece};
use crate::seeded::Seeded;
use crate::{Budget, Cell, Grid, Size, Words};

/// The pars that a 4×5 board of one 2×2 piece, dominoes and singles can have.
pub const PARS: RangeInclusive<usize> = 1..=138;

/// No board has the par that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no 4×5 board has par {0}; pars run from {first} to {last}", first = PARS.start(), last = PARS.end())]
pub struct ParOutOfRange(usize);

impl ParOutOfRange {
    /// The message in both languages.
    pub fn words(&self) -> Words {
        let (par, first, last) = (self.0, PARS.start(), PARS.end());
        Words::new(
            self.to_string(),
            format!("没有最少 {par} 步的 4×5 布局；步数应在 {first} 到 {last} 之间"),
        )
    }
}

/// A 4×5 board with the usual exit that takes exactly `par` moves.
pub fn generate(par: usize, seed: u64) -> Result<Board, ParOutOfRange> {
    let size = Size::new(4, 5).expect("4×5 is a size");
    let layout = b"BCDEAAFEAAFG.HHG.IJJ";
    let pieces = (b'A'..=b'J').map(|name| {
        let cells = size.cells().filter(|cell| layout[cell.row * 4 + cell.column] == name);
        Piece::new(&char::from(name).to_string(), cells)
            .with_goal((name == b'A').then_some(Cell::new(3, 1)))
    });
    let board = Board::new(Grid::filled(size, Ground::Floor), pieces.collect()).expect("valid");
    let distances = Distances::new(&board, &Budget::new(Duration::MAX)).expect("it fits");
    let fit = |entry: &&(Board, usize)| entry.1 == par && PARS.contains(&par);
    let boards: Vec<_> = distances.by_distance.iter().filter(fit).collect();
    let chosen = boards.get(Seeded::new(seed).below(boards.len()));
    chosen.map(|(board, _)| board.clone()).ok_or(ParOutOfRange(par))
}

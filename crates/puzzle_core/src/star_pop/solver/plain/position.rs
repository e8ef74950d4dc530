//! A position packed for searching.

use super::column::{Bits, Column};
use crate::Size;
use crate::star_pop::{Board, Colour, Game};

pub const SIDE: usize = Size::MAX_SIDE;

/// The moves left in a game that no limit can cut short.
pub const UNLIMITED: u16 = u16::MAX;

/// A board, with what a search keeps asking of it. Colours are numbered from 0 without gaps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position<C> {
    /// Empty from `width` on.
    pub columns: [C; SIDE],
    pub width: usize,
    /// The tiles of each colour.
    pub counts: [u16; Colour::COUNT],
    pub moves_left: u16,
    /// True only of a starting board, which closes up at its first pop.
    pub has_gaps: bool,
}

impl<C: Column> Position<C> {
    /// Whether these columns are tall enough for the tiles of `board`.
    pub fn fits(board: &Board) -> bool {
        board.colours().all(|(cell, _)| board.size().height() - cell.row <= C::Rows::BITS)
    }

    pub fn new(game: &Game) -> Self {
        let board = game.board();
        let mut columns = [C::NONE; SIDE];
        let mut counts = [0; Colour::COUNT];
        let mut palette = Vec::new();
        for (cell, colour) in board.colours() {
            let index = palette.iter().position(|&seen| seen == colour).unwrap_or_else(|| {
                palette.push(colour);
                palette.len() - 1
            });
            let row = C::Rows::ONE << (board.size().height() - 1 - cell.row);
            columns[cell.column] = columns[cell.column] | C::painted(index, row);
            counts[index] += 1;
        }
        let width = columns.iter().rposition(|column| column.any()).map_or(0, |last| last + 1);
        let binding = game.moves_left().filter(|&moves| moves < board.remaining() / 2);
        let moves_left = binding.map_or(UNLIMITED, |moves| moves as u16);
        Self { columns, width, counts, moves_left, has_gaps: columns[..width].contains(&C::NONE) }
    }

    #[inline(always)]
    pub fn used(&self) -> &[C] {
        &self.columns[..self.width]
    }

    #[inline(always)]
    pub fn tiles(&self) -> usize {
        self.counts.iter().sum::<u16>().into()
    }

    /// One more than the highest colour on the board.
    pub fn colours(&self) -> usize {
        self.counts.iter().rposition(|&count| count > 0).map_or(0, |last| last + 1)
    }

    /// The first of the colours that have the most tiles.
    #[inline(always)]
    pub fn commonest(&self) -> usize {
        let ranked = (0..).zip(self.counts).map(|(colour, count)| count << 4 | (15 - colour));
        usize::from(15 - ranked.fold(0, u16::max) % 16)
    }

    #[inline(always)]
    pub fn is_over(&self) -> bool {
        let columns = self.used();
        self.moves_left == 0
            || !columns.iter().any(|column| column.links_up().any())
                && !columns.windows(2).any(|pair| pair[0].matching(pair[1]).any())
    }

    /// A hash of each column's tiles and place.
    #[inline(always)]
    pub fn column_hashes(&self) -> impl Iterator<Item = u64> {
        column_hashes(self.used())
    }

    /// A fingerprint. Equal ones suggest equal positions; no proof relies on that. It is a sum, so
    /// a move changes it alike in all positions that share the move's columns.
    #[inline(always)]
    pub fn key(&self) -> u64 {
        let moves = u64::from(self.moves_left).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        self.column_hashes().fold(moves, u64::wrapping_add)
    }
}

/// A hash of each column's tiles and place.
#[inline(always)]
pub fn column_hashes<C: Column>(columns: &[C]) -> impl Iterator<Item = u64> {
    let salts = (1..).map(|place: u64| place.wrapping_mul(0xD1B5_4A32_D192_ED03));
    columns.iter().zip(salts).map(|(column, salt)| column.hash(salt))
}

/// A list of positions that takes no more room than their width needs.
pub struct Positions<C> {
    stride: usize,
    columns: Vec<C>,
    rest: Vec<([u16; Colour::COUNT], u16, u8, bool)>,
}

impl<C: Column> Positions<C> {
    /// For positions of at most `width` columns.
    pub fn new(width: usize) -> Self {
        Self { stride: width, columns: Vec::new(), rest: Vec::new() }
    }

    pub fn bytes_each(width: usize) -> usize {
        width * size_of::<C>() + size_of::<([u16; Colour::COUNT], u16, u8, bool)>()
    }

    /// Empties the list, and makes room for `count` positions.
    pub fn reset(&mut self, count: usize) {
        self.columns.clear();
        self.columns.reserve_exact(count * self.stride);
        self.rest.clear();
        self.rest.reserve_exact(count);
    }

    #[inline(always)]
    pub fn push(&mut self, position: &Position<C>) {
        self.columns.extend_from_slice(&position.columns[..self.stride]);
        let Position { counts, moves_left, width, has_gaps, .. } = *position;
        self.rest.push((counts, moves_left, width as u8, has_gaps));
    }

    /// The used columns of a position.
    #[inline(always)]
    pub fn columns(&self, index: usize) -> &[C] {
        &self.columns[index * self.stride..][..self.rest[index].2.into()]
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> Position<C> {
        let mut columns = [C::NONE; SIDE];
        columns[..self.stride].copy_from_slice(&self.columns[index * self.stride..][..self.stride]);
        let (counts, moves_left, width, has_gaps) = self.rest[index];
        Position { columns, width: width.into(), counts, moves_left, has_gaps }
    }
}

//! How far from solved a board looks to the beam. It is a guide, and no bound.

use crate::Seeded;
use crate::numbers::Board;
use crate::numbers::board::GAP;

// These were tuned on random boards from 5×5 to 10×10.

/// A tile costs its distance from home to this power, so that far tiles are fetched early.
const POWER: f64 = 1.6;
/// Each shell of the board, out from the gap's corner, weighs this much more than the one within.
const SHELL_WEIGHT: f64 = 1.2;
/// The weights differ from seed to seed by up to this share.
const JITTER: f64 = 0.05;

#[derive(Clone, Copy, Default)]
struct Term {
    cost: u32,
    /// For Zobrist hashing.
    key: u64,
}

#[derive(Clone, Copy)]
struct Tile {
    /// Its row and its column when solved.
    home: [u8; 2],
    /// Also what it costs to be in the wrong order with another tile of its line.
    weight: u32,
}

pub struct Disorder {
    width: usize,
    height: usize,
    /// The row and the column of each cell.
    lines: Vec<[u8; 2]>,
    tiles: Vec<Tile>,
    /// For each tile, for each cell.
    terms: Vec<Term>,
}

impl Disorder {
    pub fn new(board: &Board, seed: u64) -> Self {
        let (size, mut random) = (board.size(), Seeded::new(seed));
        let (width, height) = (size.width(), size.height());
        let lines: Vec<_> = size.cells().map(|cell| [cell.row as u8, cell.column as u8]).collect();
        let mut tiles = vec![Tile { home: [u8::MAX; 2], weight: 0 }];
        let mut terms = vec![Term::default(); size.area()];
        for &home in &lines[..size.area() - 1] {
            let shell = (height as u8 - home[0]).max(width as u8 - home[1]);
            let jitter = 1.0 + JITTER * random.below(100) as f64 / 100.0;
            let weight = 256.0 * SHELL_WEIGHT.powi(shell.into()) * jitter;
            tiles.push(Tile { home, weight: weight as u32 });
            for cell in &lines {
                let [down, across] = [0, 1].map(|axis| f64::from(cell[axis].abs_diff(home[axis])));
                let cost = (weight * down.hypot(across).powf(POWER)) as u32;
                terms.push(Term { cost, key: random.next_u64() });
            }
        }
        Self { width, height, lines, tiles, terms }
    }

    /// It is 0 only for the solved board.
    pub fn of(&self, tiles: &[u8]) -> u32 {
        let placed = || tiles.iter().enumerate().filter(|&(_, &tile)| tile != GAP);
        let distances: u32 = placed().map(|(cell, &tile)| self.term(tile, cell).cost).sum();
        let both_ways = |(cell, &tile)| [0, 1].map(|axis| self.conflicts(tiles, tile, cell, axis));
        distances + placed().flat_map(both_ways).sum::<u32>() / 2
    }

    /// What a slide makes of a board's cost and hash.
    #[inline]
    pub fn after(
        &self,
        (cost, hash): (u32, u64),
        tiles: &[u8],
        from: usize,
        to: usize,
    ) -> (u32, u64) {
        let (tile, axis) = (tiles[from], usize::from(from.abs_diff(to) == 1));
        let (was, is) = (self.term(tile, from), self.term(tile, to));
        let gained = is.cost + self.conflicts(tiles, tile, to, axis);
        let lost = was.cost + self.conflicts(tiles, tile, from, axis);
        (cost + gained - lost, hash ^ was.key ^ is.key)
    }

    #[inline]
    fn term(&self, tile: u8, cell: usize) -> Term {
        self.terms[usize::from(tile) * self.lines.len() + cell]
    }

    /// The cost of the linear conflicts that `tile` would have on `cell`, in its row or column.
    /// Without it the beam leaves swapped pairs behind, which are dear to go back for.
    #[inline]
    fn conflicts(&self, tiles: &[u8], tile: u8, cell: usize, axis: usize) -> u32 {
        let (Tile { home, weight }, at) = (self.tiles[usize::from(tile)], self.lines[cell]);
        if home[axis] != at[axis] {
            return 0;
        }
        let (first, stride, count) = match axis {
            0 => (usize::from(at[0]) * self.width, 1, self.width),
            _ => (usize::from(at[1]), self.width, self.height),
        };
        let along = 1 - axis;
        let with = |place: usize| {
            let other = self.tiles[usize::from(tiles[first + place * stride])];
            let is_crossed = (other.home[along] < home[along]) != (place < at[along].into());
            u32::from((other.home[axis] == home[axis]) & is_crossed) * (weight + other.weight)
        };
        (0..count).filter(|&place| place != usize::from(at[along])).map(with).sum()
    }
}

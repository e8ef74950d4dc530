//! A seeded maker of boards too big to exhaust: a walled pen full of bent pieces, with a
//! gate to a yard that holds the goal. The tests, the benchmarks and the survey share it.

use puzzle_core::klotski::{Board, Ground, Piece};
use puzzle_core::{Cell, Direction, Grid, Size};
use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

/// Random numbers that a seed fixes.
pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }
}

/// Pieces on their way to being a board.
pub struct Packing {
    ground: Grid<Ground>,
    pieces: Vec<Piece>,
    taken: Grid<bool>,
}

impl Packing {
    pub fn new(ground: Grid<Ground>) -> Self {
        Self { taken: Grid::filled(ground.size(), false), ground, pieces: Vec::new() }
    }

    fn is_free(&self, cell: Cell) -> bool {
        self.ground[cell] == Ground::Floor && !self.taken[cell]
    }

    fn add(&mut self, cells: &[Cell], goal: Option<Cell>) {
        let mut letters = ('A'..='Z').chain('a'..='z').chain('α'..='ω').chain('А'..='я');
        let name = letters.nth(self.pieces.len()).unwrap().to_string();
        cells.iter().for_each(|&cell| self.taken[cell] = true);
        self.pieces.push(Piece::new(&name, cells.iter().copied()).with_goal(goal));
    }

    pub fn add_square(&mut self, place: Cell, goal: Cell) {
        let offsets = [(0, 0), (0, 1), (1, 0), (1, 1)];
        self.add(&offsets.map(|(row, column)| place.offset_by(Cell::new(row, column))), Some(goal));
    }

    /// Covers `area` with pieces of up to `largest` cells, but for some scattered `gaps`.
    pub fn fill(&mut self, mut area: Vec<Cell>, gaps: usize, largest: usize, dice: &mut Dice) {
        area.retain(|&cell| self.is_free(cell));
        for _ in 0..gaps.min(area.len()) {
            area.remove(dice.below(area.len()));
        }
        while !area.is_empty() && self.pieces.len() < Board::MAX_PIECES {
            // Half the pieces are small, since those are what lets the rest move.
            let most = if dice.below(2) == 0 { largest } else { 2 };
            let wanted = 1 + dice.below(most);
            let mut cells = vec![area[dice.below(area.len().min(3))]];
            for _ in 0..8 * wanted {
                let (from, way) = (cells[dice.below(cells.len())], Direction::ALL[dice.below(4)]);
                let next = self.ground.size().neighbour(from, way);
                if cells.len() < wanted {
                    cells.extend(next.filter(|next| area.contains(next) && !cells.contains(next)));
                }
            }
            self.add(&cells, None);
            area.retain(|&cell| self.is_free(cell));
        }
    }

    pub fn parts(self) -> (Grid<Ground>, Vec<Piece>) {
        (self.ground, self.pieces)
    }

    pub fn board(self) -> Board {
        let (ground, pieces) = self.parts();
        Board::new(ground, pieces).unwrap()
    }
}

/// A board of `side` by `side` cells, from 7 up, of whose pen `gap_percent` is empty. The 2×2 goal
/// piece starts in the far third of the pen. A tight pen is often jammed for good.
pub fn pen(side: usize, gap_percent: usize, seed: u64) -> Board {
    let mut dice = Dice::new(seed);
    let (size, gate_row) = (Size::new(side, side).unwrap(), side - 3);
    let gate = 1 + dice.below(side - 3);
    let ground = Grid::from_fn(size, |Cell { row, column }| match row {
        _ if row > gate_row => Ground::Floor,
        _ if row == gate_row && (gate..gate + 2).contains(&column) => Ground::Gate,
        _ if row == 0 || row == gate_row || column == 0 || column == side - 1 => Ground::Wall,
        _ => Ground::Floor,
    });
    let mut packing = Packing::new(ground);
    let place = Cell::new(1 + dice.below(side / 3 - 1), 1 + dice.below(side - 3));
    packing.add_square(place, Cell::new(side - 2, dice.below(side - 1)));
    let inside = size.cells().filter(|cell| cell.row < gate_row).collect();
    let gaps = ((side - 2) * (side - 4) * gap_percent / 100).max(3);
    packing.fill(inside, gaps, 2 + side / 2, &mut dice);
    packing.board()
}

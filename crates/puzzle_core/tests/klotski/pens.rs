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

/// Pieces on their way to being a board. The first has the goal.
pub struct Packing {
    ground: Grid<Ground>,
    pieces: Vec<Piece>,
    owners: Grid<Option<usize>>,
}

impl Packing {
    pub fn new(ground: Grid<Ground>) -> Self {
        Self { owners: Grid::filled(ground.size(), None), ground, pieces: Vec::new() }
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        self.ground[cell] == Ground::Floor && self.owners[cell].is_none()
    }

    pub fn add(&mut self, cells: &[Cell], goal: Option<Cell>) {
        let letters = ('A'..='Z').chain('a'..='z').chain('α'..='ω').chain('А'..='я');
        let name = letters.cycle().nth(self.pieces.len()).unwrap().to_string();
        cells.iter().for_each(|&cell| self.owners[cell] = Some(self.pieces.len()));
        self.pieces.push(Piece::new(&name, cells.iter().copied()).with_goal(goal));
    }

    /// Grows pieces of up to `largest` cells on the free cells of `area`, until `gaps` are left.
    pub fn fill(&mut self, area: &[Cell], gaps: usize, largest: usize, dice: &mut Dice) {
        loop {
            let free: Vec<Cell> = area.iter().copied().filter(|&cell| self.is_free(cell)).collect();
            if free.len() <= gaps || self.pieces.len() == Board::MAX_PIECES {
                return;
            }
            // Half the pieces are small, since those are what lets the rest move.
            let most = if dice.below(2) == 0 { largest } else { 2 };
            let wanted = (1 + dice.below(most)).min(free.len() - gaps);
            let mut cells = vec![free[dice.below(free.len().min(3))]];
            for _ in 0..8 * wanted {
                let (from, way) = (cells[dice.below(cells.len())], Direction::ALL[dice.below(4)]);
                let next = self.ground.size().neighbour(from, way);
                if cells.len() < wanted {
                    cells.extend(next.filter(|next| free.contains(next) && !cells.contains(next)));
                }
            }
            self.add(&cells, None);
        }
    }

    pub fn board(self) -> Board {
        Board::new(self.ground, self.pieces).unwrap()
    }
}

/// A board of `side` by `side` cells, of whose pen `gap_percent` is empty. The 2×2 goal piece starts
/// in the far third of the pen. Tight ones are often jammed for good.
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
    let corner = Cell::new(1 + dice.below(side / 3 - 1), 1 + dice.below(side - 3));
    let square = [(0, 0), (0, 1), (1, 0), (1, 1)]
        .map(|(row, column)| corner.offset_by(Cell::new(row, column)));
    packing.add(&square, Some(Cell::new(side - 2, dice.below(side - 1))));
    let mut inside: Vec<Cell> =
        size.cells().filter(|&cell| cell.row < gate_row && packing.is_free(cell)).collect();
    let gaps = (inside.len() * gap_percent / 100).max(3);
    for _ in 0..gaps {
        inside.remove(dice.below(inside.len()));
    }
    packing.fill(&inside, 0, 2 + side / 2, &mut dice);
    packing.board()
}

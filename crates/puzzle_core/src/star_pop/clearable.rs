//! Dealing a clearable board by playing it before its colours are settled.
//!
//! Every tile starts out able to be any colour. A move picks two neighbours that could match, makes
//! them match, and lets chance decide which tiles around them join in; those that do not can never
//! be that colour. Once the board is empty every tile has one colour, and the moves clear it. Of
//! several moves, the one is taken that keeps the board most like a random deal.

use super::Colour;
use crate::seeded::Seeded;
use crate::{Cell, Direction, Grid, Size};

/// The moves compared each time, and the random tries allowed for finding them.
const CHOICES: usize = 6;
const TRIES: usize = 100;

/// Where to look for like tiles, as the two cells' offsets from a corner, and how much it matters.
const NEIGHBOURS: [(Cell, Cell, u64); 4] = [
    (Cell::new(0, 0), Cell::new(0, 1), 3),
    (Cell::new(0, 0), Cell::new(1, 0), 3),
    (Cell::new(0, 0), Cell::new(1, 1), 1),
    (Cell::new(0, 1), Cell::new(1, 0), 1),
];

/// The colours that a tile may still be, one bit each.
type Options = u16;

/// The tiles of a full board in reading order, and the moves that clear it. There must be room for
/// two tiles of each colour.
pub(super) fn deal(size: Size, colours: usize, random: &mut Seeded) -> (Vec<Colour>, Vec<Cell>) {
    let start = Stage::new(size, colours, random);
    let mut stages: Vec<Stage> = Vec::new();
    let mut dead_ends = 0;
    loop {
        let stage = stages.last().unwrap_or(&start);
        if stage.columns.is_empty() {
            let colour = |&options: &Options| Colour::new(options.trailing_zeros() as usize);
            let tiles = stage.options.iter().filter_map(colour).collect();
            return (tiles, stages.iter().map(|stage| stage.last_move).collect());
        }
        let choices = (0..TRIES).filter_map(|_| stage.after_random_move(random)).take(CHOICES);
        match choices.min_by_key(Stage::oddness) {
            Some(next) => stages.push(next),
            None => {
                // Mostly a little way back, and half as often twice as far.
                dead_ends += 1u32;
                stages
                    .truncate(stages.len().saturating_sub(2 << dead_ends.trailing_zeros().min(9)));
            }
        }
    }
}

/// The game part of the way through. A tile is known by its index on the starting board.
#[derive(Clone)]
struct Stage {
    size: Size,
    /// The tiles still on the board, each column from the bottom.
    columns: Vec<Vec<u16>>,
    options: Vec<Options>,
    /// The tiles of each colour still to be popped.
    quotas: Vec<usize>,
    /// How many of those are not yet particular tiles.
    slack: Vec<usize>,
    last_move: Cell,
}

impl Stage {
    fn new(size: Size, colours: usize, random: &mut Seeded) -> Self {
        let mut quotas: Vec<usize> =
            (0..colours).map(|turn| (size.area() + turn) / colours).collect();
        random.shuffle(&mut quotas);
        let column =
            |x| (x..size.area()).step_by(size.width()).rev().map(|tile| tile as u16).collect();
        let columns = (0..size.width()).map(column).collect();
        let options = vec![(1 << colours) - 1; size.area()];
        Self { size, columns, options, slack: quotas.clone(), quotas, last_move: Cell::default() }
    }

    fn tile(&self, cell: Cell) -> Option<usize> {
        Some((*self.columns.get(cell.column)?.get(self.size.height() - 1 - cell.row)?).into())
    }

    fn random_cell(&self, random: &mut Seeded) -> Option<(Cell, Options)> {
        let x = draw(self.columns.iter().map(Vec::len), random)?;
        let cell = Cell::new(self.size.height() - 1 - random.below(self.columns[x].len()), x);
        Some((cell, self.options[self.tile(cell)?]))
    }

    /// One try at the next stage.
    fn after_random_move(&self, random: &mut Seeded) -> Option<Self> {
        // Tiles with few options go first, while there are still others that can match them.
        let cells = (0..3).filter_map(|_| self.random_cell(random));
        let (first, options) = cells.min_by_key(|(_, options)| options.count_ones())?;
        let second = self.size.neighbour(first, Direction::ALL[random.below(4)])?;
        let shared = options & self.options[self.tile(second)?];
        let colour = draw(among(&self.quotas, shared), random)?;

        let mut next = self.clone();
        let mut popped = Grid::filled(self.size, false);
        let mut group = vec![first, second];
        (popped[first], popped[second]) = (true, true);
        while let Some(cell) = group.pop() {
            next.options[self.tile(cell)?] = 1 << colour;
            next.quotas[colour] = next.quotas[colour].checked_sub(1)?;
            for beside in
                Direction::ALL.into_iter().filter_map(|way| self.size.neighbour(cell, way))
            {
                let Some(tile) = self.tile(beside).filter(|_| !popped[beside]) else { continue };
                let options = next.options[tile];
                if options == 1 << colour
                    || draw(among(&self.slack, options), random) == Some(colour)
                {
                    popped[beside] = true;
                    group.push(beside);
                } else {
                    next.options[tile] &= !(1 << colour);
                }
            }
        }
        for (x, column) in next.columns.iter_mut().enumerate() {
            let mut rows = (0..self.size.height()).rev();
            column.retain(|_| rows.next().is_some_and(|row| !popped[Cell::new(row, x)]));
        }
        next.columns.retain(|column| !column.is_empty());
        next.last_move = first;
        next.within_quotas()
    }

    /// Takes finished colours from every tile's options. `None` if the quotas cannot now be met.
    fn within_quotas(mut self) -> Option<Self> {
        let wanted = (0..self.quotas.len()).filter(|&colour| self.quotas[colour] > 0);
        let wanted: Options = wanted.map(|colour| 1 << colour).sum();
        self.slack.clone_from(&self.quotas);
        for &tile in self.columns.iter().flatten() {
            let options = &mut self.options[usize::from(tile)];
            *options &= wanted;
            if options.count_ones() < 2 {
                let slack = self.slack.get_mut(options.trailing_zeros() as usize)?;
                *slack = slack.checked_sub(1)?;
            }
        }
        (!self.quotas.contains(&1)).then_some(self)
    }

    /// How far the like neighbours to be expected on the starting board are from a random deal's.
    fn oddness(&self) -> u64 {
        /// Any number of options divides this.
        const WHOLE: u64 = 2520;
        let shares: Vec<u64> = self
            .options
            .iter()
            .map(|options| u64::from(WHOLE as u32 / options.count_ones()))
            .collect();
        let (width, height) = (self.size.width(), self.size.height());
        let oddness = |(one, other, weight): (Cell, Cell, u64)| {
            let (mut pairs, mut alike) = (0, 0);
            for row in 0..height - one.row.max(other.row) {
                for column in 0..width - one.column.max(other.column) {
                    let [a, b] =
                        [one, other].map(|cell| (row + cell.row) * width + column + cell.column);
                    pairs += WHOLE * WHOLE;
                    alike += u64::from((self.options[a] & self.options[b]).count_ones())
                        * shares[a]
                        * shares[b];
                }
            }
            weight * pairs.abs_diff(alike * self.quotas.len() as u64)
        };
        NEIGHBOURS.into_iter().map(oddness).sum()
    }
}

/// Each colour's weight, or 0 where it is not one of `options`.
fn among(weights: &[usize], options: Options) -> impl Iterator<Item = usize> + Clone {
    weights
        .iter()
        .enumerate()
        .map(move |(colour, weight)| weight * usize::from(options >> colour & 1))
}

/// An index, each as likely as its weight. `None` if all are 0.
fn draw(mut weights: impl Iterator<Item = usize> + Clone, random: &mut Seeded) -> Option<usize> {
    let ticket = random.below(weights.clone().sum());
    let mut passed = 0;
    weights.position(|weight| {
        passed += weight;
        ticket < passed
    })
}

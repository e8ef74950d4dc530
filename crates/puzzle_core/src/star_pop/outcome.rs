//! Moves, and what each does to a board.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::mission::Tally;
use super::{Board, Colour, Rules, Tile, Travel};
use crate::seeded::Seeded;
use crate::{Cell, Grid};

/// A pop, or the use of a prop. Props score nothing, and solvers never use them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Move {
    /// Pops the group that holds this cell, or sets off the rocket or bomb in it.
    Pop(Cell),
    /// Removes any one tile but a gem, without setting it off.
    Hammer(Cell),
    /// Gives one coloured tile another colour.
    Brush(Cell, Colour),
    /// Rearranges the tiles, as this seed decides, so that there is a move.
    Shuffle(u32),
}

/// What a move did. Cells are as they were before anything moved, except where a [`Travel`] ends.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The tiles that vanished, the chosen one first, but not the gems that left.
    pub removed: Vec<(Cell, Tile)>,
    /// The rockets and bombs that went off, in turn. Empty for the pop of a group.
    pub blasts: Vec<Blast>,
    /// The booster that the group left in one of its cells. It may then travel like any tile.
    pub earned: Option<(Cell, Tile)>,
    /// The gems that fell out of the bottom of their columns, the lowest of a column first.
    pub gems: Vec<Cell>,
    /// The tile that changed colour, with its old colour and its new.
    pub repainted: Option<(Cell, Colour, Colour)>,
    /// The tiles that moved and are still on the board.
    pub travels: Vec<Travel>,
    /// The points scored, those of the gems included, without any end bonus.
    pub points: u32,
}

/// One rocket or bomb going off.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Blast {
    /// Where it stood.
    pub cell: Cell,
    /// What it was.
    pub tile: Tile,
    /// The index of the earlier blast that set it off; `None` for the one that was chosen.
    pub cause: Option<usize>,
    /// The tiles that it was the first to hit, nearest first, without itself.
    pub hits: Vec<Cell>,
}

impl Outcome {
    /// The coloured tiles and rainbows that vanished, which score as one group.
    pub fn group_size(&self) -> usize {
        let scores = |tile: Tile| matches!(tile, Tile::Plain(_) | Tile::Rainbow);
        self.removed.iter().filter(|&&(_, tile)| scores(tile)).count()
    }

    /// The number of tiles that vanished and were `tile`.
    pub fn count(&self, tile: Tile) -> usize {
        self.removed.iter().filter(|&&(_, other)| other == tile).count()
    }

    pub(super) fn add_to(&self, tally: &mut Tally) {
        tally.stones += self.count(Tile::Stone) as u32;
        tally.gems += self.gems.len() as u32;
        for colour in self.removed.iter().filter_map(|(_, tile)| tile.colour()) {
            tally.colours[colour.index()] += 1;
        }
        if self.blasts.is_empty() && self.group_size() >= 2 {
            tally.group = tally.group.max(self.group_size() as u32);
        }
    }

    /// The board that `action` leaves and how it gets there, unless the rules forbid it.
    pub(super) fn of(action: Move, before: &Board, rules: &Rules) -> Option<(Board, Self)> {
        let mut board = before.clone();
        let mut outcome = Self::default();
        match action {
            Move::Pop(cell) => {
                let gone = if board.get(cell)?.is_explosive() {
                    outcome.blasts = chain(&board, cell);
                    let hits = outcome.blasts.iter().flat_map(|blast| &blast.hits);
                    [cell].iter().chain(hits).copied().collect()
                } else {
                    let group = Some(board.group_at(cell)).filter(|group| group.len() >= 2)?;
                    outcome.earned = rules.boosters.then(|| booster(&group)).flatten();
                    with_stones(&board, group)
                };
                outcome.remove(&mut board, &gone, rules);
                if outcome.group_size() >= 2 {
                    outcome.points += rules.scoring.points(outcome.group_size());
                }
            }
            Move::Hammer(cell) => {
                board.get(cell).filter(|&tile| tile != Tile::Gem)?;
                outcome.remove(&mut board, &[cell], rules);
            }
            Move::Brush(cell, colour) => {
                let old = board.colour_at(cell).filter(|&old| old != colour)?;
                outcome.repainted = Some((cell, old, colour));
                board.set(cell, Some(colour.into()));
            }
            Move::Shuffle(seed) => outcome.travels = shuffle(&mut board, seed)?,
        }
        Some((board, outcome))
    }

    fn remove(&mut self, board: &mut Board, cells: &[Cell], rules: &Rules) {
        for &cell in cells {
            self.removed.extend(board.get(cell).map(|tile| (cell, tile)));
            board.set(cell, None);
        }
        if let Some((cell, booster)) = self.earned {
            board.set(cell, Some(booster));
        }
        (self.travels, self.gems) = board.settle(rules.collapse);
        self.points += self.gems.len() as u32 * rules.scoring.points(Tile::GEM_WORTH);
    }
}

/// All that goes off when the explosive at `first` is chosen, worked out before anything falls.
fn chain(board: &Board, first: Cell) -> Vec<Blast> {
    let lit = |cell, cause| {
        let tile = board.get(cell).filter(|tile| tile.is_explosive())?;
        Some(Blast { cell, tile, cause, hits: Vec::new() })
    };
    let mut blasts = Vec::from_iter(lit(first, None));
    let mut is_hit = Grid::filled(board.size(), false);
    is_hit[first] = true;
    let mut turn = 0;
    while let Some(&Blast { cell: centre, tile, .. }) = blasts.get(turn) {
        let rows = |cell: Cell| cell.row.abs_diff(centre.row);
        let columns = |cell: Cell| cell.column.abs_diff(centre.column);
        let mut hits: Vec<Cell> = board
            .tiles()
            .filter(|&(cell, other)| other != Tile::Gem && !is_hit[cell])
            .map(|(cell, _)| cell)
            .filter(|&cell| tile.reaches(rows(cell), columns(cell)))
            .collect();
        hits.sort_by_key(|&cell| rows(cell) + columns(cell));
        hits.iter().for_each(|&cell| is_hit[cell] = true);
        blasts.extend(hits.iter().filter_map(|&cell| lit(cell, Some(turn))));
        blasts[turn].hits = hits;
        turn += 1;
    }
    blasts
}

/// `group`, then the stones that touch it.
fn with_stones(board: &Board, mut group: Vec<Cell>) -> Vec<Cell> {
    let around = group.iter().flat_map(|&cell| board.beside(cell));
    let mut stones: Vec<Cell> =
        around.filter(|&cell| board.get(cell) == Some(Tile::Stone)).collect();
    stones.sort();
    stones.dedup();
    group.append(&mut stones);
    group
}

/// What `group` leaves in its lowest cell, the leftmost of several.
fn booster(group: &[Cell]) -> Option<(Cell, Tile)> {
    let extent = |along: fn(&Cell) -> usize| {
        Some(group.iter().map(along).max()? - group.iter().map(along).min()? + 1)
    };
    let tile = Tile::booster(group.len(), extent(|cell| cell.column)?, extent(|cell| cell.row)?)?;
    Some((*group.iter().min_by_key(|cell| (Reverse(cell.row), cell.column))?, tile))
}

/// Permutes the tiles until that leaves a move. `None` if no order would.
fn shuffle(board: &mut Board, seed: u32) -> Option<Vec<Travel>> {
    if !board.has_move() && !could_pair(board) {
        return None;
    }
    let tiles: Vec<(Cell, Tile)> = board.tiles().collect();
    let mut places: Vec<Cell> = tiles.iter().map(|&(cell, _)| cell).collect();
    let mut random = Seeded::new(seed.into());
    loop {
        random.shuffle(&mut places);
        tiles.iter().zip(&places).for_each(|(&(_, tile), &to)| board.set(to, Some(tile)));
        if board.has_move() {
            let ways = tiles.iter().zip(places).map(|(&(from, _), to)| (from, to));
            let moved = ways.filter(|(from, to)| from != to);
            return Some(moved.map(|(from, to)| Travel { from, landed: from, to }).collect());
        }
    }
}

/// Whether two tiles match, and two cells that hold tiles touch.
fn could_pair(board: &Board) -> bool {
    let rainbows = board.count(Tile::Rainbow);
    let matches = |colour: Colour| board.count(colour.into()) + rainbows >= 2;
    let touches = |cell| board.beside(cell).any(|next| board.get(next).is_some());
    board.colours().any(|(_, colour)| matches(colour))
        && board.tiles().any(|(cell, _)| touches(cell))
}

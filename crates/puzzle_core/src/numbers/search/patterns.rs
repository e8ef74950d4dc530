//! A lower bound from pattern databases that add up, for boards of up to 16 cells.

use std::collections::HashMap;
use std::mem::replace;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use super::placements::{MOST_CELLS, Placement, Placements};
use super::table::{Table, distance_in};
use super::{Automaton, LowerBound};
use crate::numbers::board::GAP;
use crate::numbers::{Board, Goal};
use crate::{Deadline, Size};

/// The tiles in a pattern, and the bytes that it takes to make the tables of 16 cells.
const CHOICES: [(usize, usize); 2] = [(6, 16 << 20), (4, 2 << 20)];
const MOST_PATTERNS: usize = 4;
/// Comparing longer runs of slides costs more than it prunes.
const LONGEST_RUN: usize = 8;

/// Tables are made when first wanted, and kept for the rest of the process.
static MADE: LazyLock<Mutex<HashMap<(Size, Goal, usize), Arc<Patterns>>>> =
    LazyLock::new(Mutex::default);

/// A table for each of the patterns into which the tiles of one size and goal are parted.
pub struct Patterns {
    tables: Vec<Table>,
    pub automaton: Automaton,
}

impl Patterns {
    /// The tiles in each pattern for `size`, and the memory that they take, if any fit `bytes`.
    pub fn choose(size: Size, bytes: usize) -> Option<(usize, usize)> {
        CHOICES.into_iter().find(|&(_, needed)| size.area() <= MOST_CELLS && needed <= bytes)
    }

    pub fn if_made(board: &Board, tiles: usize) -> Option<Arc<Self>> {
        MADE.lock()
            .unwrap_or_else(PoisonError::into_inner)
            .get(&(board.size(), board.goal(), tiles))
            .cloned()
    }

    /// Gives nothing if the deadline passes first. The lock is not held meanwhile, since a search
    /// that waited for it could not be cancelled.
    pub fn make(board: &Board, tiles: usize, deadline: &Deadline) -> Option<Arc<Self>> {
        let solved = board.finished();
        let mut placements = HashMap::new();
        let table = |pattern: Vec<u8>| {
            let count = pattern.len();
            let shared = placements
                .entry(count)
                .or_insert_with(|| Arc::new(Placements::new(&solved, count)));
            Table::new(&solved, &pattern, Arc::clone(shared), deadline)
        };
        let tables = partition(&solved, tiles).into_iter().map(table).collect::<Option<_>>()?;
        let automaton = Automaton::new(&solved, LONGEST_RUN);
        let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (board.size(), board.goal(), tiles);
        Some(made.entry(key).or_insert(Arc::new(Self { tables, automaton })).clone())
    }

    /// The bound of a solvable board. It is also looked up in its mirror image, if it has one.
    pub fn bound<'a>(&'a self, board: &Board) -> Sums<'a> {
        let (size, gap) = (board.size(), board.home(GAP));
        let diagonals: [&dyn Fn(usize) -> usize; 2] =
            [&|cell| board.reflect(cell), &|cell| size.area() - 1 - board.reflect(cell)];
        let mirror = (diagonals.into_iter())
            .find(|cell_of| size.width() == size.height() && cell_of(gap) == gap)
            .map(|cell_of| self.view(board, cell_of));
        Sums { direct: self.view(board, |cell| cell), mirror }
    }

    fn view<'a>(&'a self, board: &Board, cell_of: impl Fn(usize) -> usize) -> View<'a> {
        let (seen, area) = (&board.image(board, &cell_of), board.size().area());
        let cells = std::array::from_fn(|cell| cell_of(cell % area) as u8);
        let pattern_of = std::array::from_fn(|tile| {
            let tile = board.owner(cell_of(board.home((tile % area) as u8)));
            let index =
                self.tables.iter().position(|table| table.tiles().contains(&tile)).unwrap_or(0);
            (index, &self.tables[index])
        });
        let places: [_; MOST_PATTERNS] = std::array::from_fn(|index| {
            self.tables.get(index).map_or_else(Default::default, |table| table.look_up(seen))
        });
        let bits = std::array::from_fn(|index| &*self.tables[index % self.tables.len()].bits);
        View { cells, pattern_of, bits, places, sum: places.iter().map(|place| place.1).sum() }
    }
}

/// Tiles that end near each other get in each other's way most, so they go together.
fn partition(solved: &Board, tiles: usize) -> Vec<Vec<u8>> {
    let (width, height) = (solved.size().width(), solved.size().height());
    if (width, height, tiles) == (4, 4, 6) {
        // Gap-last has the best of a dozen that were tried on random boards.
        return match solved.goal() {
            Goal::Spiral => {
                vec![vec![1, 2, 3, 11, 12, 13], vec![4, 5, 6, 7, 14, 15], vec![8, 9, 10]]
            }
            _ => vec![vec![2, 3, 4, 6, 7, 8], vec![10, 11, 12, 13, 14, 15], vec![1, 5, 9]],
        };
    }
    let mut all: Vec<u8> = solved.tiles().map(|(_, number)| number as u8).collect();
    if width > height {
        all.sort_by_key(|&tile| solved.reflect(solved.home(tile)));
    }
    all.chunks_mut(tiles).for_each(<[u8]>::sort_unstable);
    all.chunks(tiles).map(<[u8]>::to_vec).collect()
}

/// The greater of the sums for a board and for its mirror image.
pub struct Sums<'a> {
    direct: View<'a>,
    mirror: Option<View<'a>>,
}

struct View<'a> {
    /// Where each cell of the board is in this view.
    cells: [u8; MOST_CELLS],
    /// The pattern that each tile of the board has in this view.
    pattern_of: [(usize, &'a Table); MOST_CELLS],
    bits: [&'a [u64]; MOST_PATTERNS],
    places: [(Placement, u32); MOST_PATTERNS],
    sum: u32,
}

/// One pattern's placement and distance.
#[derive(Clone, Copy, Default)]
pub struct Change {
    pattern: u16,
    placement: Placement,
    /// Where its table has its bit.
    word: u32,
    distance: u32,
}

impl View<'_> {
    /// The distance is still that before the slide.
    #[inline(always)]
    fn foresee(&self, tile: u8, from: usize, to: usize) -> Change {
        let [from, to] = [from, to].map(|cell| usize::from(self.cells[cell % MOST_CELLS]));
        let (pattern, table) = self.pattern_of[usize::from(tile) % MOST_CELLS];
        let (placement, distance) = self.places[pattern % MOST_PATTERNS];
        let placement = table.placements.after(placement, from, to);
        Change { pattern: pattern as u16, placement, word: table.word(placement) as u32, distance }
    }

    #[inline(always)]
    fn look_up(&self, change: &mut Change) -> u32 {
        let word = self.bits[usize::from(change.pattern) % MOST_PATTERNS][change.word as usize];
        let before = change.distance;
        change.distance = distance_in(word, change.placement, before);
        self.sum + change.distance - before
    }

    #[inline(always)]
    fn apply(&mut self, change: Change) -> Change {
        let place = &mut self.places[usize::from(change.pattern) % MOST_PATTERNS];
        let (placement, distance) = replace(place, (change.placement, change.distance));
        self.sum = self.sum + change.distance - distance;
        Change { placement, distance, ..change }
    }
}

impl LowerBound for Sums<'_> {
    type Change = [Change; 2];

    fn steps(&self) -> usize {
        self.direct.sum.max(self.mirror.as_ref().map_or(0, |mirror| mirror.sum)) as usize
    }

    #[inline(always)]
    fn foresee(&self, tiles: &[u8], from: usize, to: usize) -> Self::Change {
        let direct = self.direct.foresee(tiles[from], from, to);
        match &self.mirror {
            Some(view) => [direct, view.foresee(tiles[from], from, to)],
            None => [direct; 2],
        }
    }

    #[inline(always)]
    fn look_up(&self, [direct, mirror]: &mut Self::Change) -> usize {
        let mirrored = self.mirror.as_ref().map_or(0, |view| view.look_up(mirror));
        self.direct.look_up(direct).max(mirrored) as usize
    }

    #[inline(always)]
    fn apply(&mut self, [direct, mirror]: Self::Change) -> Self::Change {
        [self.direct.apply(direct), self.mirror.as_mut().map_or(mirror, |view| view.apply(mirror))]
    }
}

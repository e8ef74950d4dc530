//! The rules on bit masks, for trays of up to 7×6.

use std::error::Error;

use puzzle_core::klotski::{Board, Game, Ground, Piece};
use puzzle_core::{BoardError, Cell};
use rand::Rng;

use crate::designs::TrayDesign;

/// Bits in a row. The last column and the first and last rows stay empty, to stop every slide.
const ROW: usize = 8;

/// The cells of each piece: first those with a goal, then the others in ascending order.
pub type Position = Vec<u64>;

pub struct Tray {
    design: TrayDesign,
    /// The ground, the goals, and the pieces that every filling has.
    template: Board,
    floor: u64,
    gates: u64,
    goals: Vec<u64>,
}

impl Tray {
    pub fn new(design: TrayDesign) -> Result<Self, Box<dyn Error>> {
        let template = design.text.parse::<Game>()?.start().clone();
        if template.size().width() >= ROW || template.size().height() > 6 {
            return Err("the tray is larger than 7×6".into());
        }
        let of_kind =
            |kind| mask(template.size().cells().filter(|&at| template.ground()[at] == kind));
        let (floor, gates) = (of_kind(Ground::Floor), of_kind(Ground::Gate));
        let goals = template.pieces().iter().filter_map(|it| Some(mask(it.cells_at(it.goal()?))));
        Ok(Self { design, floor, gates, goals: goals.collect(), template })
    }

    /// The template with soldiers and dominoes at random, or `None` where the dominoes do not fit.
    pub fn fill(&self, random: &mut impl Rng) -> Option<Position> {
        let mut position = self.position(&self.template, |cell| cell);
        let mut free = self.floor & !union(&position);
        let (gaps, soldiers) = (self.design.gaps, self.design.soldiers);
        let soldiers = soldiers + (free.count_ones() as usize - gaps - soldiers) % 2;
        for drawn in 0..gaps + soldiers {
            let cell = bits(free).nth((random.next_u32() % free.count_ones()) as usize)?;
            free ^= cell;
            position.extend((drawn >= gaps).then_some(cell));
        }
        while let Some(cell) = bits(free).next() {
            let mut dominoes = [cell | cell << 1, cell | cell << ROW];
            dominoes.rotate_left(random.next_u32() as usize % 2);
            let domino = dominoes.into_iter().find(|domino| domino & !free == 0)?;
            free ^= domino;
            position.push(domino);
        }
        Some(self.sorted(position))
    }

    pub fn is_solved(&self, position: &Position) -> bool {
        position.starts_with(&self.goals)
    }

    /// Visits the positions that one move leads to.
    pub fn moves(&self, position: &Position, mut visit: impl FnMut(&Position)) {
        let (covered, mut after, mut places) = (union(position), Vec::new(), Vec::new());
        for (index, &piece) in position.iter().enumerate() {
            let ground =
                if index < self.goals.len() { self.floor | self.gates } else { self.floor };
            let room = ground & !covered | piece;
            places.clear();
            places.push(piece);
            let mut tried = 0;
            while let Some(&place) = places.get(tried) {
                tried += 1;
                for next in [place << 1, place >> 1, place << ROW, place >> ROW] {
                    if next & !room == 0 && !places.contains(&next) {
                        places.push(next);
                        after.clone_from(position);
                        after[index] = next;
                        after[self.goals.len()..].sort_unstable();
                        visit(&after);
                    }
                }
            }
        }
    }

    /// How good an opening it makes: far from the goal, with the gaps low and the two sides alike.
    pub fn looks(&self, position: &Position) -> i32 {
        let first = |mask: u64| cells(mask).next().unwrap_or_default();
        let way = |(&piece, &goal): (&u64, &u64)| {
            let (from, to) = (first(piece), first(goal));
            2 * from.row.abs_diff(to.row) + from.column.abs_diff(to.column)
        };
        let way: usize = position.iter().zip(&self.goals).map(way).sum();
        let mirrored = |&piece: &u64| mask(cells(piece).map(|cell| self.mirrored(cell)));
        let alike = position.iter().map(mirrored).filter(|piece| position.contains(piece));
        let alike: u32 = alike.map(u64::count_ones).sum();
        let gap_rows: usize = cells(self.floor & !union(position)).map(|cell| cell.row).sum();
        (4 * way + gap_rows) as i32 + alike as i32
    }

    /// A board of the tray's size as a position, and its mirror image too.
    pub fn images_of(&self, board: &Board) -> Vec<Position> {
        if board.size() != self.template.size() {
            return Vec::new();
        }
        vec![self.position(board, |cell| cell), self.position(board, |cell| self.mirrored(cell))]
    }

    /// The pieces are lettered with the goals first, then in reading order.
    pub fn board(&self, position: &Position) -> Result<Board, BoardError> {
        let mut masks = position.clone();
        masks[self.goals.len()..].sort_by_key(|piece| piece.trailing_zeros());
        let mut goals = self.template.pieces().iter().filter_map(Piece::goal);
        let pieces = masks.into_iter().zip('A'..).map(|(piece, name)| {
            Piece::new(&name.to_string(), cells(piece)).with_goal(goals.next())
        });
        Board::new(self.template.ground().clone(), pieces.collect())
    }

    fn position(&self, board: &Board, map: impl Fn(Cell) -> Cell) -> Position {
        let mut pieces: Vec<&Piece> = board.pieces().iter().collect();
        pieces.sort_by_key(|piece| piece.goal().is_none());
        self.sorted(pieces.iter().map(|piece| mask(piece.cells().map(&map))).collect())
    }

    fn sorted(&self, mut position: Position) -> Position {
        position[self.goals.len()..].sort_unstable();
        position
    }

    fn mirrored(&self, cell: Cell) -> Cell {
        Cell::new(cell.row, self.template.size().width() - 1 - cell.column)
    }
}

fn union(position: &Position) -> u64 {
    position.iter().fold(0, |all, piece| all | piece)
}

fn mask(cells: impl Iterator<Item = Cell>) -> u64 {
    cells.fold(0, |mask, cell| mask | 1 << ((cell.row + 1) * ROW + cell.column))
}

fn bits(mask: u64) -> impl Iterator<Item = u64> {
    let lowest_cleared = |&rest: &u64| Some(rest & rest.wrapping_sub(1));
    let rests = std::iter::successors(Some(mask), lowest_cleared).take_while(|&rest| rest != 0);
    rests.map(|rest| 1 << rest.trailing_zeros())
}

fn cells(mask: u64) -> impl Iterator<Item = Cell> {
    bits(mask).map(|bit| bit.trailing_zeros() as usize).map(|at| Cell::new(at / ROW - 1, at % ROW))
}

//! The 4×5 board with one 2×2 goal piece, dominoes and singles, in one word.
//!
//! A key is three planes of 20 bits, one bit to a cell in reading order: the gaps, the cells joined
//! to their right neighbour, and the cells joined to the one below. Like pieces look alike in it,
//! and lifting or placing a piece is one exclusive or.

use std::ops::ControlFlow;

use super::exact::{Key, Space};
use super::{Board, Ground, Metric, Move};
use crate::Cell;

pub(super) const WIDTH: usize = 4;
pub(super) const HEIGHT: usize = 5;
const CELLS: usize = WIDTH * HEIGHT;
/// One whole plane. A position of nothing but gaps has this key.
pub(super) const ALL: u64 = (1 << CELLS) - 1;
const NOT_LEFT: u64 = 0xE_EEEE;
const NOT_RIGHT: u64 = 0x7_7777;

/// A shape of piece. Sets of pieces are given by the bits of their top-left cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shape {
    /// What it changes in a key when it stands on cell 0.
    stamp: u64,
    /// The cells on which it lies within the board.
    room: u64,
    /// The distance in bits to its right column, and to its bottom row.
    right: u8,
    bottom: u8,
}

impl Shape {
    pub(super) const SINGLE: Self = Self { stamp: 1, room: ALL, right: 0, bottom: 0 };
    pub(super) const WIDE: Self =
        Self { stamp: 0x3 | 1 << CELLS, room: NOT_RIGHT, right: 1, bottom: 0 };
    pub(super) const TALL: Self =
        Self { stamp: 0x11 | 1 << (2 * CELLS), room: ALL, right: 0, bottom: 4 };
    pub(super) const SQUARE: Self = Self {
        stamp: 0x33 | 0x11 << CELLS | 0x3 << (2 * CELLS),
        room: NOT_RIGHT,
        right: 1,
        bottom: 4,
    };

    fn with(wide: bool, tall: bool) -> &'static Self {
        &[Self::SINGLE, Self::WIDE, Self::TALL, Self::SQUARE]
            [usize::from(wide) + 2 * usize::from(tall)]
    }

    /// The shape of the piece at `corner`.
    pub(super) fn at(key: u64, corner: u64) -> &'static Self {
        Self::with(key >> CELLS & corner != 0, key >> (2 * CELLS) & corner != 0)
    }

    /// `key` with this shape put down at `corner`, or lifted from it.
    pub(super) fn toggled(&self, key: u64, corner: u64) -> u64 {
        key ^ (self.stamp * corner)
    }

    /// Where it would fit in the gaps of `key`.
    pub(super) fn fits(&self, key: u64) -> u64 {
        let gaps = key & ALL;
        let rows = gaps & gaps >> self.right;
        rows & rows >> self.bottom & self.room
    }

    pub(super) fn cells(&self, corner: u64) -> impl Iterator<Item = Cell> + use<> {
        bits((self.stamp & ALL) * corner).map(cell)
    }
}

/// Each set bit by itself, lowest first.
pub(super) fn bits(mut set: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let bit = set & set.wrapping_neg();
        set ^= bit;
        (bit != 0).then_some(bit)
    })
}

pub(super) fn bit(cell: Cell) -> u64 {
    1 << (cell.row * WIDTH + cell.column)
}

fn cell(bit: u64) -> Cell {
    let index = bit.trailing_zeros() as usize;
    Cell::new(index / WIDTH, index % WIDTH)
}

/// Every piece.
pub(super) fn corners(key: u64) -> u64 {
    !(key | key >> CELLS << 1 | key >> (2 * CELLS) << 4) & ALL
}

/// The same position seen in a mirror.
pub(super) fn mirrored(key: u64) -> u64 {
    const PAIRS: u64 = 0x0333_3333_3333_3333;
    const ODD: u64 = 0x0555_5555_5555_5555;
    // A join belongs to its left cell, so from its right cell it mirrors to its new left one.
    let key = key + (key & ALL << CELLS);
    let key = (key & PAIRS) << 2 | key >> 2 & PAIRS;
    (key & ODD) << 1 | key >> 1 & ODD
}

/// The pieces that can slide.
fn movers(key: u64) -> u64 {
    let (gaps, wide, tall) = (key & ALL, key >> CELLS & ALL, key >> (2 * CELLS));
    let (across, down) = (gaps & gaps >> 1, gaps & gaps >> 4);
    let above = gaps << 4 & (!wide | across << 4);
    let below = gaps >> 4 & (!wide | across >> 4);
    let left = gaps << 1 & NOT_LEFT & (!tall | down << 1);
    let right = gaps >> 1 & NOT_RIGHT & (!tall | down >> 1);
    corners(key) & (above | left | below | below >> 4 & tall | right | right >> 1 & wide)
}

/// The key without the piece at `corner`, that piece's shape, and where it can go.
#[inline(always)]
fn slides(key: u64, corner: u64, metric: Metric) -> (u64, &'static Shape, u64) {
    let shape = Shape::at(key, corner);
    let lifted = shape.toggled(key, corner);
    let fits = shape.fits(lifted);
    let spread =
        |set: u64| (set | set << 4 | set >> 4 | set << 1 & NOT_LEFT | set >> 1 & NOT_RIGHT) & fits;
    let mut reach = spread(corner);
    if metric == Metric::Moves {
        // Two gaps allow two steps at most, so on most boards the loop's test never passes.
        reach = spread(reach);
        while reach != fits && spread(reach) != reach {
            reach = spread(reach);
        }
    }
    (lifted, shape, reach ^ corner)
}

/// Writes `item` for each bit of `set` from `out[len]` on, and returns the new length. The first
/// `USUAL` are written whether they are there or not, which costs less than guessing wrong.
#[inline(always)]
fn unpack<const USUAL: usize, T>(
    mut set: u64,
    out: &mut [T],
    mut len: usize,
    item: impl Fn(u64) -> T,
) -> usize {
    for _ in 0..USUAL {
        out[len] = item(set & set.wrapping_neg());
        len += usize::from(set != 0);
        set &= set.wrapping_sub(1);
    }
    for bit in bits(set) {
        out[len] = item(bit);
        len += 1;
    }
    len
}

/// The positions of all such boards that share a goal.
#[derive(Clone, Copy, Debug)]
pub(super) struct Classic {
    /// The bits that the 2×2 piece sets on its goal.
    goal: u64,
    /// Whether the goal is central, so that mirror images are one position.
    symmetric: bool,
}

/// Buffers between the stages of [`Classic::expand`].
pub(super) struct Stages {
    movers: [(u64, u64); Stages::LEN + CELLS],
    children: [Key<1>; Stages::LEN + CELLS],
}

impl Stages {
    const LEN: usize = 256;
}

impl Classic {
    pub(super) fn with_goal(goal: Cell) -> Self {
        Self { goal: bit(goal) << CELLS | bit(goal) << (2 * CELLS), symmetric: goal.column == 1 }
    }

    /// The space of `board`, if it is of this kind.
    pub(super) fn of(board: &Board) -> Option<Self> {
        let open = (board.size().width(), board.size().height()) == (WIDTH, HEIGHT)
            && board.ground().iter().all(|(_, &ground)| ground == Ground::Floor);
        let usual = board.pieces().iter().all(|piece| {
            let cells = piece.shape().len();
            if piece.goal().is_some() {
                (cells, piece.width(), piece.height()) == (4, 2, 2)
            } else {
                cells <= 2
            }
        });
        let mut goals = board.pieces().iter().filter_map(|piece| piece.goal());
        let goal = goals.next().filter(|_| open && usual && goals.next().is_none())?;
        Some(Self::with_goal(goal))
    }

    fn unfolded(board: &Board) -> u64 {
        board.pieces().iter().fold(ALL, |key, piece| {
            Shape::with(piece.width() > 1, piece.height() > 1).toggled(key, bit(piece.place()))
        })
    }

    pub(super) fn folded(&self, key: u64) -> Key<1> {
        [if self.symmetric { key.min(mirrored(key)) } else { key }]
    }
}

impl Space<1> for Classic {
    type Scratch = Stages;

    fn scratch(&self) -> Stages {
        Stages { movers: [(0, 0); _], children: [[0]; _] }
    }

    fn key(&self, board: &Board) -> Option<Key<1>> {
        Some(self.folded(Self::unfolded(board)))
    }

    fn is_goal(&self, &[key]: &Key<1>) -> bool {
        key & self.goal == self.goal
    }

    /// Lists the pieces that can move, and then where they go: two flat loops are far easier on
    /// the processor's branch prediction than one within another.
    fn expand<B>(
        &self,
        parents: &[Key<1>],
        metric: Metric,
        stages: &mut Stages,
        mut sink: impl FnMut(&[Key<1>]) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let mut flush = |children: &mut [Key<1>]| {
            children.iter_mut().for_each(|child| *child = self.folded(child[0]));
            sink(children)
        };
        let (mut parents, mut children) = (parents.iter(), 0);
        while parents.len() > 0 {
            let mut listed = 0;
            while listed < Stages::LEN
                && let Some(&[key]) = parents.next()
            {
                listed =
                    unpack::<4, _>(movers(key), &mut stages.movers, listed, |corner| (key, corner));
            }
            for &(key, corner) in &stages.movers[..listed] {
                let (lifted, shape, places) = slides(key, corner, metric);
                children = unpack::<2, _>(places, &mut stages.children, children, |to| {
                    [shape.toggled(lifted, to)]
                });
                if children >= Stages::LEN {
                    flush(&mut stages.children[..std::mem::take(&mut children)])?;
                }
            }
        }
        flush(&mut stages.children[..children])
    }

    fn moves(&self, board: &Board, line: &[Key<1>], metric: Metric) -> Vec<Move> {
        let (mut board, mut key) = (board.clone(), Self::unfolded(board));
        let mut moves: Vec<Move> = Vec::with_capacity(line.len());
        for next in line {
            let mut options = bits(movers(key)).flat_map(|from| {
                let (lifted, shape, places) = slides(key, from, metric);
                bits(places).map(move |to| (cell(from), cell(to), shape.toggled(lifted, to)))
            });
            let (from, to, child) = options
                .find(|option| self.folded(option.2) == *next)
                .expect("a move joins the keys");
            let piece = board
                .pieces()
                .iter()
                .position(|piece| piece.place() == from)
                .expect("a piece moved");
            let path = board.reach(piece).path_to(to).expect("the move is legal");
            match moves.last_mut() {
                Some(run) if run.piece == piece => run.path.extend(path),
                _ => moves.push(Move { piece, path }),
            }
            board.put(piece, to);
            key = child;
        }
        moves
    }
}

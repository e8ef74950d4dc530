//! What stays the same in every position of a board, worked out once.

use std::ops::Range;

use super::range::{Rows, ranges};
use crate::budget::Deadline;
use crate::klotski::{Board, Ground, Piece};
use crate::{Cell, Direction};

/// A cell of the board, numbered in reading order with a border of wall. A piece's spot is that of
/// its first cell. Offsets between spots wrap round.
pub(in crate::klotski) type Spot = u16;

/// More than any spot, and a power of two, so that indexing needs only a mask.
pub(in crate::klotski) const CELLS: usize = 2048;

/// The index of the cell at `offset` from `spot`.
#[inline(always)]
pub(in crate::klotski) fn at(spot: Spot, offset: Spot) -> usize {
    usize::from(spot.wrapping_add(offset)) % CELLS
}

/// What can be in a cell, as bits.
pub(super) const WALL: u8 = 1;
pub(super) const GATE: u8 = 2;
pub(super) const PIECE: u8 = 4;

/// Pieces that can stand in for each other.
#[derive(Debug)]
pub(in crate::klotski) struct Kind {
    /// The offsets of a piece's cells from its spot.
    pub cells: Vec<Spot>,
    /// Every spot that it might reach, in order.
    pub spots: Vec<Spot>,
    pub goal: Option<Spot>,
    /// Which of the layout's slots hold these pieces.
    pub slots: Range<usize>,
    /// The offsets of the cells that a step in each direction enters.
    pub fronts: [Vec<Spot>; 4],
    /// For each spot, its index in `spots`, or [`Kind::NOWHERE`].
    indices: Vec<u16>,
}

impl Kind {
    const NOWHERE: u16 = u16::MAX;

    /// The index of `spot` in [`Kind::spots`].
    pub(in crate::klotski) fn index_of(&self, spot: Spot) -> Option<usize> {
        self.indices
            .get(usize::from(spot))
            .filter(|&&index| index != Self::NOWHERE)
            .map(|&index| index.into())
    }

    /// The fewest `steps` from `spot` to the goal, past walls alone.
    pub(in crate::klotski) fn steps_to_goal(&self, spot: Spot, steps: [Spot; 4]) -> usize {
        let mut seen = vec![false; self.spots.len()];
        let (mut layer, mut count) = (vec![spot], 0);
        while !layer.is_empty() && self.goal.is_some_and(|goal| !layer.contains(&goal)) {
            let beside = layer.iter().flat_map(|spot| steps.map(|step| spot.wrapping_add(step)));
            layer = beside
                .filter(|&next| {
                    self.index_of(next)
                        .is_some_and(|index| !std::mem::replace(&mut seen[index], true))
                })
                .collect();
            count += 1;
        }
        count
    }

    /// Whether such a piece has no goal, and at most this many `cells`.
    pub(in crate::klotski) fn melts(&self, cells: usize) -> bool {
        self.goal.is_none() && self.cells.len() <= cells
    }

    pub(in crate::klotski) fn cells_at(&self, spot: Spot) -> impl Iterator<Item = usize> {
        self.cells.iter().map(move |&offset| at(spot, offset))
    }
}

/// One of the pieces that can move.
#[derive(Clone, Copy, Debug)]
pub(in crate::klotski) struct Slot {
    /// Its index in [`Board::pieces`].
    pub piece: usize,
    /// Its index in [`Layout::kinds`].
    pub kind: usize,
    /// The ends of each of its fronts, which for most pieces are all of them.
    pub(super) probes: [[Spot; 2]; 4],
    pub(super) has_long_front: bool,
    /// The contents of a cell that keep it out.
    pub(super) stopped_by: u8,
}

/// A board made ready for searching. Pieces that can never move have become wall.
#[derive(Debug)]
pub(in crate::klotski) struct Layout {
    pub kinds: Vec<Kind>,
    /// The pieces that can move, kind by kind.
    pub slots: Vec<Slot>,
    /// The offset of a step in each of [`Direction::ALL`].
    pub steps: [Spot; 4],
    /// Whether some piece is proven never to reach its goal.
    pub hopeless: bool,
    /// The cells that a piece without a goal might cover.
    pub crowded: Vec<Spot>,
    pub(super) ground: [u8; CELLS],
    /// The pieces that cannot move, and their spots.
    fixed: Vec<(usize, Spot)>,
    stride: usize,
}

impl Layout {
    /// `None` if time ran out.
    pub(in crate::klotski) fn new(board: &Board, deadline: &Deadline) -> Option<Self> {
        let (pieces, ranges) = (board.pieces(), ranges(board, deadline)?);
        let stride = board.size().width() + 1;
        let strays = |(piece, range): (&Piece, &Rows)| {
            piece.goal().is_some_and(|goal| !range.contains(goal))
        };
        let mut layout = Self {
            kinds: Vec::new(),
            slots: Vec::new(),
            steps: [(stride as Spot).wrapping_neg(), stride as Spot, Spot::MAX, 1],
            hopeless: pieces.iter().zip(&ranges).any(strays),
            crowded: Vec::new(),
            ground: [WALL; CELLS],
            fixed: Vec::new(),
            stride,
        };
        for (cell, ground) in board.ground().iter() {
            layout.ground[usize::from(layout.spot(cell))] = match ground {
                Ground::Floor => 0,
                Ground::Gate => GATE,
                Ground::Wall => WALL,
            };
        }
        let traits = |index: usize| (pieces[index].goal(), pieces[index].shape(), &ranges[index]);
        for (index, piece) in pieces.iter().enumerate() {
            if ranges[index].len() == 1 {
                piece.cells().for_each(|cell| layout.ground[usize::from(layout.spot(cell))] = WALL);
                layout.fixed.push((index, layout.spot_of(piece, piece.place())));
            } else if (0..index).all(|other| traits(other) != traits(index)) {
                let alike = (index..pieces.len()).filter(|&other| traits(other) == traits(index));
                let places = board.size().cells().filter(|&place| ranges[index].contains(place));
                layout.add_kind(piece, alike, places);
            }
        }
        let mut crowded = Rows::default();
        for (piece, range) in pieces.iter().zip(&ranges).filter(|(piece, _)| piece.goal().is_none())
        {
            crowded.cover(range, piece.shape());
        }
        let cells = board.size().cells().filter(|&cell| crowded.contains(cell));
        layout.crowded =
            cells.map(|cell| layout.spot(cell)).filter(|&cell| layout.is_open(cell)).collect();
        Some(layout)
    }

    pub(in crate::klotski) fn kind(&self, slot: usize) -> &Kind {
        &self.kinds[self.slots[slot].kind]
    }

    /// Whether a piece that can move might cover the cell at `spot`.
    pub(in crate::klotski) fn is_open(&self, spot: Spot) -> bool {
        self.ground[usize::from(spot) % CELLS] & WALL == 0
    }

    pub(in crate::klotski) fn is_gate(&self, spot: Spot) -> bool {
        self.ground[usize::from(spot) % CELLS] == GATE
    }

    /// The spot of each slot's piece on `board`, which has the same ground and pieces as the first,
    /// unless one stands where no play could bring it.
    pub(in crate::klotski) fn spots(&self, board: &Board) -> Option<Vec<Spot>> {
        let spot =
            |index: usize| self.spot_of(&board.pieces()[index], board.pieces()[index].place());
        let in_range = |slot: &Slot| {
            Some(spot(slot.piece)).filter(|&spot| self.kinds[slot.kind].index_of(spot).is_some())
        };
        self.fixed.iter().all(|&(index, home)| spot(index) == home).then_some(())?;
        self.slots.iter().map(in_range).collect()
    }

    /// The index in [`Layout::steps`] of the step between two spots.
    pub(in crate::klotski) fn way(&self, from: Spot, to: Spot) -> usize {
        let way = self.steps.iter().position(|&step| from.wrapping_add(step) == to);
        way.expect("the spots are a step apart")
    }

    /// Counted from the border.
    pub(in crate::klotski) fn row_and_column(&self, spot: Spot) -> (usize, usize) {
        (usize::from(spot) / self.stride, usize::from(spot) % self.stride)
    }

    fn spot(&self, cell: Cell) -> Spot {
        ((cell.row + 1) * self.stride + cell.column + 1) as Spot
    }

    fn spot_of(&self, piece: &Piece, place: Cell) -> Spot {
        self.spot(place.offset_by(piece.shape()[0]))
    }

    fn add_kind(
        &mut self,
        model: &Piece,
        pieces: impl Iterator<Item = usize>,
        places: impl Iterator<Item = Cell>,
    ) {
        let first = self.spot_of(model, model.place());
        let cells: Vec<Spot> = model.cells().map(|cell| self.spot(cell) - first).collect();
        let fronts = Direction::ALL.map(|direction| {
            let ahead = cells.iter().map(|cell| cell.wrapping_add(self.steps[direction as usize]));
            ahead.filter(|cell| cells.binary_search(cell).is_err()).collect::<Vec<_>>()
        });
        let spots: Vec<Spot> = places.map(|place| self.spot_of(model, place)).collect();
        let mut indices =
            vec![Kind::NOWHERE; spots.last().map_or(0, |&last| usize::from(last) + 1)];
        (0..).zip(&spots).for_each(|(index, &spot)| indices[usize::from(spot)] = index);
        let first_slot = self.slots.len();
        self.slots.extend(pieces.map(|piece| Slot {
            piece,
            kind: self.kinds.len(),
            probes: fronts.each_ref().map(|front| [front[0], front[front.len() - 1]]),
            has_long_front: fronts.iter().any(|front| front.len() > 2),
            stopped_by: if model.may_enter(Ground::Gate) {
                WALL | PIECE
            } else {
                WALL | PIECE | GATE
            },
        }));
        let goal = model.goal().map(|goal| self.spot_of(model, goal));
        self.kinds.push(Kind {
            cells,
            spots,
            goal,
            slots: first_slot..self.slots.len(),
            fronts,
            indices,
        });
    }
}

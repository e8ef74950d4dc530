//! Sixteen positions side by side, so that one instruction works on them all.
//!
//! Here and in the counting of patterns, every innermost loop runs over the positions and has no
//! branch, so the compiler turns it into vector instructions on any processor.

use super::column::{Bits, Column, PLANES};
use super::position::{Position, SIDE};
use crate::star_pop::Colour;

/// The positions in a [`Batch`].
pub const LANES: usize = 16;

/// One value for each position of a batch.
pub type Lanes<T> = [T; LANES];

/// A set of rows for each column, from index 1, so that both sides have an empty neighbour.
type Sheet<C> = [Lanes<<C as Column>::Rows>; SIDE + 2];

/// Positions laid side by side.
#[repr(align(64))]
pub struct Batch<C: Column> {
    planes: [Sheet<C>; PLANES],
    /// The tiles of the commonest colour, which good play keeps for last.
    pub held: Sheet<C>,
    /// The rows below the highest of those.
    pub buried: Sheet<C>,
    /// The tiles of the other colours that are in a group.
    pub loose: Sheet<C>,
    pub occupied: Sheet<C>,
    /// The tiles of the colour being counted.
    pub own: Sheet<C>,
    pub counts: [Lanes<u16>; Colour::COUNT],
    pub widths: Lanes<u16>,
    pub moves_left: Lanes<u16>,
    /// The width of the widest position that the batch may be given.
    width: usize,
    pub len: usize,
}

impl<C: Column> Batch<C> {
    pub fn new(width: usize) -> Self {
        let sheet = [[C::Rows::NONE; LANES]; SIDE + 2];
        Self {
            planes: [sheet; PLANES],
            held: sheet,
            buried: sheet,
            loose: sheet,
            occupied: sheet,
            own: sheet,
            counts: Default::default(),
            widths: [0; LANES],
            moves_left: [0; LANES],
            width,
            len: 0,
        }
    }

    #[inline(always)]
    pub fn push(&mut self, position: &Position<C>) {
        let lane = self.len % LANES;
        for (x, column) in position.columns[..self.width].iter().enumerate() {
            for plane in 0..PLANES {
                self.planes[plane][x + 1][lane] = column.plane(plane);
            }
        }
        for colour in 0..Colour::COUNT {
            self.counts[colour][lane] = position.counts[colour];
        }
        self.widths[lane] = position.width as u16;
        self.moves_left[lane] = position.moves_left;
        self.len += 1;
    }

    /// The width of the widest position now in the batch.
    #[inline(always)]
    pub fn span(&self) -> usize {
        usize::from(self.widths[..self.len].iter().copied().max().unwrap_or(0)).min(SIDE)
    }

    /// Marks the tiles of each position's `colours` in `sheet`.
    #[inline(always)]
    fn select(planes: &[Sheet<C>; PLANES], span: usize, colours: Lanes<u16>, sheet: &mut Sheet<C>) {
        let mut flips = [[C::Rows::NONE; LANES]; PLANES];
        for (plane, flips) in flips.iter_mut().enumerate() {
            for lane in 0..LANES {
                flips[lane] = C::Rows::all_if((colours[lane] + 1) >> plane & 1 == 0);
            }
        }
        for x in 1..span + 1 {
            let mut rows = [!C::Rows::NONE; LANES];
            for plane in 0..PLANES {
                for lane in 0..LANES {
                    rows[lane] = rows[lane] & (planes[plane][x][lane] ^ flips[plane][lane]);
                }
            }
            sheet[x] = rows;
        }
        sheet[span + 1] = [C::Rows::NONE; LANES];
    }

    /// Marks what is the same for every colour, given each position's commonest.
    #[inline(always)]
    pub fn hold(&mut self, colours: Lanes<u16>) {
        let span = self.span();
        Self::select(&self.planes, span, colours, &mut self.held);
        let mut left = [C::Rows::NONE; LANES];
        for x in 1..span + 1 {
            for lane in 0..LANES {
                let [mut occupied, mut unlike_above, mut unlike_right] = [C::Rows::NONE; 3];
                for plane in &self.planes {
                    let rows = plane[x][lane];
                    occupied = occupied | rows;
                    unlike_above = unlike_above | (rows ^ rows >> 1);
                    unlike_right = unlike_right | (rows ^ plane[x + 1][lane]);
                }
                let (up, right) = (occupied & !unlike_above, occupied & !unlike_right);
                let held = self.held[x][lane];
                self.occupied[x][lane] = occupied;
                self.loose[x][lane] = (up | up << 1 | right | left[lane]) & !held;
                self.buried[x][lane] = (held >> 1).spread_down(!C::Rows::NONE);
                left[lane] = right;
            }
        }
    }

    /// Marks the tiles of `colour` as its `own`.
    #[inline(always)]
    pub fn attend_to(&mut self, colour: usize) {
        Self::select(&self.planes, self.span(), [colour as u16; LANES], &mut self.own);
    }
}

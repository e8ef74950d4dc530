//! Counting local patterns of tiles, in sixteen positions at once.
//!
//! Every innermost loop runs over the positions and has no branch, so the compiler turns it into
//! vector instructions on any processor.

use super::column::{Bits, Column, PLANES};
use super::position::{Position, SIDE};
use crate::star_pop::Colour;

/// The positions in a [`Batch`].
pub const LANES: usize = 16;

/// One value for each position of a batch.
pub type Lanes<T> = [T; LANES];

/// A set of rows for each column, from index 1, so that both sides have an empty neighbour.
type Sheet<C> = [Lanes<<C as Column>::Rows>; SIDE + 2];

/// The patterns counted for each colour. The last [`CHAINS`] count pairs of tiles, not tiles.
pub const PATTERNS: usize = 22;
pub const CHAINS: usize = 3;
/// Where to find the tiles that match the one above, and the one to the right.
pub const MATCHES: [usize; 2] = [0, 1];

/// Positions laid side by side.
#[repr(align(32))]
pub struct Batch<C: Column> {
    planes: [Sheet<C>; PLANES],
    /// The tiles of the commonest colour, which good play keeps for last.
    held: Sheet<C>,
    /// The rows below the highest of those.
    buried: Sheet<C>,
    occupied: Sheet<C>,
    /// The tiles of the colour being counted.
    own: Sheet<C>,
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
    fn span(&self) -> usize {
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

    /// Prepares for [`Batch::patterns`], given each position's commonest colour.
    #[inline(always)]
    pub fn hold(&mut self, colours: Lanes<u16>) {
        let span = self.span();
        Self::select(&self.planes, span, colours, &mut self.held);
        for x in 1..span + 1 {
            let mut rows = [C::Rows::NONE; LANES];
            for plane in &self.planes {
                for lane in 0..LANES {
                    rows[lane] = rows[lane] | plane[x][lane];
                }
            }
            self.occupied[x] = rows;
            for lane in 0..LANES {
                self.buried[x][lane] = (self.held[x][lane] >> 1).spread_down(!C::Rows::NONE);
            }
        }
    }

    /// How often each pattern occurs among the tiles of `colour`.
    #[inline(always)]
    pub fn patterns(&mut self, colour: usize) -> [Lanes<u16>; PATTERNS] {
        let span = self.span();
        Self::select(&self.planes, span, [colour as u16; LANES], &mut self.own);
        let mut totals = [[0u16; LANES]; PATTERNS];
        let mut chains = [[0u16; LANES]; CHAINS];
        for x in 1..span + 1 {
            for lane in 0..LANES {
                let tiles = [self.own[x - 1][lane], self.own[x][lane], self.own[x + 1][lane]];
                let (held, occupied) = (self.held[x][lane], self.occupied[x][lane]);
                let found = column_patterns(tiles, held, self.buried[x][lane], occupied);
                for pattern in 0..PATTERNS - CHAINS {
                    totals[pattern][lane] += found[pattern];
                }
                let count = tiles[1].count();
                for (chain, link) in links(tiles[0], tiles[1]).into_iter().enumerate() {
                    let linked = if link { chains[chain][lane] } else { 0 };
                    let pairs = &mut totals[PATTERNS - CHAINS + chain][lane];
                    *pairs = pairs.saturating_add(linked * count);
                    chains[chain][lane] = linked + count;
                }
            }
        }
        totals
    }
}

/// Whether a colour's tiles in two columns touch, nearly touch, or could ever touch. The tiles in a
/// chain of linked columns stand in for a group, which would cost far more to find.
#[inline(always)]
fn links<R: Bits>(left: R, own: R) -> [bool; CHAINS] {
    [(own & left).any(), (own & left.widened()).any(), left.any()]
}

/// The patterns of one colour in one column, given its tiles there and to either side.
#[inline(always)]
fn column_patterns<R: Bits>(
    [left, own, right]: [R; 3],
    held: R,
    buried: R,
    occupied: R,
) -> [u16; PATTERNS - CHAINS] {
    let beside = left | right;
    let stacked = own & own >> 1;
    let abreast = own & right;
    let single = own & !(own << 1 | own >> 1 | beside);
    let near = beside.widened() | own << 2 | own >> 2;
    // Adding at the foot of a stretch of other tiles carries up to the tile that ends it.
    let between = occupied & !(own | held);
    let joinable = between.carry(own << 1 & between) & own;
    // A tile with only the held colour beneath it cannot fall until that goes.
    let grounded = held.carry(R::ONE) & !held;
    let only = own.count() == 1;
    [
        stacked.count(),
        abreast.count(),
        (abreast & abreast >> 1).count(),
        single.count(),
        (single & !near).count(),
        (single & !near.widened()).count(),
        (own & !right & (right << 1 | right >> 1)).count(),
        (own >> 2 & own & !(own >> 1)).count(),
        joinable.count(),
        (single & (held << 1 | R::ONE) & held >> 1).count(),
        (own & buried).count(),
        (single & buried).count(),
        u16::from((single & (R::ONE | R::ONE << 1)).any()),
        u16::from((single & grounded).any()),
        u16::from(abreast.any()),
        u16::from(own.any()),
        u16::from(own.any() & !left.any()),
        u16::from(only & !beside.any()),
        u16::from(only & single.any()),
    ]
}

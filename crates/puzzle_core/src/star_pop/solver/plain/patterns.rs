//! Counting local patterns among the tiles of one colour, for a whole [`Batch`].

use super::batch::{Batch, LANES, Lanes};
use super::column::{Bits, Column};

/// The patterns that count tiles or columns, and those that count pairs of tiles.
pub const PATTERNS: usize = 19;
pub const PAIRINGS: usize = 3;

pub struct Counts<const PATTERNS: usize, const PAIRINGS: usize> {
    pub patterns: [Lanes<u16>; PATTERNS],
    pub pairs: [Lanes<u16>; PAIRINGS],
}

/// The tiles in a row of linked columns. They stand in for a group, which would cost far more to find.
#[derive(Clone, Copy, Default)]
pub struct Chains {
    /// Of the chain that ends in the last column.
    pub tiles: Lanes<u16>,
    /// About half the sum of the squares of all the chains' tiles.
    pub pairs: Lanes<u16>,
}

impl Chains {
    /// Adds a column of so many `tiles`.
    #[inline(always)]
    pub fn add(&mut self, lane: usize, tiles: u16, is_linked: bool) {
        let before = if is_linked { self.tiles[lane] } else { 0 };
        self.pairs[lane] = self.pairs[lane].saturating_add(tiles * (2 * before + tiles) / 2);
        self.tiles[lane] = before + tiles;
    }
}

/// How often each pattern occurs among the batch's own tiles.
#[inline(always)]
pub fn count<C: Column>(batch: &Batch<C>) -> Counts<PATTERNS, PAIRINGS> {
    let mut patterns = [[0; LANES]; PATTERNS];
    let [mut touching, mut adjoining, mut grouped] = [Chains::default(); PAIRINGS];
    for x in 1..batch.span() + 1 {
        #[expect(clippy::needless_range_loop, reason = "this loop must become vector instructions")]
        for lane in 0..LANES {
            let (left, own) = (batch.own[x - 1][lane], batch.own[x][lane]);
            let single = own & !(own << 1 | own >> 1 | left | batch.own[x + 1][lane]);
            let found = column_patterns(batch, x, lane, single);
            for pattern in 0..PATTERNS {
                patterns[pattern][lane] += found[pattern];
            }
            touching.add(lane, own.count(), (own & left).any());
            adjoining.add(lane, own.count(), left.any());
            grouped.add(lane, own.count() - single.count(), (own & left).any());
        }
    }
    Counts { patterns, pairs: [touching.pairs, adjoining.pairs, grouped.pairs] }
}

/// The patterns in one column, where the `single` tiles are those with no match.
#[inline(always)]
fn column_patterns<C: Column>(
    batch: &Batch<C>,
    x: usize,
    lane: usize,
    single: C::Rows,
) -> [u16; PATTERNS] {
    let (left, own, right) = (batch.own[x - 1][lane], batch.own[x][lane], batch.own[x + 1][lane]);
    let (held, bottom) = (batch.held[x][lane], C::Rows::ONE);
    let beside = left | right;
    let abreast = own & right;
    let near = beside.widened() | own << 2 | own >> 2;
    // Adding at the foot of a stretch of other tiles carries up to the tile that ends it.
    let others = batch.occupied[x][lane] & !(own | held);
    let joinable = others.carry(own << 1 & others) & own;
    // A tile with only the held colour beneath it cannot fall until that goes.
    let grounded = held.carry(bottom) & !held;
    let (under, between) = (own.gaps_under(), own.gaps_between());
    let only = own.count() == 1;
    [
        (own & own >> 1).count(),
        abreast.count(),
        (abreast & abreast >> 1).count(),
        single.count(),
        (single & !near).count(),
        (own & !right & (right << 1 | right >> 1)).count(),
        joinable.count(),
        (own & batch.buried[x][lane]).count(),
        u16::from((single & (bottom | bottom << 1)).any()),
        u16::from((single & grounded).any()),
        u16::from(abreast.any()),
        u16::from(own.any()),
        u16::from(own.any() & !left.any()),
        u16::from(only & !beside.any()),
        u16::from(only & single.any()),
        between.count(),
        (under & !between & !held).count(),
        (between & held).count(),
        (under & !batch.loose[x][lane]).count(),
    ]
}

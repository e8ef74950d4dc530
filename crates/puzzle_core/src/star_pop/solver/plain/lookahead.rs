//! How one colour would lie if the groups of the others, all but the held one, went at once.
//!
//! Most groups on a board are popped sooner or later, so this looks many moves ahead for the cost
//! of one. Rows are taken not to close up.

use super::batch::{Batch, LANES, Lanes};
use super::column::{Bits, Column};
use super::patterns::{Chains, Counts};
use super::position::SIDE;
use crate::cpu::each;

pub const PATTERNS: usize = 4;
pub const PAIRINGS: usize = 2;

/// The patterns that the batch's own tiles would then make: singles, matches, other tiles between
/// them, and the tiles of the longest chain.
#[inline(always)]
pub fn count<C: Column>(batch: &Batch<C>) -> Counts<PATTERNS, PAIRINGS> {
    // A column that empties is not moved: its neighbours are handed across it.
    let mut columns = [[[C::Rows::NONE; LANES]; 3]; SIDE];
    let (columns, mut right) = (&mut columns[..batch.span()], [C::Rows::NONE; LANES]);
    for (x, [owns, rights, emptied]) in columns.iter_mut().enumerate().rev() {
        let own = batch.own[x + 1];
        let gone: Lanes<C::Rows> = each(|lane| batch.loose[x + 1][lane] & !own[lane]);
        *owns = fallen(own, gone);
        *emptied = each(|lane| C::Rows::all_if(gone[lane] == batch.occupied[x + 1][lane]));
        *rights = right;
        right = each(|lane| owns[lane] | right[lane] & emptied[lane]);
    }
    let [mut singles, mut matches, mut between, mut longest] = [[0; LANES]; PATTERNS];
    let [mut grouped, mut near] = [Chains::default(); PAIRINGS];
    let mut lefts = [C::Rows::NONE; LANES];
    for [owns, rights, emptied] in &*columns {
        for lane in 0..LANES {
            let (left, own, right, emptied) =
                (lefts[lane], owns[lane], rights[lane], emptied[lane]);
            let joined = (own & (own << 1 | own >> 1 | left | right)).count();
            singles[lane] += own.count() - joined;
            matches[lane] += (own & right).count() + (own & own >> 1).count();
            between[lane] += own.gaps_between().count();
            grouped.add(lane, joined, (own & left | emptied).any());
            near.add(lane, own.count(), (own & left.widened() | emptied).any());
            longest[lane] = grouped.tiles[lane].max(longest[lane]);
            lefts[lane] = own | left & emptied;
        }
    }
    Counts { patterns: [singles, matches, between, longest], pairs: [grouped.pairs, near.pairs] }
}

/// Each of the `tiles`, moved down by the number of `gone` rows below it. There is no branch: the
/// steps move by 1, 2, 4 and so on those tiles whose fall has that binary digit.
#[inline(always)]
fn fallen<R: Bits>(mut tiles: Lanes<R>, gone: Lanes<R>) -> Lanes<R> {
    let mut marks: Lanes<R> = each(|lane| gone[lane] << 1);
    for digit in 0..R::BITS.ilog2() {
        let mut odd = marks;
        for doubling in 0..R::BITS.ilog2() {
            odd = each(|lane| odd[lane] ^ odd[lane] << (1 << doubling));
        }
        tiles = each(|lane| tiles[lane] & !odd[lane] | (tiles[lane] & odd[lane]) >> (1 << digit));
        marks = each(|lane| marks[lane] & !odd[lane]);
    }
    tiles
}

//! Positions of a layout as keys: a bit field for each piece, in order among like pieces.

use super::{Layout, Spot};

/// Where a key holds the index of one piece's spot.
#[derive(Clone, Copy, Debug)]
pub(super) struct Field {
    pub word: usize,
    pub shift: u32,
    pub mask: u64,
}

impl Field {
    pub(super) fn get(self, key: &[u64]) -> usize {
        self.of(key[self.word])
    }

    pub(super) fn of(self, word: u64) -> usize {
        ((word & self.mask) >> self.shift) as usize
    }

    pub(super) fn set(self, key: &mut [u64], index: usize) {
        key[self.word] = key[self.word] & !self.mask | (index as u64) << self.shift;
    }
}

/// A layout with a field for each of its slots.
#[derive(Debug)]
pub(in crate::klotski) struct Packing {
    pub layout: Layout,
    pub(super) fields: Vec<Field>,
    /// For each word, the slot that each bit belongs to.
    owners: Vec<[u8; 64]>,
}

impl Packing {
    pub(in crate::klotski) fn new(layout: Layout) -> Self {
        let (mut used, mut owners) = (Vec::new(), Vec::new());
        let field = |slot| {
            let bits = layout.kind(slot).spots.len().next_power_of_two().ilog2();
            let word = used.iter().position(|used| used + bits <= u64::BITS).unwrap_or_else(|| {
                used.push(0);
                owners.push([0; 64]);
                used.len() - 1
            });
            let shift = used[word];
            used[word] += bits;
            owners[word][shift as usize..used[word] as usize].fill(slot as u8);
            Field { word, shift, mask: ((1 << bits) - 1) << shift }
        };
        let fields = (0..layout.slots.len()).map(field).collect();
        Self { layout, fields, owners }
    }

    /// The words that a key needs.
    pub(in crate::klotski) fn words(&self) -> usize {
        self.owners.len()
    }

    pub(super) fn spot(&self, key: &[u64], slot: usize) -> Spot {
        self.layout.kind(slot).spots[self.fields[slot].get(key)]
    }

    pub(super) fn pack(&self, mut spots: Vec<Spot>, key: &mut [u64]) -> Option<()> {
        self.layout.kinds.iter().for_each(|kind| spots[kind.slots.clone()].sort_unstable());
        for (slot, spot) in spots.into_iter().enumerate() {
            self.fields[slot].set(key, self.layout.kind(slot).index_of(spot)?);
        }
        Some(())
    }

    /// The slots whose fields differ between two keys.
    pub(super) fn changes<'a>(
        &'a self,
        a: &'a [u64],
        b: &'a [u64],
    ) -> impl Iterator<Item = usize> + 'a {
        self.owners.iter().zip(a.iter().zip(b)).flat_map(move |(owners, (a, b))| {
            let mut changed = a ^ b;
            std::iter::from_fn(move || {
                let slot = usize::from(*owners.get(changed.trailing_zeros() as usize)?);
                changed &= !self.fields[slot].mask;
                Some(slot)
            })
        })
    }

    /// Where a piece stood and where it went, between two keys a move apart.
    pub(super) fn hop(&self, before: &[u64], after: &[u64]) -> Option<(Spot, Spot)> {
        let spots = |key| self.changes(before, after).map(move |slot| self.spot(key, slot));
        let only_in = |key, other| spots(key).find(|spot| spots(other).all(|other| other != *spot));
        only_in(before, after).zip(only_in(after, before))
    }
}

/// Swaps the value at `rank` among `fields` for `index` in `child`, a copy of `parent`, and keeps
/// them in order. Returns its rank.
#[inline(always)]
pub(super) fn replace_in_order(
    parent: &[u64],
    child: &mut [u64],
    fields: &[Field],
    mut rank: usize,
    index: usize,
) -> usize {
    while rank + 1 < fields.len() && fields[rank + 1].get(parent) < index {
        fields[rank].set(child, fields[rank + 1].get(parent));
        rank += 1;
    }
    while rank > 0 && fields[rank - 1].get(parent) > index {
        fields[rank].set(child, fields[rank - 1].get(parent));
        rank -= 1;
    }
    fields[rank].set(child, index);
    rank
}

/// The fields of like pieces that lie side by side in one word, so that one shift reorders them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Run {
    pub word: usize,
    shift: u32,
    field_bits: u32,
    mask: u64,
}

impl Run {
    pub(super) fn of(fields: &[Field]) -> Option<Self> {
        let Field { word, shift, mask } = fields[0];
        fields.iter().all(|field| field.word == word).then(|| Self {
            word,
            shift,
            field_bits: mask.count_ones(),
            mask: fields.iter().fold(0, |mask, field| mask | field.mask),
        })
    }

    /// `word` without the value at rank `from`, and with `index` at rank `to`.
    #[inline(always)]
    pub(super) fn replace(self, word: u64, from: usize, to: usize, index: usize) -> u64 {
        let shift = |rank: usize| self.shift + rank as u32 * self.field_bits;
        let (run, after) = (word & self.mask, |rank| u64::MAX << shift(rank));
        let rest = run & !after(from) | run >> self.field_bits & after(from);
        let spread = rest & !after(to) | (rest & after(to)) << self.field_bits;
        word ^ run | spread | (index as u64) << shift(to)
    }
}

//! The ways that a few tiles can stand on a small board, and how slides lead between them.
//!
//! A placement is a layout and an order. The layout is the set of cells that the tiles cover, with
//! the region between them that holds the gap. The order is which tile is on which of those cells,
//! in reading order. A slide along a row keeps the order, and one along a column rotates a part.

use crate::numbers::Board;

/// The most cells of a board: a set of them is a `u16`.
pub const MOST_CELLS: usize = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Placement {
    /// A bit for each cell that is covered.
    set: u16,
    pub layout: u16,
    pub order: u16,
}

/// The first layout of a set in the top 16 bits, and below it three bits for each cell: its region.
#[derive(Clone, Copy)]
struct Regions(u64);

impl Regions {
    #[inline]
    fn layout(self, gap: usize) -> u16 {
        (self.0 >> 48) as u16 + (self.0 >> (3 * gap) & 7) as u16
    }
}

/// All of this is small enough for the processor's nearest caches, unlike a table of every slide.
pub struct Placements {
    tiles: usize,
    pub orders: usize,
    /// A set's index is the sum of what these give for its low and its high byte.
    index_by_byte: [[u16; 256]; 2],
    regions: Vec<Regions>,
    /// The order that each rotation makes of each order.
    rotated: Vec<u16>,
    /// For each layout, its set, and the cells from and to which the gap lets a tile slide.
    layouts: Vec<(u16, Vec<[u8; 2]>)>,
}

impl Placements {
    pub fn new(board: &Board, tiles: usize) -> Self {
        let (area, approaches) = (board.size().area(), board.approaches());
        let (mut regions, mut layouts, mut index_by_byte) = (Vec::new(), Vec::new(), [[0; 256]; 2]);
        let all_sets = 0..=u16::MAX >> (MOST_CELLS - area);
        for set in all_sets.filter(|set| set.count_ones() as usize == tiles) {
            let [low, high] = set.to_le_bytes();
            let earlier = (0..low).filter(|other| other.count_ones() == low.count_ones()).count();
            index_by_byte[0][usize::from(low)] = earlier as u16;
            index_by_byte[1][usize::from(high)] = (regions.len() - earlier) as u16;

            let (first, mut numbered, mut taken) = (layouts.len(), 0, set);
            while let Some(start) = (0..area).find(|cell| taken >> cell & 1 == 0) {
                let (mut waiting, mut exits) = (vec![start], Vec::new());
                taken |= 1 << start;
                while let Some(gap) = waiting.pop() {
                    numbered |= ((layouts.len() - first) as u64) << (3 * gap);
                    for &(from, _) in &approaches[gap] {
                        exits.extend((set >> from & 1 == 1).then_some([from as u8, gap as u8]));
                        waiting.extend((taken >> from & 1 == 0).then_some(from));
                        taken |= 1 << from;
                    }
                }
                layouts.push((set, exits));
            }
            assert!(layouts.len() - first <= 8, "a region's number has three bits");
            regions.push(Regions((first as u64) << 48 | numbered));
        }
        let orders = (1..=tiles).product();
        Self { tiles, orders, index_by_byte, regions, rotated: rotations(tiles, orders), layouts }
    }

    pub fn layouts(&self) -> usize {
        self.layouts.len()
    }

    /// How `tiles` stand on `board`.
    pub fn of(&self, board: &Board, tiles: &[u8]) -> Placement {
        let set = tiles.iter().fold(0, |set, &tile| set | 1 << board.place_of(tile));
        let order: Vec<u8> = board.tiles.iter().copied().filter(|t| tiles.contains(t)).collect();
        Placement { set, layout: self.layout(set, board.index(board.gap())), order: rank(&order) }
    }

    #[inline(always)]
    pub fn after(&self, placement: Placement, from: usize, to: usize) -> Placement {
        let (set, layout, rotation) = self.slide(placement.set, from, to);
        Placement { set, layout, order: self.rotated[rotation + usize::from(placement.order)] }
    }

    pub fn neighbours(&self, placement: Placement) -> impl Iterator<Item = Placement> {
        let (_, exits) = &self.layouts[usize::from(placement.layout)];
        exits.iter().map(move |&[from, to]| self.after(placement, from.into(), to.into()))
    }

    /// Each layout that is one slide on, and what becomes of each order, unless it stays the same.
    pub fn exits(&self, layout: usize) -> impl Iterator<Item = (usize, Option<&[u16]>)> {
        let (set, exits) = &self.layouts[layout];
        exits.iter().map(|&[from, to]| {
            let (_, layout, rotation) = self.slide(*set, from.into(), to.into());
            (layout.into(), (rotation > 0).then(|| &self.rotated[rotation..][..self.orders]))
        })
    }

    /// The set and the layout after a slide, and where its rotation starts: 0 for none.
    #[inline(always)]
    fn slide(&self, set: u16, from: usize, to: usize) -> (u16, u16, usize) {
        let next = set ^ (1 << from | 1 << to);
        let (was, is) = (rank_in(set, from), rank_in(next, to));
        let rotation = usize::from(was != is) * (was * self.tiles + is) * self.orders;
        (next, self.layout(next, from), rotation)
    }

    #[inline(always)]
    fn layout(&self, set: u16, gap: usize) -> u16 {
        let [low, high] = set.to_le_bytes().map(usize::from);
        let index = self.index_by_byte[0][low] + self.index_by_byte[1][high];
        self.regions[usize::from(index)].layout(gap)
    }
}

/// How many cells of `set` come before `cell`.
#[inline(always)]
fn rank_in(set: u16, cell: usize) -> usize {
    // Not every processor counts bits in one instruction.
    const ONES: [u8; 256] = {
        let (mut ones, mut byte) = ([0; 256], 0);
        while byte < 256 {
            ones[byte] = byte.count_ones() as u8;
            byte += 1;
        }
        ones
    };
    let [low, high] = (set & ((1 << cell) - 1)).to_le_bytes().map(usize::from);
    usize::from(ONES[low] + ONES[high])
}

/// The index of `order` among all orders of its items, as in a dictionary.
fn rank(order: &[u8]) -> u16 {
    let lower_later = |at: usize| order[at..].iter().filter(|&&later| later < order[at]).count();
    (0..order.len()).fold(0, |rank, at| rank * (order.len() - at) + lower_later(at)) as u16
}

fn unrank(mut rank: usize, tiles: usize, mut orders: usize) -> Vec<u8> {
    let mut unused: Vec<u8> = (0..tiles as u8).collect();
    let next = |left| {
        orders /= left;
        let index = rank / orders;
        rank %= orders;
        unused.remove(index)
    };
    (1..=tiles).rev().map(next).collect()
}

/// For each place that a tile leaves in the order, and each that it takes, what every order becomes.
fn rotations(tiles: usize, orders: usize) -> Vec<u16> {
    let all: Vec<Vec<u8>> = (0..orders).map(|rank| unrank(rank, tiles, orders)).collect();
    let rotate = |rotation: usize, mut order: Vec<u8>| {
        let tile = order.remove(rotation / tiles);
        order.insert(rotation % tiles, tile);
        rank(&order)
    };
    let each = |rotation| all.iter().map(move |order| rotate(rotation, order.clone()));
    (0..tiles * tiles).flat_map(each).collect()
}

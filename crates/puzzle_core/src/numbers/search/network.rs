//! The learned weights that guide the beam.
//!
//! A tile on a cell adds a vector to one hidden layer. That vector is a sum of products of shorter
//! tables, so that a network is small and what it learns of one tile holds for others. Places count
//! from the gap's corner, so a network serves every board that fits its frame.

use std::array;

use crate::Size;
use crate::cpu::each;

/// The hidden units that see a board as it is. As many again see its mirror image.
pub const UNITS: usize = 64;
/// The pairs of rows whose products make up a tile's vector.
const PRODUCTS: usize = 3;
/// Two neighbours are weighed together by the way that each has to go, up to this far.
const SIGHT: usize = 3;
const HEADINGS: usize = (2 * SIGHT + 1).pow(2) + 2;
/// The headings that are no tile's.
pub const OF_GAP: usize = HEADINGS - 2;
pub const OF_WALL: usize = HEADINGS - 1;
/// What 1 is in a file.
const STORED_ONE: f32 = 512.0;

/// Each frame's side, and its network.
pub static NETWORKS: [(usize, &[u8]); 3] = [
    (6, include_bytes!("networks/6.i16")),
    (7, include_bytes!("networks/7.i16")),
    (10, include_bytes!("networks/10.i16")),
];

pub type Row = [f32; UNITS];

/// Rows up and columns left from the gap's corner.
#[derive(Clone, Copy)]
pub struct Place(pub usize, pub usize);

impl Place {
    pub fn of(cell: usize, size: Size) -> Self {
        let back = size.area() - 1 - cell;
        Self(back / size.width(), back % size.width())
    }

    pub fn mirrored(self, is_mirrored: bool) -> Self {
        if is_mirrored { Self(self.1, self.0) } else { self }
    }

    /// The way from here to `home`, as far as it can be seen.
    pub fn heading(self, home: Self) -> usize {
        let seen = |to: usize, from: usize| (to + SIGHT).saturating_sub(from).min(2 * SIGHT);
        seen(home.0, self.0) * (2 * SIGHT + 1) + seen(home.1, self.1)
    }
}

/// Where each table starts among the rows, or among the single numbers after them.
#[derive(Clone, Copy)]
pub struct Tables {
    side: usize,
    products: [[usize; 2]; PRODUCTS],
    gaps: usize,
    extents: usize,
    outputs: usize,
    pub rows: usize,
    neighbours: usize,
    pub len: usize,
}

impl Tables {
    pub fn new(side: usize) -> Self {
        let (cells, shifts) = (side * side, (2 * side - 1).pow(2));
        let mut rows = 0;
        let mut take = |count| {
            rows += count;
            rows - count
        };
        let products =
            [[cells, shifts], [cells, shifts], [cells, cells]].map(|it| it.map(&mut take));
        let [gaps, extents, outputs] = [cells, 2 * side, 1 + cells].map(take);
        let neighbours = rows * UNITS + shifts;
        let len = neighbours + HEADINGS * HEADINGS;
        Self { side, products, gaps, extents, outputs, rows, neighbours, len }
    }

    fn index(&self, place: Place) -> usize {
        place.0 * self.side + place.1
    }

    fn shift(&self, home: Place, at: Place) -> usize {
        let [up, left] = [(home.0, at.0), (home.1, at.1)].map(|it| it.0 + self.side - 1 - it.1);
        up * (2 * self.side - 1) + left
    }

    /// The rows that are multiplied for a tile: its place by its way, its home by its way, and its
    /// two rows by its two columns.
    pub fn of_tile(&self, home: Place, at: Place) -> [[usize; 2]; PRODUCTS] {
        let (shift, lines) = (self.shift(home, at), [Place(home.0, at.0), Place(home.1, at.1)]);
        let within =
            [[self.index(at), shift], [self.index(home), shift], lines.map(|it| self.index(it))];
        array::from_fn(|product| [0, 1].map(|it| self.products[product][it] + within[product][it]))
    }

    pub fn of_gap(&self, at: Place) -> usize {
        self.gaps + self.index(at)
    }

    /// The rows that are added for a board whose top left is `far`.
    pub fn of_extent(&self, far: Place) -> [usize; 2] {
        [self.extents + far.0, self.extents + self.side + far.1]
    }

    /// The rows that weigh the hidden units: one for all boards, and one by the place of the gap.
    pub fn of_output(&self, gap: Place) -> [usize; 2] {
        [self.outputs, self.outputs + 1 + self.index(gap)]
    }

    /// The single number that a tile costs by itself.
    pub fn of_way(&self, home: Place, at: Place) -> usize {
        let is_mirrored = home.0 + at.1 < home.1 + at.0;
        self.rows * UNITS + self.shift(home.mirrored(is_mirrored), at.mirrored(is_mirrored))
    }

    /// The single number for two headings, the first above the second or else left of it.
    pub fn of_neighbours(&self, headings: [usize; 2], is_above: bool) -> Option<usize> {
        let across = 2 * SIGHT + 1;
        let mirrored =
            |it| if is_above && it < OF_GAP { it % across * across + it / across } else { it };
        let [first, second] = headings.map(mirrored);
        (!headings.contains(&OF_GAP)).then_some(self.neighbours + first * HEADINGS + second)
    }
}

pub struct Network {
    pub tables: Tables,
    pub weights: Vec<f32>,
}

impl Network {
    /// The network with the smallest frame that holds `size`.
    pub fn for_size(size: Size) -> Self {
        let fits = |(side, _): &&(usize, _)| size.width().max(size.height()) <= *side;
        let network =
            NETWORKS.iter().find(fits).and_then(|&(side, file)| Self::from_file(side, file));
        network.expect("every size has a network")
    }

    pub fn from_file(side: usize, file: &[u8]) -> Option<Self> {
        let tables = Tables::new(side);
        let weight = |&bytes: &[u8; 2]| f32::from(i16::from_le_bytes(bytes)) / STORED_ONE;
        let weights = file.as_chunks().0.iter().map(weight).collect();
        (file.len() == 2 * tables.len).then_some(Self { tables, weights })
    }

    #[cfg(any(test, feature = "tuning"))]
    pub fn to_file(&self) -> Vec<u8> {
        let stored = |weight: &f32| ((weight * STORED_ONE).round() as i16).to_le_bytes();
        self.weights.iter().flat_map(stored).collect()
    }

    #[inline(always)]
    pub fn row(&self, index: usize) -> &Row {
        &self.weights.as_chunks().0[index]
    }

    #[inline(always)]
    pub fn sum(&self, rows: [usize; 2]) -> Row {
        let [one, other] = rows.map(|row| self.row(row));
        each(|unit| one[unit] + other[unit])
    }

    /// What a tile adds to the hidden layer.
    #[inline(always)]
    pub fn tile(&self, home: Place, at: Place) -> Row {
        let mut sum = [0.0; UNITS];
        for [one, other] in self.tables.of_tile(home, at) {
            let (one, other) = (self.row(one), self.row(other));
            sum = each(|unit| sum[unit] + one[unit] * other[unit]);
        }
        sum
    }
}

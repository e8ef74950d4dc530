//! A network multiplied out for one size of board, in whole numbers, so that a slide updates it
//! exactly. It guesses the steps that are left, and is no bound.

use super::network::{Network, OF_GAP, OF_WALL, Place, Row, UNITS};
use crate::cpu::{each, vectorised};
use crate::numbers::board::GAP;
use crate::{Cell, Direction, Size};

pub const HIDDEN: usize = 2 * UNITS;
/// What 1 is in a hidden unit, and in a cost or an output weight.
pub const HIDDEN_ONE: i32 = 1 << 8;
pub const COST_ONE: i32 = 1 << 10;
/// More than any heading, and a power of two, so that a mask is the only check.
const HEADINGS: usize = 64;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Hidden(pub [i16; HIDDEN]);

/// What is on a cell. A board is one for each cell in reading order, and then one for the wall.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Square {
    pub tile: u8,
    heading: u8,
}

/// A board and whatever follows it in memory, so that no index of a cell needs checking.
type Squares = [Square; 256];

/// What a tile on a cell counts for, apart from the hidden layer.
#[derive(Clone, Copy, Default)]
struct Term {
    cost: i32,
    distance: u16,
    heading: u8,
}

/// The sums that are kept beside the hidden layer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub cost: i32,
    /// Manhattan distance.
    pub distance: u16,
}

/// A way for a tile to go from a cell into the gap.
#[derive(Clone, Copy, Default)]
pub struct Slide {
    pub from: u8,
    to: u8,
    /// The cells round each of those two. For the tile's own, it has the gap's, which costs nothing.
    round: [[u8; 4]; 2],
}

pub struct Estimate {
    pub area: usize,
    /// For each tile, for each cell. The gap's vector for that cell is taken off.
    vectors: Vec<Hidden>,
    terms: Vec<Term>,
    /// The hidden layer of a board that is all gaps.
    empty: Hidden,
    /// For each cell of the gap, the weights of the hidden units.
    pub outputs: Vec<Hidden>,
    /// For each cell, the next one in each of [`Direction::ALL`].
    beside: Vec<[u8; 4]>,
    /// For each heading, for each direction, for the heading that lies there.
    neighbours: Box<[[[i16; HEADINGS]; 4]; HEADINGS]>,
}

/// Rounds a row for the board and one for its mirror image.
#[inline(always)]
fn rounded(one: i32, row: impl Fn(bool) -> Row) -> Hidden {
    // Adding this leaves the nearest whole number in the low bits, which a cast is slow to find.
    const WHOLE: f32 = (3 << 22) as f32;
    let rows = [row(false), row(true)];
    Hidden(each(|unit| (rows.as_flattened()[unit] * one as f32 + WHOLE).to_bits() as i16))
}

impl Estimate {
    /// The memory that one for `size` takes, with its network while it is made.
    pub fn bytes(size: Size) -> usize {
        size.area().pow(2) * (size_of::<Hidden>() + size_of::<Term>()) + (400 << 10)
    }

    pub fn new(network: &Network, size: Size) -> Self {
        let (area, tables) = (size.area(), &network.tables);
        let places: Vec<_> = (0..area).map(|cell| Place::of(cell, size)).collect();
        let cost = |index: usize| (network.weights[index] * COST_ONE as f32) as i32;
        let gap =
            |at: &Place| rounded(HIDDEN_ONE, |it| *network.row(tables.of_gap(at.mirrored(it))));
        let output =
            |at: &Place| rounded(COST_ONE, |it| network.sum(tables.of_output(at.mirrored(it))));
        let gaps: Vec<_> = places.iter().map(gap).collect();
        let extent =
            rounded(HIDDEN_ONE, |it| network.sum(tables.of_extent(places[0].mirrored(it))));

        let mut vectors = Vec::with_capacity(area * area);
        vectors.resize(area, Hidden([0; HIDDEN]));
        let mut terms = vec![Term { heading: OF_GAP as u8, ..Term::default() }; area];
        vectorised(
            #[inline(always)]
            || {
                for &home in &places[..area - 1] {
                    for (&at, gap) in places.iter().zip(&gaps) {
                        let vector = rounded(
                            HIDDEN_ONE,
                            #[inline(always)]
                            |it| network.tile(home.mirrored(it), at.mirrored(it)),
                        );
                        vectors.push(vector.minus(gap));
                        terms.push(Term {
                            cost: cost(tables.of_way(home, at)),
                            distance: (home.0.abs_diff(at.0) + home.1.abs_diff(at.1)) as u16,
                            heading: at.heading(home) as u8,
                        });
                    }
                }
            },
        );

        let mut neighbours = Box::new([[[0; HEADINGS]; 4]; HEADINGS]);
        for way in [Direction::Down, Direction::Right] {
            for first in 0..=OF_WALL {
                for second in 0..=OF_WALL {
                    let index = tables.of_neighbours([first, second], way == Direction::Down);
                    let cost = index.map_or(0, cost) as i16;
                    neighbours[first][way as usize][second] = cost;
                    neighbours[second][way.opposite() as usize][first] = cost;
                }
            }
        }
        let index = |cell: Cell| (cell.row * size.width() + cell.column) as u8;
        let beside =
            |cell| Direction::ALL.map(|way| size.neighbour(cell, way).map_or(area as u8, index));
        Self {
            area,
            vectors,
            terms,
            empty: gaps.iter().fold(extent, |sum, gap| sum.plus(gap)),
            outputs: places.iter().map(output).collect(),
            beside: size.cells().map(beside).collect(),
            neighbours,
        }
    }

    pub fn squares(&self, tiles: &[u8]) -> Vec<Square> {
        let square =
            |(&tile, cell)| Square { tile, heading: self.terms[self.index(tile, cell)].heading };
        let wall = Square { tile: GAP, heading: OF_WALL as u8 };
        tiles.iter().zip(0..).map(square).chain([wall]).collect()
    }

    /// The slide `way` into a gap on `to`, if a tile is there to make it.
    pub fn slide(&self, to: u8, way: Direction) -> Option<Slide> {
        let round_gap = self.beside[usize::from(to)];
        let from = round_gap[way.opposite() as usize];
        let round_tile = *self.beside.get(usize::from(from))?;
        Some(Slide {
            from,
            to,
            round: [round_tile, round_gap.map(|it| if it == from { to } else { it })],
        })
    }

    #[inline(always)]
    pub fn hidden(&self, board: &[Square]) -> Hidden {
        let mut sum = self.empty;
        for (square, cell) in board[..self.area].iter().zip(0..) {
            sum = sum.plus(&self.vectors[self.index(square.tile, cell)]);
        }
        sum
    }

    pub fn tally(&self, board: &[Square]) -> Tally {
        let mut tally = Tally::default();
        for (square, cell) in board[..self.area].iter().zip(0..) {
            let term = self.terms[self.index(square.tile, cell)];
            tally =
                Tally { cost: tally.cost + term.cost, distance: tally.distance + term.distance };
        }
        self.each_two(board, |[first, second], way| {
            tally.cost += i32::from(self.neighbours[first][way as usize][second]);
        });
        tally
    }

    /// The headings of each two neighbours, and whether the second is down or right from the first.
    #[inline(always)]
    pub fn each_two(&self, board: &[Square], mut take: impl FnMut([usize; 2], Direction)) {
        for (own, beside) in board.iter().zip(&self.beside) {
            for way in [Direction::Down, Direction::Right] {
                take([own.heading(), board[usize::from(beside[way as usize])].heading()], way);
                if usize::from(beside[way as usize ^ 1]) == self.area {
                    take([OF_WALL, own.heading()], way);
                }
            }
        }
    }

    #[inline(always)]
    fn index(&self, tile: u8, cell: u8) -> usize {
        usize::from(tile) * self.area + usize::from(cell)
    }

    /// Makes `slide` on `board`, and gives the tile.
    #[inline(always)]
    pub fn play(&self, board: &mut Squares, slide: &Slide) -> u8 {
        let tile = board[usize::from(slide.from)].tile;
        let heading = self.terms[self.index(tile, slide.to)].heading;
        board[usize::from(slide.from)] = Square { tile: GAP, heading: OF_GAP as u8 };
        board[usize::from(slide.to)] = Square { tile, heading };
        tile
    }

    #[inline(always)]
    pub fn tally_after(&self, tally: Tally, board: &Squares, slide: &Slide) -> Tally {
        let tile = board[usize::from(slide.from)].tile;
        let [left, reached] =
            [slide.from, slide.to].map(|cell| &self.terms[self.index(tile, cell)]);
        let cost = |term: &Term, round: &[u8; 4]| {
            let neighbours = &self.neighbours[usize::from(term.heading) % HEADINGS];
            let with =
                |way: usize| i32::from(neighbours[way][board[usize::from(round[way])].heading()]);
            term.cost + with(0) + with(1) + with(2) + with(3)
        };
        Tally {
            cost: tally.cost + cost(reached, &slide.round[1]) - cost(left, &slide.round[0]),
            distance: tally.distance + reached.distance - left.distance,
        }
    }

    #[inline(always)]
    pub fn hidden_after(&self, hidden: &Hidden, tile: u8, slide: &Slide) -> Hidden {
        let [left, reached] = [slide.from, slide.to].map(|cell| self.index(tile, cell));
        hidden.plus(&self.vectors[reached]).minus(&self.vectors[left])
    }

    /// The steps that seem to be left, in units of `HIDDEN_ONE * COST_ONE`.
    #[inline(always)]
    pub fn value(&self, hidden: &Hidden, cost: i32, gap: u8) -> i32 {
        let mut sum = cost.wrapping_mul(HIDDEN_ONE);
        for (&unit, &weight) in hidden.0.iter().zip(&self.outputs[usize::from(gap)].0) {
            sum = sum.wrapping_add(i32::from(unit.max(0)) * i32::from(weight));
        }
        sum
    }
}

impl Slide {
    /// What stands for the last slide at the start: one that left the gap on `from`.
    pub fn before_start(from: u8) -> Self {
        Self { from, ..Self::default() }
    }
}

impl Square {
    #[inline(always)]
    fn heading(self) -> usize {
        usize::from(self.heading) % HEADINGS
    }
}

impl Hidden {
    #[inline(always)]
    fn plus(&self, other: &Self) -> Self {
        Self(each(|unit| self.0[unit].wrapping_add(other.0[unit])))
    }

    #[inline(always)]
    fn minus(&self, other: &Self) -> Self {
        Self(each(|unit| self.0[unit].wrapping_sub(other.0[unit])))
    }
}

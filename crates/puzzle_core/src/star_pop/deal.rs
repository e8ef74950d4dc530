//! Boards that a seed decides.

use std::iter::repeat_n;

use super::{Board, Colour, Tile, clearable};
use crate::seeded::Seeded;
use crate::words::phrase_enum;
use crate::{Cell, Direction, Grid, Size};

/// Deals in a row that may miss the threshold before a group is planted instead.
const REDEALS: usize = 200;

/// The kind of board to deal. Start from [`Deal::default`] and set what differs.
///
/// ```
/// use puzzle_core::star_pop::Deal;
///
/// let mut deal = Deal::default();
/// deal.colours = 3;
/// let board = deal.board(7)?;
/// assert_eq!(board.remaining(), 100);
/// assert_eq!(board, deal.board(7)?);
/// # Ok::<(), puzzle_core::star_pop::DealError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Deal {
    /// The board's extent; every cell gets a tile.
    pub size: Size,
    /// The number of colours, from 1 to 9.
    pub colours: usize,
    /// The least that the largest group of [`Deal::board`] may be. It is lowered where the board
    /// has no room for such a group beside a tile of every other colour.
    pub min_group: usize,
    /// The special tiles that take the place of coloured ones in [`Deal::board`].
    pub specials: Specials,
}

/// How many of each special tile a deal has. Start from [`Specials::default`], which has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Specials {
    /// Stones.
    pub stones: usize,
    /// Rainbows.
    pub rainbows: usize,
    /// Rockets, along a row and a column by turns.
    pub rockets: usize,
    /// Bombs.
    pub bombs: usize,
    /// Gems, which never start on the bottom row.
    pub gems: usize,
}

impl Specials {
    /// Their number.
    pub fn total(self) -> usize {
        let Self { stones, rainbows, rockets, bombs, gems } = self;
        [stones, rainbows, rockets, bombs, gems].into_iter().fold(0, usize::saturating_add)
    }

    /// The gems first, since they have the fewest places to go.
    fn tiles(self) -> impl Iterator<Item = Tile> {
        let rockets = [Tile::RowRocket, Tile::ColumnRocket].into_iter().cycle();
        repeat_n(Tile::Gem, self.gems)
            .chain(repeat_n(Tile::Stone, self.stones))
            .chain(repeat_n(Tile::Rainbow, self.rainbows))
            .chain(rockets.take(self.rockets))
            .chain(repeat_n(Tile::Bomb, self.bombs))
    }
}

impl Default for Deal {
    /// 10×10 in five colours, with a group of at least four.
    fn default() -> Self {
        let size = Size::new(10, 10).expect("10×10 is within the limits");
        Self { size, colours: 5, min_group: 4, specials: Specials::default() }
    }
}

phrase_enum! {
    /// Why no board could be dealt.
    #[derive(thiserror::Error)]
    #[non_exhaustive]
    pub enum DealError {
        Colours(count: usize) => "board-colours", most = Colour::COUNT;
        NeverClearable { size: Size, colours: usize } => "deal-never-clearable", tiles = 2 * colours;
        TooManySpecials(size: Size) => "deal-too-many-specials";
        ClearableWithSpecials => "deal-clearable-with-specials";
    }
}

impl Deal {
    /// A random full board, the same for a seed on every platform and in every release.
    ///
    /// Every colour is dealt, as far as that leaves room for a pair. Special tiles then take the
    /// places of any tiles but `min_group` of the largest group.
    pub fn board(&self, seed: u64) -> Result<Board, DealError> {
        let mut random = Seeded::new(seed);
        let board = self.coloured(&mut random)?;
        if self.specials.total() == 0 {
            return Ok(board);
        }
        self.with_specials(board, &mut random).ok_or(DealError::TooManySpecials(self.size))
    }

    fn with_specials(&self, mut board: Board, random: &mut Seeded) -> Option<Board> {
        let mut kept = board.groups().into_iter().max_by_key(Vec::len).unwrap_or_default();
        kept.truncate(self.min_group.max(2));
        let mut places: Vec<Cell> = self.size.cells().filter(|cell| !kept.contains(cell)).collect();
        random.shuffle(&mut places);
        for tile in self.specials.tiles() {
            let suits = |cell: &Cell| tile != Tile::Gem || cell.row + 1 < self.size.height();
            board.set(places.remove(places.iter().position(suits)?), Some(tile));
        }
        Some(board)
    }

    fn coloured(&self, random: &mut Seeded) -> Result<Board, DealError> {
        let area = self.size.area();
        let mut palette = self.palette()?;
        palette.truncate(area.max(2) - 1);
        let threshold = self.min_group.min(area + 1 - palette.len());
        for _ in 0..REDEALS {
            let board = full_board(self.size, scatter(&palette, area, random));
            if board.groups().iter().map(Vec::len).max().unwrap_or(1) >= threshold {
                return Ok(board);
            }
        }
        Ok(self.planted(&palette, threshold, random))
    }

    /// A deal around a ready-made group, for thresholds that chance seldom meets.
    fn planted(&self, palette: &[Colour], group: usize, random: &mut Seeded) -> Board {
        let size = self.size;
        let mut planted = Grid::filled(size, false);
        let mut edge = vec![Cell::new(random.below(size.height()), random.below(size.width()))];
        let mut missing = group;
        while missing > 0 {
            let cell = edge.swap_remove(random.below(edge.len()));
            if !std::mem::replace(&mut planted[cell], true) {
                missing -= 1;
                edge.extend(Direction::ALL.into_iter().filter_map(|way| size.neighbour(cell, way)));
            }
        }
        // The group stands in for one tile of a smaller deal, so every colour still appears.
        let mut others = scatter(palette, size.area() - group + 1, random);
        let colour = others.swap_remove(0);
        let tile = |cell| if planted[cell] { Some(colour) } else { others.pop() };
        full_board(size, size.cells().filter_map(tile).collect())
    }

    fn palette(&self) -> Result<Vec<Colour>, DealError> {
        if !(1..=Colour::COUNT).contains(&self.colours) {
            return Err(DealError::Colours(self.colours));
        }
        Ok(Colour::all().take(self.colours).collect())
    }

    /// A full board that can be cleared under [`Collapse::Columns`](super::Collapse), and a way to
    /// clear it. The same for a seed on every platform and in every release.
    ///
    /// The colours' counts differ by at most one, and like tiles are neighbours about as often as
    /// in a random deal. `min_group` plays no part.
    pub fn clearable(&self, seed: u64) -> Result<(Board, Vec<Cell>), DealError> {
        let Self { size, colours, .. } = *self;
        self.palette()?;
        if self.specials.total() > 0 {
            return Err(DealError::ClearableWithSpecials);
        }
        if size.area() < 2 * colours {
            return Err(DealError::NeverClearable { size, colours });
        }
        let (tiles, moves) = clearable::deal(size, colours, &mut Seeded::new(seed));
        Ok((full_board(size, tiles), moves))
    }
}

/// One tile of each colour and the rest by chance, in random order.
fn scatter(palette: &[Colour], count: usize, random: &mut Seeded) -> Vec<Colour> {
    let mut tiles = palette.to_vec();
    tiles.resize_with(count, || palette[random.below(palette.len())]);
    random.shuffle(&mut tiles);
    tiles
}

/// The board of `tiles`, one for each cell in reading order.
fn full_board(size: Size, tiles: Vec<Colour>) -> Board {
    let mut tiles = tiles.into_iter();
    Board::new(Grid::from_fn(size, |_| tiles.next().map(Tile::Plain)))
        .expect("no tile floats on a full board")
}

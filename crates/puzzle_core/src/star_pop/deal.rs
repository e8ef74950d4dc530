//! Boards that a seed decides.

use super::{Board, Colour, rigged};
use crate::seeded::Seeded;
use crate::{BoardError, Cell, Direction, Grid, Size, Words};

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
}

impl Default for Deal {
    /// 10×10 in five colours, with a group of at least four.
    fn default() -> Self {
        let size = Size::new(10, 10).expect("10×10 is within the limits");
        Self { size, colours: 5, min_group: 4 }
    }
}

/// Why no board could be dealt.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.words().english())]
#[non_exhaustive]
pub enum DealError {
    /// The number of colours is not from 1 to 9.
    Colours(usize),
    /// No board of this size in this many colours can be cleared.
    NeverClearable {
        /// The size asked for.
        size: Size,
        /// The number of colours asked for.
        colours: usize,
    },
}

impl DealError {
    /// The message in both languages.
    pub fn words(&self) -> Words {
        match *self {
            Self::Colours(count) => BoardError::Colours(count).words(),
            Self::NeverClearable { size, colours } => Words::new(
                format!(
                    "a {size} board is too small to be cleared: each colour needs two tiles, \
                     {} in all",
                    2 * colours
                ),
                format!(
                    "{size} 的棋盘太小，无法清空：每种颜色至少要两颗星星，共需 {} 颗",
                    2 * colours
                ),
            ),
        }
    }
}

impl Deal {
    /// A random full board, the same for a seed on every platform and in every release.
    ///
    /// Every colour appears, as far as that leaves room for a pair.
    pub fn board(&self, seed: u64) -> Result<Board, DealError> {
        let area = self.size.area();
        let mut palette = self.palette()?;
        palette.truncate(area.max(2) - 1);
        let threshold = self.min_group.min(area + 1 - palette.len());
        let mut random = Seeded::new(seed);
        for _ in 0..REDEALS {
            let board = full_board(self.size, scatter(&palette, area, &mut random));
            if board.groups().iter().map(Vec::len).max().unwrap_or(1) >= threshold {
                return Ok(board);
            }
        }
        Ok(self.planted(&palette, threshold, &mut random))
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
        if size.area() < 2 * colours {
            return Err(DealError::NeverClearable { size, colours });
        }
        let (tiles, moves) = rigged::deal(size, colours, &mut Seeded::new(seed));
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
    Board::new(Grid::from_fn(size, |_| tiles.next())).expect("no tile floats on a full board")
}

//! Boards of a chosen par.

use std::ops::{ControlFlow, RangeInclusive};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::classic::Classic;
use super::classic::planes::{
    ALL, HEIGHT, Shape, WIDTH, bits, cell, corners, gaps, is_square, mirrored,
};
use super::exact::{Layers, Until};
use super::{Board, Ground, Metric, Piece};
use crate::seeded::Seeded;
use crate::{Budget, Cell, Grid, Phrase, Size, phrase};

/// The pars that a 4×5 board of one 2×2 piece, dominoes and singles can have.
pub const PARS: RangeInclusive<usize> = 1..=138;

/// No board has the par that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[error("{}", self.message())]
pub struct ParOutOfRange(usize);

impl ParOutOfRange {
    /// What to tell the user.
    pub fn message(&self) -> Phrase {
        phrase!("par-out-of-range", par = self.0, least = *PARS.start(), most = *PARS.end())
    }
}

const EXIT: Cell = Cell::new(3, 1);

/// The pieces beside the 2×2 one. They always leave two gaps.
#[derive(Clone, Copy, Debug)]
struct PieceSet {
    wide: usize,
    tall: usize,
    singles: usize,
}

/// A 4×5 board that takes exactly `par` moves: the 2×2 piece `A` must reach row 3, column 1, past
/// dominoes and singles that leave two gaps.
///
/// The same `par` and `seed` give the same board on every machine and in every release.
///
/// ```
/// use puzzle_core::klotski::generate;
///
/// let board = generate(100, 7)?;
/// assert_eq!(board.pieces()[0].name(), "A");
/// assert!(generate(139, 7).is_err());
/// # Ok::<(), puzzle_core::klotski::ParOutOfRange>(())
/// ```
pub fn generate(par: usize, seed: u64) -> Result<Board, ParOutOfRange> {
    if !PARS.contains(&par) {
        return Err(ParOutOfRange(par));
    }
    let mut random = Seeded::new(seed);
    let mut choices = piece_sets(&mut random).into_iter().map(|set| positions_at(par, set));
    let positions = choices.find(|positions| !positions.is_empty()).ok_or(ParOutOfRange(par))?;
    // The best-looking of a few, but of so few that a rare par keeps its variety.
    let draws = (1 + positions.len() / 16).min(12);
    let drawn = (0..draws).map(|_| positions[random.below(positions.len())]);
    let key = drawn.max_by_key(|&key| looks(key)).ok_or(ParOutOfRange(par))?;
    Ok(board(if random.below(2) == 0 { key } else { mirrored(key) }))
}

/// The sets of pieces in the order to try them. Most often the traditional five generals come first.
fn piece_sets(random: &mut Seeded) -> Vec<PieceSet> {
    let with = |dominoes: usize| {
        (1..dominoes).map(move |wide| PieceSet {
            wide,
            tall: dominoes - wide,
            singles: 14 - 2 * dominoes,
        })
    };
    let mut piece_sets: Vec<PieceSet> = (4..=6).flat_map(with).collect();
    random.shuffle(&mut piece_sets);
    if random.below(3) > 0 {
        piece_sets.sort_by_key(|set| set.wide + set.tall != 5);
    }
    piece_sets
}

/// Every position of `set` that takes `par` moves, in order, found by searching backwards from all
/// its solved positions at once.
fn positions_at(par: usize, set: PieceSet) -> Vec<u64> {
    let (space, budget) = (Classic::with_goal(EXIT), Budget::new(Duration::MAX));

    let shapes = [(Shape::WIDE, set.wide), (Shape::TALL, set.tall), (Shape::SINGLE, set.singles)];
    let pieces: Vec<Shape> =
        shapes.into_iter().flat_map(|(shape, count)| vec![shape; count]).collect();
    let solved = space.solved_positions(&pieces);
    let (deadline, mut positions) = (budget.start(), Vec::new());
    if let Some(mut search) = Layers::new(&space, &[&solved], Metric::Moves, &budget, &deadline) {
        search.run(&space, Until { depth: par, ..Until::EXHAUSTED }, &deadline);
        let _ = search.visit(par..par + 1, |nodes| {
            positions.extend(nodes.iter().map(|node| node.key[0]));
            ControlFlow::<()>::Continue(())
        });
    }
    positions.sort_unstable();
    positions
}

/// How much a position resembles a traditional opening: Cao Cao at the top in the middle, the gaps
/// in the bottom row, and the two sides alike.
fn looks(key: u64) -> i64 {
    let square = bits(ALL).find(|&corner| is_square(key, corner)).map_or(EXIT, cell);
    let (row, is_central) = (square.row as i64, square.column == EXIT.column);
    let low_gaps = i64::from((gaps(key) & !(ALL >> WIDTH)).count_ones());
    8 * i64::from(is_central) - 4 * row + 3 * low_gaps
        - i64::from((key ^ mirrored(key)).count_ones()) / 2
}

fn board(key: u64) -> Board {
    let mut shapes: Vec<_> =
        bits(corners(key)).map(|corner| (Shape::at(key, corner), corner)).collect();
    shapes.sort_by_key(|&(shape, _)| shape != Shape::SQUARE);
    let pieces = shapes.into_iter().zip('A'..).map(|((shape, corner), name)| {
        Piece::new(&name.to_string(), bits(shape.cover(corner)).map(cell))
            .with_goal((name == 'A').then_some(EXIT))
    });
    let ground = Size::new(WIDTH, HEIGHT).map(|size| Grid::filled(size, Ground::Floor));
    ground.and_then(|ground| Board::new(ground, pieces.collect())).expect("a key is a valid board")
}

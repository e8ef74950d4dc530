//! Boards that give a digit to each shape, and not to each piece.

use std::collections::HashMap;

use super::names;
use crate::klotski::{Board, Piece};
use crate::notation::{Sheet, excerpt, messages, notes};
use crate::{Cell, Grid, ReadError, Size, Words};

/// Such boards have a digit for the square, the two dominoes and the single, and seldom one more.
const USUAL_SHAPES: usize = 5;

messages! {
    bad_shape(text: &str) =>
        "{text} is not a shape; write its mark, width and height, as in 1=2x2",
        "{text} 不是有效的形状；请写出标记、宽和高，例如 1=2x2";
    two_shapes(name: &str) =>
        "{name} is given two shapes",
        "{name} 被指定了两种形状";
    no_shape(name: &str) =>
        "`shapes` does not give the shape of {name}",
        "`shapes` 中没有给出 {name} 的形状";
    misfit(name: &str, size: Size) =>
        "a {size} piece starts here, but the cells that it needs do not all hold {name}",
        "从这里开始应是一个 {size} 的棋子，但它所需的格子并不都是 {name}";
    pub(super) split_digit(name: &str, cell: Cell) =>
        "piece {name} is in two separate places: cell {cell} does not join the rest; if each digit \
         is a shape, add a line such as `shapes: 1=2x2 2=2x1 3=1x2 4=1x1`",
        "棋子 {name} 分在两处：格子 {cell} 与其余部分不相连；如果每个数字表示一种形状，请加上一行，如 `shapes: 1=2x2 2=2x1 3=1x2 4=1x1`";
}

notes! {
    digit_per_piece() =>
        "Each digit was read as one piece. If each is a shape, add a line such as `shapes: 1=2x2 2=2x1 3=1x2 4=1x1`.",
        "每个数字被当作一个棋子。如果每个数字表示一种形状，请加上一行，如 `shapes: 1=2x2 2=2x1 3=1x2 4=1x1`。";
}

pub(super) type Shapes = HashMap<String, Size>;

pub(super) fn parse(terms: &[String], shapes: &mut Shapes) -> Result<(), ReadError> {
    for term in terms {
        let parts = term.trim_end_matches(',').split_once('=').and_then(|(name, size)| {
            let (width, height) = size.split_once(['x', 'X', '×', '*'])?;
            Some((name, Size::new(width.parse().ok()?, height.parse().ok()?).ok()?))
        });
        let (name, size) = parts.ok_or_else(|| bad_shape(&excerpt(term)))?;
        if shapes.insert(name.to_owned(), size).is_some_and(|other| other != size) {
            return Err(two_shapes(&excerpt(name)));
        }
    }
    Ok(())
}

/// The pieces in reading order. One that is alone of its shape keeps its mark, so that a goal can
/// name it, and the others are lettered.
pub(super) fn cut(
    mut marks: Grid<Option<&str>>,
    shapes: &Shapes,
    sheet: &Sheet,
) -> Result<Vec<Piece>, ReadError> {
    let mut bodies = Vec::new();
    for corner in marks.size().cells() {
        let Some(mark) = marks[corner] else { continue };
        let refuse = |error| sheet.locate(error, corner);
        let size = *shapes.get(mark).ok_or_else(|| refuse(no_shape(&excerpt(mark))))?;
        let cells: Vec<Cell> = size.cells().map(|offset| corner.offset_by(offset)).collect();
        if cells.iter().any(|&cell| marks.get(cell) != Some(&Some(mark))) {
            return Err(refuse(misfit(&excerpt(mark), size)));
        }
        cells.iter().for_each(|&cell| marks[cell] = None);
        bodies.push((mark, cells));
    }
    let mut letters = names::letters().filter(|letter| !shapes.contains_key(letter));
    let piece = |(mark, cells): &(&str, Vec<Cell>)| {
        let is_alone = bodies.iter().filter(|(other, _)| other == mark).count() == 1;
        let name = if is_alone { Some((*mark).to_owned()) } else { letters.next() };
        Piece::new(&name.unwrap_or_default(), cells.iter().copied())
    };
    Ok(bodies.iter().map(piece).collect())
}

pub(super) fn could_be_shapes(pieces: &[Piece]) -> bool {
    pieces.len() <= USUAL_SHAPES && pieces.iter().all(|piece| piece.name().parse::<u8>().is_ok())
}

/// A note for a board of a few digits whose large pieces may be small ones that touch.
pub(super) fn doubt(board: &Board) -> Option<Words> {
    let is_large = |piece: &Piece| piece.goal().is_none() && piece.shape().len() > 2;
    (could_be_shapes(board.pieces()) && board.pieces().iter().any(is_large)).then(digit_per_piece)
}

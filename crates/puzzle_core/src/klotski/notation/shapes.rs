//! Boards that give a digit to each shape, and not to each piece.

use std::collections::HashMap;

use super::fault::{KlotskiFault, KlotskiNote};
use super::names;
use crate::klotski::{Board, Piece};
use crate::notation::{Sheet, excerpt};
use crate::{Cell, Grid, ReadError, Size};

/// Such boards have a digit for the square, the two dominoes and the single, and seldom one more.
const USUAL_SHAPES: usize = 5;

pub(super) type Shapes = HashMap<String, Size>;

pub(super) fn parse(terms: &[String], shapes: &mut Shapes) -> Result<(), ReadError> {
    for term in terms {
        let parts = term.trim_end_matches(',').split_once('=').and_then(|(name, size)| {
            let (width, height) = size.split_once(['x', 'X', '×', '*'])?;
            Some((name, Size::new(width.parse().ok()?, height.parse().ok()?).ok()?))
        });
        let (name, size) = parts.ok_or_else(|| KlotskiFault::BadShape(excerpt(term)))?;
        if shapes.insert(name.to_owned(), size).is_some_and(|other| other != size) {
            return Err(KlotskiFault::TwoShapes(excerpt(name)).into());
        }
    }
    Ok(())
}

/// The pieces in reading order. One that is alone of its shape keeps its mark, so that a goal can
/// name it, and the others are lettered.
pub(super) fn cut(
    mut marks: Grid<Option<&str>>,
    mut shapes: Shapes,
    sheet: &Sheet,
) -> Result<Vec<Piece>, ReadError> {
    for soldier in names::SOLDIERS {
        shapes.entry(soldier.to_owned()).or_insert(Size::new(1, 1)?);
    }
    let mut bodies = Vec::new();
    for corner in marks.size().cells() {
        let Some(mark) = marks[corner] else { continue };
        let refuse = |error| sheet.locate(error, corner);
        let size = *shapes.get(mark).ok_or_else(|| refuse(KlotskiFault::NoShape(excerpt(mark))))?;
        let cells: Vec<Cell> = size.cells().map(|offset| corner.offset_by(offset)).collect();
        if cells.iter().any(|&cell| marks.get(cell) != Some(&Some(mark))) {
            return Err(refuse(KlotskiFault::Misfit(excerpt(mark), size)));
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

pub(super) fn is_digit(name: &str) -> bool {
    name.parse::<u8>().is_ok()
}

/// A note for a board of digits whose large pieces may be small ones that touch.
pub(super) fn doubt(board: &Board) -> Option<KlotskiNote> {
    let pieces = board.pieces();
    let is_large = |piece: &Piece| piece.goal().is_none() && piece.shape().len() > 2;
    if pieces.len() <= USUAL_SHAPES
        && pieces.iter().all(|piece| is_digit(piece.name()))
        && pieces.iter().any(is_large)
    {
        return Some(KlotskiNote::DigitPerPiece);
    }
    let is_bent = |piece: &&Piece| piece.shape().len() < piece.width() * piece.height();
    let [bent] = pieces.iter().filter(is_bent).collect::<Vec<_>>()[..] else { return None };
    let shape = |piece: &Piece| match piece == bent {
        true => format!("{}=1x1", piece.name()),
        false => format!("{}={}x{}", piece.name(), piece.width(), piece.height()),
    };
    let shapes = pieces.iter().map(shape).collect::<Vec<_>>().join(" ");
    (Ok(board.size()) == Size::new(4, 5) && is_digit(bent.name()))
        .then(|| KlotskiNote::BentDigit(excerpt(bent.name()), shapes))
}

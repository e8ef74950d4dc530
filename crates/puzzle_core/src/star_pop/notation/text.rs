//! Star Pop boards from and to board text.

use std::collections::BTreeSet;

use super::fault::StarPopNote;
use crate::notation::{Mark, Sheet};
use crate::star_pop::{Board, Colour, Tile};
use crate::{BoardError, Cell, Direction, Grid, ReadError};

/// The board, and the name of each colour unless all are the usual digits.
pub(super) fn read(sheet: &Sheet) -> Result<(Board, Vec<String>), ReadError> {
    let zero_is_colour = is_zero_a_colour(sheet);
    let mut tiles = Grid::filled(sheet.marks().size(), None);
    let mut specials = Grid::filled(sheet.marks().size(), None);
    for (cell, &mark) in sheet.marks().iter() {
        tiles[cell] = match mark {
            Mark::Empty => None,
            Mark::Zero(name) => zero_is_colour.then_some(name),
            Mark::Name(name) => Some(name),
            Mark::Symbol(text) => {
                let special = text.parse().ok().and_then(Tile::from_mark);
                specials[cell] = Some(special.ok_or_else(|| sheet.refuse(cell))?);
                None
            }
        };
    }
    let used: BTreeSet<&str> = tiles.iter().filter_map(|(_, &name)| name).collect();
    if used.len() > Colour::COUNT {
        return Err(BoardError::Colours(used.len()).into());
    }
    let digits: Vec<String> = Colour::all().map(digit).collect();
    let are_digits = used.iter().all(|&name| digits.iter().any(|digit| digit == name));
    let own = if are_digits { Vec::new() } else { used.into_iter().map(String::from).collect() };
    let names = if are_digits { &digits } else { &own };
    let colour = |name| Colour::new(names.iter().position(|other| other == name)?);
    let tile = |cell| specials[cell].or_else(|| colour(tiles[cell]?).map(Tile::Plain));
    Ok((Board::new(Grid::from_fn(tiles.size(), tile))?, own))
}

/// A full board has no `-1` to show that it counts colours from 0, but tiles cannot rest on nothing.
fn is_zero_a_colour(sheet: &Sheet) -> bool {
    (sheet.is_array() || !has_empty_mark(sheet)) && has_tile_on_zero(sheet.marks())
}

fn has_empty_mark(sheet: &Sheet) -> bool {
    sheet.marks().iter().any(|(_, &mark)| mark == Mark::Empty)
}

/// Says what `0` was taken for, where it could well be the other thing.
pub(super) fn doubt(sheet: &Sheet) -> Option<StarPopNote> {
    let marks = sheet.marks();
    let is_zero = |(_, mark): (Cell, &Mark)| matches!(mark, Mark::Zero(_));
    let fills_a_column = marks.iter().skip(marks.size().area() - marks.size().width()).any(is_zero);
    if is_zero_a_colour(sheet) {
        (!sheet.is_array()).then_some(StarPopNote::ZeroAsColour)
    } else {
        (fills_a_column && !has_empty_mark(sheet)).then_some(StarPopNote::ZeroAsEmpty)
    }
}

fn has_tile_on_zero(marks: &Grid<Mark>) -> bool {
    let above = |cell: Cell| marks.size().neighbour(cell, Direction::Up).map(|above| marks[above]);
    marks.iter().any(|(cell, mark)| {
        matches!((mark, above(cell)), (Mark::Zero(_), Some(Mark::Name(_) | Mark::Symbol(_))))
    })
}

pub(super) fn digit(colour: Colour) -> String {
    (colour.index() + 1).to_string()
}

pub(super) fn cells(board: &Board, names: &[String]) -> Grid<String> {
    let name = |colour: Colour| names.get(colour.index()).cloned().unwrap_or_else(|| digit(colour));
    Grid::from_fn(board.size(), |cell| match board.get(cell) {
        Some(Tile::Plain(colour)) => name(colour),
        other => other.map_or('.', Tile::mark).to_string(),
    })
}

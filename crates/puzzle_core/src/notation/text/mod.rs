//! Board text, in every form that people type, paste or save it.
//!
//! `lines` parts the keys from the rest. `title` takes a title off the top. `array` or `rows` cuts
//! what is left into cells, `sheet` decides which are empty, and the puzzle makes a game of that.

mod array;
mod brackets;
mod keys;
mod likeness;
mod lines;
mod rows;
mod sheet;
mod spaces;
mod title;

pub use keys::Keys;
pub use sheet::{Mark, Sheet};

use super::characters::fold;
use super::{Level, Notation, ReadError, messages, other_puzzle, outside_puzzle, printable};
use crate::{Cell, Grid, Words};
use lines::Line;
use rows::Cutter;

messages! {
    no_board() => "there is no board here", "这里没有棋盘";
}

pub(super) fn read<P: Notation>(
    text: &str,
    overrides: &[(&str, &str)],
) -> Result<Level<P>, ReadError> {
    let folded = fold(text);
    let mut keys = Keys::new(P::KEYS);
    let lines = lines::split(text, &folded, &mut keys)?;
    keys.replace(overrides)?;
    if lines.iter().all(Line::is_blank) {
        return Err(no_board());
    }
    let (title, game, names) = match outside(&lines, &keys) {
        Some((title, game)) => (title, game?, Vec::new()),
        None => {
            let (title, sheet) = match array::find(&lines) {
                Some(start) => array::read(&lines, start, &keys)?,
                None => {
                    let cutter = Cutter::new(P::SPACES_MAY_BE_EMPTY, &keys);
                    let (title, body) = title::split(&lines, cutter, keys.name().is_some())?;
                    (title, Sheet::new(&cutter.rows(body)?, false, &keys)?)
                }
            };
            let (game, names) = P::from_sheet(&sheet, &keys)?;
            (title, game, names)
        }
    };
    let name = keys.name().or(title).unwrap_or_default();
    Ok(Level { name: Words::new(printable(name).trim(), ""), names, ..Level::new(game) })
}

/// Reads an outside notation, which may have a title above it and may have been wrapped.
fn outside<'a, P: Notation>(
    lines: &[Line<'a>],
    keys: &Keys,
) -> Option<(Option<&'a str>, Result<P, ReadError>)> {
    if lines.iter().any(Line::is_spacer) {
        return None;
    }
    let mut filled: Vec<Line> = lines.iter().filter(|line| !line.is_blank()).copied().collect();
    filled.dedup_by_key(|line| line.number);
    let attempt = |title: Option<&Line<'a>>, body: &[Line]| {
        let number = body.first().filter(|_| body.iter().all(|line| !line.slashed))?.number;
        let text = body.iter().map(|line| line.text.trim()).collect::<Vec<_>>().join("\n");
        let text = text.trim_matches(['"', '\'', '`']);
        let game = match outside_puzzle(text) {
            Some(puzzle) if puzzle != P::ID => Err(other_puzzle(puzzle, P::ID)),
            // A few digits below another line are more likely a second row.
            None if title.is_some_and(|title| !likeness::is_prose(title.whole)) => return None,
            _ => P::from_outside(text, keys)?.map_err(|error| error.on_line(number)),
        };
        Some((title.map(Line::as_title), game))
    };
    attempt(None, &filled).or_else(|| {
        let (first, body) = filled.split_first()?;
        attempt(Some(first), body).filter(|_| title::is_title_of(first, body))
    })
}

/// Cells as the rows of clean board text.
pub(crate) fn write_rows(cells: &Grid<String>) -> String {
    let size = cells.size();
    let joined = |between_cells: &str, between_rows: &str| {
        let row = |row| (0..size.width()).map(move |column| &*cells[Cell::new(row, column)]);
        let rows =
            (0..size.height()).map(|index| row(index).collect::<Vec<_>>().join(between_cells));
        rows.collect::<Vec<_>>().join(between_rows)
    };
    if cells.iter().any(|(_, name)| name.chars().count() > 1) {
        return format!("[[{}]]", joined(",", "],["));
    }
    // The slash tells a lone row from a code.
    joined("", "/") + if size.height() == 1 { "/" } else { "" }
}

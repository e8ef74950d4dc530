//! What programs put round a board: its size, the numbers of its rows and columns, empty fields.

use super::lines::Line;
use super::rows::{Dialect, Separator, Table};
use crate::notation::ReadError;
use crate::notation::characters::excerpt;
use crate::notation::fault::{ReadFault, ReadingNote};
use crate::notation::sheet::{Row, usual_width};

/// Whether the first of `lines` gives the size of the rows below it, as `3`, `3 5` or `3 5 4` do.
pub(super) fn is_size_line(
    lines: &[&Line],
    dialect: Dialect,
    notes: &mut Vec<ReadingNote>,
) -> Result<bool, ReadError> {
    let line = lines[0];
    let words = line.text.split([' ', '\t', ',', ';', '"']).filter(|word| !word.is_empty());
    let words = words.flat_map(|word| word.split(['x', 'X', '×']));
    let numbers: Vec<usize> = words.map(str::parse).collect::<Result<_, _>>().unwrap_or_default();
    let (a, b) = match (&numbers[..], dialect.has_numbers) {
        (&[side], true) => (side, side),
        (&[a, b], _) | (&[a, b, _], false) => (a, b),
        _ => return Ok(false),
    };
    let Ok(body) = dialect.cut(&lines[1..]) else { return Ok(false) };
    let has_size = |table: &Table| {
        let (width, height) = (usual_width(&table.rows), table.rows.len());
        let is_folded = |&(wide, high): &(usize, usize)| height == 1 && wide * high == width;
        let mut sizes =
            dialect.one_line_sizes.iter().copied().filter(is_folded).chain([(width, height)]);
        sizes.any(|size| size == (a, b) || size == (b, a))
    };
    let fits = has_size(&body) || without_blank_edges(&body).is_some_and(|inner| has_size(&inner));
    let width = usual_width(&body.rows);
    if dialect.has_numbers {
        if !fits && numbers.len() + 1 < width && body.separator != Separator::Nothing {
            return Err(line.fault(ReadFault::WrongSize));
        }
        // No number is on a board twice.
        return Ok(fits && body.cells().any(|cell| cell.parse() == Ok(a)));
    }
    let as_row = dialect.cut(lines).ok().filter(|_| body.separator != Separator::Nothing);
    let is_row = as_row.is_some_and(|table| table.rows[0].cells.len() == width);
    let note = if is_row { ReadingNote::SizeKept } else { ReadingNote::SizeDropped };
    notes.extend((fits && (!is_row || a.min(b) > 1)).then(|| note(line.number)));
    Ok(fits && !is_row)
}

fn is_sheet(table: &Table) -> bool {
    let width = usual_width(&table.rows);
    width > 0 && table.rows.iter().all(|row| row.cells.len() == width)
}

fn noted(mut table: Table, note: ReadingNote) -> Table {
    table.notes.push(note);
    table
}

/// The readings of a spreadsheet's edges, the likeliest first. `is_slashed` keeps any numbering.
pub(super) fn readings(
    table: Table,
    dialect: Dialect,
    is_slashed: bool,
) -> Result<Vec<Table>, ReadError> {
    let has_fields = matches!(table.separator, Separator::Field(_));
    let mut readings = match without_blank_edges(&table).filter(|_| has_fields) {
        None => vec![table],
        Some(inner) => {
            // A board that has a mark for its empty cells would have used it at its edges too.
            let has_mark = inner.cells().any(|cell| matches!(cell, "." | "-1"))
                && !inner.cells().any(str::is_empty);
            let inner = noted(inner, ReadingNote::BlankDropped);
            match (dialect.has_numbers, has_mark) {
                (true, _) => vec![inner, table],
                (false, true) => vec![inner],
                (false, false) => vec![noted(table, ReadingNote::BlankKept), inner],
            }
        }
    };
    if has_fields && !is_slashed && dialect.has_numbers {
        readings.extend(numbering(&readings[0]).map(|(inner, _)| inner));
    } else if has_fields && !is_slashed {
        readings = readings.into_iter().map(without_numbering).collect::<Result<_, _>>()?;
    }
    Ok(readings)
}

fn without_blank_edges(table: &Table) -> Option<Table> {
    let rows = is_sheet(table).then_some(&table.rows)?;
    let is_filled = |row: &Row| row.cells.iter().any(|cell| !cell.is_empty());
    let has_column = |&column: &usize| rows.iter().any(|row| !row.cells[column].is_empty());
    let width = rows[0].cells.len();
    let down = rows.iter().position(is_filled)?..rows.iter().rposition(is_filled)? + 1;
    let across = (0..width).find(has_column)?..(0..width).rfind(has_column)? + 1;
    let inner = rows[down.clone()].iter().map(|row| Row::new(row.line, &row.cells[across.clone()]));
    let is_smaller = (down.len(), across.len()) != (rows.len(), width);
    is_smaller.then(|| Table { rows: inner.collect(), ..table.clone() })
}

/// Numbering is plain beside letters, or along two edges. Beside numbers it may be cells.
fn without_numbering(table: Table) -> Result<Table, ReadError> {
    let Some((inner, edge)) = numbering(&table) else { return Ok(table) };
    let has_numbers = inner.cells().any(|cell| cell.parse::<u32>().is_ok());
    // Many a real row starts so, and any may where the names count from 0 and -1 is empty.
    let is_usual = matches!(edge[..], ["1", _, _] | ["1", _, _, _] | ["0", _, _]);
    match is_usual || inner.cells().any(|cell| cell == "-1") {
        _ if !has_numbers || edge[0].is_empty() => Ok(inner),
        true => Ok(noted(table, ReadingNote::NumberingKept)),
        false => Err(ReadFault::NumbersOrCells.on_line(table.rows[0].line)),
    }
}

/// What is inside edges that count up from 0 or 1, and the cells of such an edge.
fn numbering(table: &Table) -> Option<(Table, Vec<&str>)> {
    let rows = is_sheet(table).then_some(&table.rows)?;
    let top: Vec<&str> = table.cells().take(rows[0].cells.len()).collect();
    let left: Vec<&str> = rows.iter().map(|row| &*row.cells[0]).collect();
    let counts = |cells: &[&str]| {
        let from =
            |first: usize| (first..).zip(cells).all(|(count, cell)| cell.parse() == Ok(count));
        cells.len() >= 3 && (from(0) || from(1))
    };
    let (down, across) = match () {
        () if top[0].is_empty() && counts(&top[1..]) && counts(&left[1..]) => (1, 1),
        () if counts(&top) && left.len() > 1 => (1, 0),
        () if counts(&left) && top.len() > 1 => (0, 1),
        () => return None,
    };
    let inner = rows[down..].iter().map(|row| Row::new(row.line, &row.cells[across..])).collect();
    let inner = noted(Table { rows: inner, ..table.clone() }, ReadingNote::NumberingDropped);
    Some((inner, if down == 1 { top } else { left }))
}

/// `table` as a board of one of the sizes that people write on one line.
pub(super) fn folded(table: &Table, dialect: Dialect) -> Option<Table> {
    let [row] = &table.rows[..] else { return None };
    let may_have_index =
        dialect.has_numbers && !matches!(table.separator, Separator::Nothing | Separator::Array);
    let fold = |&(width, height): &(usize, usize)| {
        let (index, cells) = row.cells.split_at(row.cells.len().checked_sub(width * height)?);
        let note = match index {
            // A square board has no other way to fold.
            [] => (width != height).then_some(ReadingNote::Folded { width, height }),
            [index] if may_have_index => Some(ReadingNote::IndexDropped(excerpt(index))),
            _ => return None,
        };
        let rows = cells.chunks(width).map(|cells| Row::new(row.line, cells)).collect();
        Some(note.into_iter().fold(Table { rows, ..table.clone() }, noted))
    };
    dialect.one_line_sizes.iter().find_map(fold)
}

//! What programs put round a board: its size, the numbers of its rows and columns, empty fields.

use super::lines::Line;
use super::rows::{Cutter, Separator};
use super::sheet::Row;
use crate::notation::{messages, notes};
use crate::{ReadError, Words};

messages! {
    numbers_or_cells() =>
        "this could be the numbering of a spreadsheet or part of the board; \
         delete it, or put `/` after the first row to keep it",
        "这可能是表格的行号或列号，也可能是棋盘的一部分；请删除它，或在第一行末尾加上 `/` 以保留它";
}

notes! {
    size_dropped(line: usize) =>
        "Line {line} was read as the board's size. If it is a row, make it as wide as the others.",
        "第 {line} 行被当作棋盘的尺寸。如果它是棋盘的一行，请补齐到与其他行同宽。";
    size_kept(line: usize) =>
        "Line {line} was read as a row. If it gives the board's size, delete it.",
        "第 {line} 行被当作棋盘的一行。如果它是棋盘的尺寸，请删除它。";
    numbering_dropped() =>
        "The counting numbers along the edge were left out. To keep them as cells, put `/` after the first row.",
        "边上的连续数字被当作行号或列号略去了。如果它们是格子，请在第一行末尾加上 `/`。";
    numbering_kept() =>
        "The counting numbers along the edge were read as cells. If they number rows or columns, delete them.",
        "边上的连续数字被当作格子。如果它们是行号或列号，请删除。";
    blank_dropped() =>
        "A row or column of empty fields at the edge was left out. To keep it, fill it with `.`.",
        "边上全空的行或列被略去了。如果要保留，请用 `.` 填满。";
    blank_kept() =>
        "A row or column of empty fields at the edge was read as empty cells. If it is not part of the board, delete it.",
        "边上全空的行或列被当作空格子。如果它不属于棋盘，请删除。";
}

/// Takes off a first line such as `3 5` or `3 5 4`, if those are the size of the rows below it.
pub(super) fn without_size<'a, 'l>(
    lines: &'l [Line<'a>],
    cutter: Cutter,
    notes: &mut Vec<Words>,
) -> &'l [Line<'a>] {
    let Some(at) = lines.iter().position(|line| !line.is_blank()) else { return lines };
    let (first, below) = (&lines[at], &lines[at + 1..]);
    let fields = first.text.split([' ', '\t', ',', ';']).filter(|field| !field.is_empty());
    let numbers: Result<Vec<usize>, _> = fields.map(str::parse).collect();
    let Ok(&([a, b] | [a, b, _])) = numbers.as_deref() else { return lines };
    let rows = cutter.rows(below).unwrap_or_default();
    let has_size = |height, width| {
        rows.len() == height && height > 0 && rows.iter().all(|row| row.cells.len() == width)
    };
    if first.slashed || !(has_size(a, b) || has_size(b, a)) {
        return lines;
    }
    let fits_as_row = Separator::of(below).cut(first).len() == rows[0].cells.len()
        && Separator::of(below) != Separator::Nothing;
    if fits_as_row {
        notes.extend((a.min(b) > 1).then(|| size_kept(first.number)));
        return lines;
    }
    notes.push(size_dropped(first.number));
    below
}

/// Looks along the edges of a spreadsheet. `may_count` says that cells often do count up.
pub(super) fn trim(
    rows: &mut Vec<Row>,
    may_count: bool,
    zero_is_empty: bool,
    notes: &mut Vec<Words>,
) -> Result<(), ReadError> {
    let width = rows.first().map_or(0, |row| row.cells.len());
    if width == 0 || rows.iter().any(|row| row.cells.len() != width) {
        return Ok(());
    }
    notes.extend(trim_blank_edges(rows, zero_is_empty));
    if !may_count {
        notes.extend(trim_numbering(rows)?);
    }
    Ok(())
}

/// A board that has a mark for its empty cells would have used it at its edges too.
fn trim_blank_edges(rows: &mut Vec<Row>, zero_is_empty: bool) -> Option<Words> {
    let is_filled = |row: &Row| row.cells.iter().any(|cell| !cell.is_empty());
    let has_column = |&column: &usize| rows.iter().any(|row| !row.cells[column].is_empty());
    let width = rows[0].cells.len();
    let down = rows.iter().position(is_filled)?..rows.iter().rposition(is_filled)? + 1;
    let across = (0..width).find(has_column)?..(0..width).rfind(has_column)? + 1;
    if (down.len(), across.len()) == (rows.len(), width) {
        return None;
    }
    let inside = || rows[down.clone()].iter().flat_map(|row| &row.cells[across.clone()]);
    let is_mark = |&cell: &&str| matches!(cell, "." | "-1") || (zero_is_empty && cell == "0");
    if inside().any(|cell| cell.is_empty()) || !inside().any(is_mark) {
        return Some(blank_kept());
    }
    *rows = rows.drain(down).collect();
    rows.iter_mut().for_each(|row| row.cells = row.cells[across.clone()].to_vec());
    Some(blank_dropped())
}

fn trim_numbering(rows: &mut Vec<Row>) -> Result<Option<Words>, ReadError> {
    let left: Vec<&str> = rows.iter().map(|row| row.cells[0]).collect();
    let top = &rows[0].cells;
    let (skip_rows, skip_columns, (first, count)) = match (counting(top), counting(&left)) {
        _ if top[0].is_empty() && counting(&top[1..]).and(counting(&left[1..])).is_some() => {
            (1, 1, (0, usize::MAX))
        }
        (Some(run), _) if rows.len() > 1 => (1, 0, run),
        (_, Some(run)) if top.len() > 1 => (0, 1, run),
        _ => return Ok(None),
    };
    let inside = || rows[skip_rows..].iter().flat_map(|row| &row.cells[skip_columns..]);
    let has_numbers = inside().any(|cell| cell.parse::<u32>().is_ok());
    if has_numbers && skip_rows + skip_columns < 2 {
        // A short run is common on a real board, and so is a run from 0 where -1 is empty.
        let is_chance = count + usize::from(first == 0) < 5 || inside().any(|&cell| cell == "-1");
        return match is_chance {
            true => Ok(Some(numbering_kept())),
            false => Err(numbers_or_cells().on_line(rows[0].line)),
        };
    }
    rows.drain(..skip_rows);
    rows.iter_mut().for_each(|row| _ = row.cells.drain(..skip_columns));
    Ok(Some(numbering_dropped()))
}

/// The first number and the length, if `cells` count up from 0 or 1.
fn counting(cells: &[&str]) -> Option<(usize, usize)> {
    let first = cells.first()?.parse().ok().filter(|&first: &usize| first <= 1)?;
    let counts = (first..).zip(cells).all(|(number, cell)| cell.parse() == Ok(number));
    (counts && cells.len() >= 3).then_some((first, cells.len()))
}

//! Boards whose empty cells are spaces, which must be told from indents and from separators.

use std::ops::Range;

use super::parts::Part;
use crate::Size;
use crate::notation::ReadError;
use crate::notation::characters::is_name;
use crate::notation::fault::{ReadFault, ReadingNote};
use crate::notation::sheet::Row;

/// Where the words of `text` are, in characters.
fn spans(text: &str) -> Vec<Range<usize>> {
    let mut spans: Vec<Range<usize>> = Vec::new();
    for (at, _) in text.chars().enumerate().filter(|(_, c)| !c.is_whitespace()) {
        match spans.last_mut() {
            Some(last) if last.end == at => last.end += 1,
            _ => spans.push(at..at + 1),
        }
    }
    spans
}

/// In rows of numbers that have no gap but one short row, puts the gap where the columns show it.
pub(super) fn fill_hole(
    rows: &mut [Row],
    parts: &[Part],
) -> Result<Option<ReadingNote>, ReadError> {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let is_tile = |cell: &String| cell.parse().is_ok_and(|number: usize| number > 0);
    let tiles = rows.iter().flat_map(|row| &row.cells).take_while(|cell| is_tile(cell)).count();
    let short = rows.iter().position(|row| row.cells.len() < width);
    let Some(short) = short.filter(|_| tiles + 1 == width * rows.len()) else { return Ok(None) };

    let mut all: Vec<_> = parts.iter().map(|part| spans(part.text)).collect();
    let (words, line) = (all.remove(short), rows[short].line);
    let overlap = |a: &Range<usize>, b: &Range<usize>| a.start < b.end && b.start < a.end;
    let is_under = |word, column: usize| all.iter().any(|row| overlap(word, &row[column]));
    let column_of = |word| (0..width).filter(|&column| is_under(word, column)).collect::<Vec<_>>();
    let columns: Vec<Vec<usize>> = words.iter().take(Size::MAX_SIDE).map(column_of).collect();
    let hole = (0..width).find(|&column| columns.get(column) != Some(&vec![column])).unwrap_or(0);
    if !(hole..columns.len()).all(|word| columns[word] == [word + 1]) {
        return Err(ReadFault::UnclearGap.on_line(line));
    }
    rows[short].cells.insert(hole, String::new());
    // A row whose spaces were trimmed or squeezed looks just the same.
    Ok((hole + 1 == width).then_some(ReadingNote::GapAtRowEnd(line)))
}

/// Reads each character as a cell, after the indent that all rows share.
///
/// Every row must reach as far as the longest, since a short one could as well be mistyped.
pub(super) fn as_empty_cells(parts: &[Part]) -> Result<Vec<Row>, ReadError> {
    // Tabs only ever indent here.
    let row = |part: &Part| Row::of_characters(part.line, part.text.trim_matches('\t'));
    let mut rows: Vec<Row> = parts.iter().map(row).collect();
    let extents: Vec<_> =
        rows.iter().filter_map(|row| Some((extent(row)?, row.cells.len()))).collect();
    let left = extents.iter().map(|(marks, _)| marks.start).min().unwrap_or(0);
    let right = extents.iter().map(|(marks, _)| marks.end).max().unwrap_or(0);
    let first_line = parts.iter().find(|part| !part.is_blank()).map_or(1, |part| part.line);
    let unclear = |line| Err(ReadFault::UnclearSpaces.on_line(line));

    let are_equal = extents.windows(2).all(|pair| pair[0].0.len() == pair[1].0.len());
    if are_equal && extents.iter().any(|(marks, _)| marks.start > left) {
        if extents.iter().any(|&(_, length)| length < right) {
            // The indents are merely uneven.
            let trimmed = parts.iter().map(|part| Part { text: part.text.trim(), ..*part });
            return as_empty_cells(&trimmed.filter(|part| !part.is_blank()).collect::<Vec<_>>());
        } else if parts.iter().any(|part| part.text.trim().contains(' ')) {
            return unclear(first_line);
        }
    }
    if let Some(row) = rows.iter().find(|row| extent(row).is_none() && row.cells.len() > right) {
        return unclear(row.line);
    }
    rows.retain(|row| extent(row).is_some() || row.cells.len() == right);
    for row in &mut rows {
        row.cells = row.cells.drain(..).take(right).skip(left).collect();
    }

    // Spaces between all the columns are separators for certain only if they would split a piece.
    let alternates = |row: &Row| row.cells.iter().skip(1).step_by(2).all(|cell| cell == " ");
    let splits_piece = |row: &Row| row.cells.windows(3).any(|it| it[0] == it[2] && is_name(&it[0]));
    if right - left > 2 && rows.iter().all(alternates) {
        if !rows.iter().any(splits_piece) {
            return unclear(first_line);
        }
        rows.iter_mut().for_each(|row| row.cells = row.cells.drain(..).step_by(2).collect());
    }
    // With no empty cell inside, the spaces round the board may have been meant as some.
    let is_full = !rows.iter().flat_map(|row| &row.cells).any(|cell| cell == " " || cell == "-");
    let has_margin = left > 0 || extents.iter().all(|&(_, length)| length > right);
    if is_full && has_margin && are_equal { unclear(first_line) } else { Ok(rows) }
}

/// From the first cell that is not a space to the last.
fn extent(row: &Row) -> Option<Range<usize>> {
    let is_mark = |cell: &String| !cell.trim().is_empty();
    Some(row.cells.iter().position(is_mark)?..row.cells.iter().rposition(is_mark)? + 1)
}

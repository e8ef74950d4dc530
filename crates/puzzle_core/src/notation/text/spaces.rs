//! Boards whose empty cells are spaces, which must be told from indents and from separators.

use super::lines::Line;
use super::rows::{Separator, characters};
use super::sheet::Row;
use crate::notation::{is_name, messages};
use crate::{ReadError, Size};

messages! {
    unclear_spaces() =>
        "it is unclear which spaces here are empty cells; write `.` for an empty cell",
        "无法确定这里哪些空格表示空格子；请用 `.` 表示空格子";
}

/// Where a line's marks start and end, and where its spaces end, in characters.
struct Extent {
    start: usize,
    end: usize,
    length: usize,
}

impl Extent {
    fn of(line: &Line) -> Self {
        let text = text_of(line);
        let length = text.chars().count();
        let start = length - text.trim_start().chars().count();
        Self { start, end: text.trim_end().chars().count(), length }
    }
}

/// Tabs only ever indent here, and a row in quotes is exactly what they hold.
fn text_of<'a>(line: &Line<'a>) -> &'a str {
    let quoted = line.text.trim().strip_prefix('"').and_then(|text| text.strip_suffix('"'));
    quoted.unwrap_or(line.text.trim_matches('\t'))
}

/// The lines that are not blank, and the columns that their marks span.
struct Block<'a> {
    filled: Vec<Line<'a>>,
    extents: Vec<Extent>,
    left: usize,
    right: usize,
}

impl<'a> Block<'a> {
    fn of(lines: &[Line<'a>]) -> Self {
        let filled: Vec<Line> = lines.iter().filter(|line| !line.is_blank()).copied().collect();
        let extents: Vec<Extent> = filled.iter().map(Extent::of).collect();
        let left = extents.iter().map(|extent| extent.start).min().unwrap_or(0);
        let right = extents.iter().map(|extent| extent.end).max().unwrap_or(0).max(left);
        Self { filled, extents, left, right }
    }

    fn has_equal_rows(&self) -> bool {
        let span = |extent: &Extent| extent.end.saturating_sub(extent.start);
        self.extents.windows(2).all(|pair| span(&pair[0]) == span(&pair[1]))
    }

    fn unclear(&self) -> ReadError {
        unclear_spaces().on_line(self.filled.first().map_or(1, |line| line.number))
    }
}

pub(super) fn read<'a>(lines: &[Line<'a>]) -> Result<Vec<Row<'a>>, ReadError> {
    let block = Block::of(lines);
    if block.has_equal_rows() && block.extents.iter().any(|extent| extent.start > block.left) {
        let trim = |line: &Line<'a>| Line { text: text_of(line).trim(), ..*line };
        let trimmed: Vec<Line> = block.filled.iter().map(trim).collect();
        if block.extents.iter().any(|extent| extent.length < block.right) {
            return by_position(&trimmed); // The indents are merely uneven.
        } else if Separator::of(&trimmed) == Separator::Spaces {
            return Err(block.unclear());
        }
    }
    by_position(lines)
}

/// Drops the indent that all rows share. Every row must reach as far as the longest, with spaces if
/// need be, since a short row could as well be a mistyped one.
fn by_position<'a>(lines: &[Line<'a>]) -> Result<Vec<Row<'a>>, ReadError> {
    let block = Block::of(lines);
    let Block { ref filled, ref extents, left, right } = block;
    let cells_of = |line: &Line<'a>| characters(text_of(line)).take(right).skip(left);
    let alternate = filled.iter().all(|line| cells_of(line).skip(1).step_by(2).all(|c| c == " "));
    // Spaces between all the columns are separators for certain only if they would split a piece.
    let splits_piece = |line: &Line<'a>| {
        let mut pairs = cells_of(line).zip(cells_of(line).skip(2));
        pairs.any(|(first, third)| first == third && is_name(first))
    };
    let pitch = match alternate && right - left > 2 {
        true if filled.iter().any(splits_piece) => 2,
        true => return Err(block.unclear()),
        false => 1,
    };
    let mut rows = Vec::new();
    for line in lines {
        let length = text_of(line).chars().count();
        if line.is_blank() && length > right {
            return Err(unclear_spaces().on_line(line.number));
        } else if !line.is_blank() || length == right {
            rows.push(Row { line: line.number, cells: cells_of(line).step_by(pitch).collect() });
        }
    }
    // With no empty cell inside, the spaces round the board may have been meant as some.
    let is_full = !rows.iter().flat_map(|row| &row.cells).any(|&cell| matches!(cell, " " | "-"));
    let has_margin = left > 0 || extents.iter().all(|extent| extent.length > right);
    if is_full && has_margin && block.has_equal_rows() && right - left <= Size::MAX_SIDE {
        return Err(block.unclear());
    }
    Ok(rows)
}

//! Cutting rows into cells: at separators if there are any, or else at every character.

use super::lines::Line;
use super::sheet::{Row, usual};
use super::{Keys, spaces};
use crate::notation::messages;
use crate::{Notation, ReadError};

messages! {
    tab_or_column() =>
        "every row starts with a tab, which could be an indent or an empty column; \
         remove it, or write `.` for an empty cell",
        "每一行都以制表符开头，它可能是缩进，也可能是一列空格子；请删除它，或用 `.` 表示空格子";
}

/// What stands between the cells of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Separator {
    Nothing,
    Spaces,
    /// A comma, a semicolon or a tab, between fields that may be empty or quoted.
    Field(char),
}

impl Separator {
    pub fn of(lines: &[Line]) -> Self {
        let filled = || lines.iter().filter(|line| !line.is_blank());
        let any_inside = |c| filled().any(|line| row_text(line).contains(c));
        let rows_with = |c: char| filled().filter(|line| line.text.contains(c)).count();
        // Tabs round a row are only white space, unless the row is a lone cell among empty ones.
        let lone_cells = filled().all(|line| row_text(line).chars().count() == 1);
        let separates = |&c: &char| any_inside(c) || (c == '\t' && lone_cells);
        match ['\t', ';', ','].into_iter().filter(separates).max_by_key(|&c| rows_with(c)) {
            Some(c) if 2 * rows_with(c) >= filled().count() => Self::Field(c),
            _ if any_inside(' ') => Self::Spaces,
            _ => Self::Nothing,
        }
    }

    pub fn cut<'a>(self, line: &Line<'a>) -> Vec<&'a str> {
        match self {
            Self::Nothing => characters(row_text(line)).collect(),
            Self::Spaces => row_text(line).split_whitespace().map(unquoted).collect(),
            Self::Field(c) => line.text.split(c).map(unquoted).map(whole_number).collect(),
        }
    }
}

/// A line without the white space round it, or the quotes if it is one quoted field.
fn row_text<'a>(line: &Line<'a>) -> &'a str {
    unquoted(line.text)
}

fn unquoted(field: &str) -> &str {
    let field = field.trim();
    let inside = |quote| field.strip_prefix(quote)?.strip_suffix(quote);
    let quoted = inside('"').or_else(|| inside('\'')).filter(|inner| !inner.contains(['"', '\'']));
    quoted.unwrap_or(field)
}

/// A table with gaps is often saved as floating point, with `2.0` for `2`.
pub(super) fn whole_number(field: &str) -> &str {
    field.strip_suffix(".0").filter(|number| number.parse::<i32>().is_ok()).unwrap_or(field)
}

pub(super) fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}

/// Cuts lines into rows of cells, which may still be ragged.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cutter {
    spaces_may_be_empty: bool,
    /// The puzzle's own marks for cells.
    pub symbols: &'static str,
}

impl Cutter {
    pub fn new<P: Notation>(keys: &Keys) -> Self {
        Self {
            spaces_may_be_empty: P::SPACES_MAY_BE_EMPTY && !keys.has("empty"),
            symbols: P::SYMBOLS,
        }
    }

    pub fn rows<'a>(self, lines: &[Line<'a>]) -> Result<Vec<Row<'a>>, ReadError> {
        match Separator::of(lines) {
            Separator::Field('\t') => tabbed(lines),
            fields @ Separator::Field(_) => Ok(unpadded(cut_all(lines, fields))),
            other if self.spaces_may_be_empty && !has_empty_mark(lines, other) => {
                spaces::read(lines)
            }
            Separator::Spaces if !is_stray_space(lines) => Ok(cut_all(lines, Separator::Spaces)),
            _ => Ok(cut_all(lines, Separator::Nothing)),
        }
    }
}

pub(super) fn cut_all<'a>(lines: &[Line<'a>], separator: Separator) -> Vec<Row<'a>> {
    let filled = lines.iter().filter(|line| !line.is_blank());
    let row = |line: &Line<'a>| {
        let mut cells = separator.cut(line);
        if separator == Separator::Nothing {
            // Left blank, a stray space would pass for an empty cell.
            cells.iter_mut().filter(|cell| cell.trim().is_empty()).for_each(|cell| *cell = "␣");
        }
        Row { line: line.number, cells }
    };
    filled.map(row).collect()
}

/// A spreadsheet keeps `BAAC` in one field, and pads it to the two fields of `goal: A=3,1`.
fn unpadded(mut rows: Vec<Row>) -> Vec<Row> {
    let is_padded = |row: &Row| {
        row.cells[0].chars().count() > 2 && row.cells[1..].iter().all(|cell| cell.is_empty())
    };
    if rows.iter().all(is_padded) {
        rows.iter_mut().for_each(|row| row.cells = characters(row.cells[0]).collect());
    }
    rows
}

/// Whether most rows have no space in them, so that the error should blame those that do.
fn is_stray_space(lines: &[Line]) -> bool {
    usual(cut_all(lines, Separator::Spaces).iter().map(|row| row.cells.len())) == 1
}

fn has_empty_mark(lines: &[Line], separator: Separator) -> bool {
    let is_mark = |cell| matches!(cell, "0" | "00" | "-1");
    lines.iter().any(|line| line.text.contains('.') || separator.cut(line).into_iter().any(is_mark))
}

/// Tabs are also white space, so they may indent rows or make up a whole row.
fn tabbed<'a>(lines: &[Line<'a>]) -> Result<Vec<Row<'a>>, ReadError> {
    let separator = Separator::Field('\t');
    let width = usual(cut_all(lines, separator).iter().map(|row| row.cells.len()));
    let is_row = |line: &&Line| !line.is_blank() || separator.cut(line).len() == width;
    let row = |line: &Line<'a>| Row { line: line.number, cells: separator.cut(line) };
    let mut rows: Vec<Row> = lines.iter().filter(is_row).map(row).collect();

    let indent_of = |row: &Row| row.cells.iter().take_while(|cell| cell.is_empty()).count();
    let indent = rows.iter().map(indent_of).min().unwrap_or(0);
    let cells = || rows.iter().flat_map(|row| &row.cells[indent..]);
    if indent == 0 || cells().any(|cell| cell.is_empty()) {
        Ok(rows)
    } else if cells().any(|&cell| matches!(cell, "." | "-1")) {
        // The board has a mark for its empty cells, so its tabs are not more of them.
        rows.iter_mut().for_each(|row| _ = row.cells.drain(..indent));
        Ok(rows)
    } else {
        Err(tab_or_column().on_line(rows[0].line))
    }
}

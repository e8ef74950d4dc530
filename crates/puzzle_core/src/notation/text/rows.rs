//! Cutting rows into cells: at separators if there are any, or else at every character.

use super::lines::Line;
use super::sheet::{Row, Sheet, usual};
use super::{Keys, spaces};
use crate::ReadError;
use crate::notation::messages;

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
        let rows_with = |c: char| lines.iter().filter(|line| row_text(line).contains(c)).count();
        match ['\t', ';', ','].into_iter().max_by_key(|&c| rows_with(c)) {
            Some(c) if rows_with(c) > 0 => Self::Field(c),
            _ if rows_with(' ') > 0 => Self::Spaces,
            _ => Self::Nothing,
        }
    }

    pub fn cut<'a>(self, line: &Line<'a>) -> Vec<&'a str> {
        match self {
            Self::Nothing => characters(row_text(line)).collect(),
            Self::Spaces => row_text(line).split_whitespace().map(unquoted).collect(),
            Self::Field(c) => line.text.split(c).map(unquoted).collect(),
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

pub(super) fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}

pub(super) fn read<'a>(
    lines: &[Line<'a>],
    spaces_may_be_empty: bool,
    keys: &Keys,
) -> Result<Sheet<'a>, ReadError> {
    let separator = Separator::of(lines);
    let rows = match separator {
        Separator::Field('\t') => tabbed(lines)?,
        Separator::Nothing | Separator::Spaces
            if spaces_may_be_empty && !has_empty_mark(lines, separator, keys) =>
        {
            spaces::read(lines)?
        }
        Separator::Spaces if is_stray_space(lines) => cut_all(lines, Separator::Nothing),
        _ => cut_all(lines, separator),
    };
    Sheet::new(&rows, false, keys)
}

fn cut_all<'a>(lines: &[Line<'a>], separator: Separator) -> Vec<Row<'a>> {
    let filled = lines.iter().filter(|line| !line.is_blank());
    let row = |line: &Line<'a>| {
        let mut cells = separator.cut(line);
        if separator == Separator::Nothing {
            // Left blank, a stray space would pass for an empty cell.
            cells.iter_mut().filter(|cell| **cell == " ").for_each(|cell| *cell = "␣");
        }
        Row { line: line.number, cells }
    };
    filled.map(row).collect()
}

/// Whether most rows have no space in them, so that the error should blame those that do.
fn is_stray_space(lines: &[Line]) -> bool {
    usual(cut_all(lines, Separator::Spaces).iter().map(|row| row.cells.len())) == 1
}

fn has_empty_mark(lines: &[Line], separator: Separator, keys: &Keys) -> bool {
    let marks = |line: &Line| {
        line.text.contains('.') || separator.cut(line).iter().any(|&cell| is_empty_mark(cell))
    };
    keys.all("empty").next().is_some() || lines.iter().any(marks)
}

fn is_empty_mark(cell: &str) -> bool {
    matches!(cell, "." | "0" | "00" | "-1")
}

/// Tabs are also white space, so they may indent rows or make up a whole row.
fn tabbed<'a>(lines: &[Line<'a>]) -> Result<Vec<Row<'a>>, ReadError> {
    let separator = Separator::Field('\t');
    let filled = cut_all(lines, separator);
    let width = usual(filled.iter().map(|row| row.cells.len()));
    let is_row = |line: &&Line| !line.is_blank() || separator.cut(line).len() == width;
    let row = |line: &Line<'a>| Row { line: line.number, cells: separator.cut(line) };
    let mut rows: Vec<Row> = lines.iter().filter(is_row).map(row).collect();

    let indent_of = |row: &Row| row.cells.iter().take_while(|cell| cell.is_empty()).count();
    let indent = filled.iter().map(indent_of).min().unwrap_or(0);
    if indent > 0 && !filled.iter().flat_map(|row| &row.cells).any(|cell| is_empty_mark(cell)) {
        return Err(tab_or_column().on_line(filled[0].line));
    }
    for row in &mut rows {
        row.cells.drain(..indent.min(row.cells.len()));
    }
    Ok(rows)
}

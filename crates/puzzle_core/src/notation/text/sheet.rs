//! A rectangle of cells, and which of them are empty.

use std::collections::HashMap;

use super::keys::Keys;
use crate::notation::characters::NULLS;
use crate::notation::{excerpt, is_name, messages};
use crate::{Cell, Grid, ReadError, Size};

messages! {
    ragged(row: usize, found: usize, usual: usize) =>
        "the rows are ragged: row {row} is {found} wide, but others are {usual}; write `.` for an empty cell",
        "棋盘的 {row} 号行有 {found} 格，而其他行有 {usual} 格；空格子请写作 `.`";
    not_a_cell(text: &str) =>
        "{text} cannot stand for a cell of this puzzle",
        "{text} 不能表示这种谜题的格子";
    bad_empty_mark(text: &str) =>
        "{text} cannot mark empty cells; give one character, or -1",
        "{text} 不能用来表示空格子；请给出一个字符或 -1";
}

/// The text of each cell in a row.
#[derive(Debug)]
pub(super) struct Row<'a> {
    pub line: usize,
    pub cells: Vec<&'a str>,
}

/// What the text says of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark<'a> {
    /// Nothing is there.
    Empty,
    /// A `0` that is either empty or a name, as the puzzle decides.
    Zero(&'a str),
    /// Letters and digits.
    Name(&'a str),
    /// Anything else, which the puzzle may or may not know.
    Symbol(&'a str),
}

/// The cells of board text, before a puzzle gives them meaning.
#[derive(Debug)]
pub struct Sheet<'a> {
    marks: Grid<Mark<'a>>,
    is_array: bool,
    /// The line of each row.
    lines: Vec<usize>,
}

impl<'a> Sheet<'a> {
    pub(super) fn new(rows: &[Row<'a>], is_array: bool, keys: &Keys) -> Result<Self, ReadError> {
        let width = usual(rows.iter().map(|row| row.cells.len()));
        if let Some((index, row)) =
            rows.iter().enumerate().find(|(_, row)| row.cells.len() != width)
        {
            return Err(ragged(index, row.cells.len(), width).on_line(row.line));
        }
        let size = Size::new(width, rows.len())?;
        let declared =
            keys.one("empty", |mark| match mark.chars().count() == 1 || mark == "-1" {
                true => Ok(mark),
                false => Err(bad_empty_mark(&excerpt(mark))),
            })?;
        let zero_is_name = declared.is_some() || rows.iter().any(|row| row.cells.contains(&"-1"));
        let marks = Grid::from_fn(size, |cell| match rows[cell.row].cells[cell.column].trim() {
            "" | "." | "-1" => Mark::Empty,
            text if Some(text) == declared || NULLS.contains(&text) => Mark::Empty,
            text if !is_name(text) => Mark::Symbol(text),
            text if !zero_is_name && text.bytes().all(|digit| digit == b'0') => Mark::Zero(text),
            text => Mark::Name(text),
        });
        Ok(Self { marks, is_array, lines: rows.iter().map(|row| row.line).collect() })
    }

    /// What each cell holds.
    pub fn marks(&self) -> &Grid<Mark<'a>> {
        &self.marks
    }

    /// Whether it was an array literal, whose numbers may well count from 0.
    pub fn is_array(&self) -> bool {
        self.is_array
    }

    /// The error for a cell whose mark the puzzle does not know.
    pub fn refuse(&self, cell: Cell) -> ReadError {
        let text = match self.marks.get(cell) {
            Some(Mark::Zero(text) | Mark::Name(text) | Mark::Symbol(text)) => text,
            _ => ".",
        };
        self.locate(not_a_cell(&excerpt(text)), cell)
    }

    /// Adds a cell, and the line that it is on, to `error`.
    pub fn locate(&self, error: ReadError, cell: Cell) -> ReadError {
        match self.lines.get(cell.row) {
            Some(&line) => error.at_cell(cell).on_line(line),
            None => error,
        }
    }
}

/// The commonest of `widths`; of equally common ones, the first.
pub(super) fn usual(widths: impl Iterator<Item = usize>) -> usize {
    let widths: Vec<usize> = widths.collect();
    let mut counts = HashMap::new();
    widths.iter().for_each(|width| *counts.entry(width).or_insert(0) += 1);
    widths.iter().rev().max_by_key(|width| counts[width]).copied().unwrap_or(0)
}

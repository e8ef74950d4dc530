//! A rectangle of cells, and which of them are empty.

use std::collections::HashMap;

use super::characters::{NULLS, excerpt, is_name};
use super::error::ReadError;
use super::fault::ReadFault;
use super::keys::Keys;
use crate::{Cell, Grid, Size};

/// The text of each cell in a row.
#[derive(Clone, Debug)]
pub(super) struct Row {
    pub line: usize,
    pub cells: Vec<String>,
}

impl Row {
    pub fn new(line: usize, cells: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { line, cells: cells.into_iter().map(Into::into).collect() }
    }

    pub fn of_characters(line: usize, text: &str) -> Self {
        Self::new(line, text.chars())
    }

    /// Whether it is one field of several characters, padded with empty ones.
    pub fn is_padded(&self) -> bool {
        matches!(&self.cells[..], [first, rest @ ..]
            if first.chars().count() > 1 && !rest.is_empty() && rest.iter().all(String::is_empty))
    }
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
    pub(super) fn new(rows: &'a [Row], is_array: bool, keys: &Keys) -> Result<Self, ReadError> {
        let width = usual_width(rows);
        if let Some((index, row)) =
            rows.iter().enumerate().find(|(_, row)| row.cells.len() != width)
        {
            return Err(ReadFault::Ragged(index, row.cells.len(), width).on_line(row.line));
        }
        let size = Size::new(width, rows.len())?;
        let cells = Grid::from_fn(size, |cell| rows[cell.row].cells[cell.column].trim());
        let lines = rows.iter().map(|row| row.line).collect();
        Ok(Self { is_array, lines, ..Self::of(&cells, keys)? })
    }

    /// A sheet of cells that stand on no lines of their own.
    pub(crate) fn of(cells: &Grid<&'a str>, keys: &Keys) -> Result<Self, ReadError> {
        let declared =
            keys.one("empty", |mark| match mark.chars().count() == 1 || mark == "-1" {
                true => Ok(mark),
                false => Err(ReadFault::BadEmptyMark(excerpt(mark)).into()),
            })?;
        let zero_is_name = declared.is_some() || cells.iter().any(|(_, &cell)| cell == "-1");
        let marks = Grid::from_fn(cells.size(), |cell| match cells[cell] {
            "" | "." | "-1" => Mark::Empty,
            text if Some(text) == declared || NULLS.contains(&text) => Mark::Empty,
            text if !is_name(text) => Mark::Symbol(text),
            text if !zero_is_name && text.bytes().all(|digit| digit == b'0') => Mark::Zero(text),
            text => Mark::Name(text),
        });
        Ok(Self { marks, is_array: false, lines: Vec::new() })
    }

    /// What each cell holds.
    pub fn marks(&self) -> &Grid<Mark<'a>> {
        &self.marks
    }

    /// Whether it was an array literal, whose numbers may well count from 0.
    pub fn is_array(&self) -> bool {
        self.is_array
    }

    /// How many cells hold each name.
    pub fn names(&self) -> HashMap<&'a str, usize> {
        let mut counts = HashMap::new();
        for (_, &mark) in self.marks.iter() {
            if let Mark::Name(name) = mark {
                *counts.entry(name).or_insert(0) += 1;
            }
        }
        counts
    }

    /// The error for a cell whose mark the puzzle does not know.
    pub fn refuse(&self, cell: Cell) -> ReadError {
        let text = match self.marks.get(cell) {
            Some(Mark::Zero(text) | Mark::Name(text) | Mark::Symbol(text)) => text,
            _ => ".",
        };
        self.locate(ReadFault::NotACell(excerpt(text)), cell)
    }

    /// Adds a cell, and the line that it is on, to `error`.
    pub fn locate(&self, error: impl Into<ReadError>, cell: Cell) -> ReadError {
        let error = error.into().at_cell(cell);
        self.lines.get(cell.row).into_iter().fold(error, |error, &line| error.on_line(line))
    }
}

/// The commonest width of `rows`; of equally common ones, the first.
pub(super) fn usual_width<'a>(rows: impl IntoIterator<Item = &'a Row>) -> usize {
    let widths: Vec<usize> = rows.into_iter().map(|row| row.cells.len()).collect();
    let mut counts = HashMap::new();
    widths.iter().for_each(|width| *counts.entry(width).or_insert(0) += 1);
    widths.iter().rev().max_by_key(|width| counts[width]).copied().unwrap_or(0)
}

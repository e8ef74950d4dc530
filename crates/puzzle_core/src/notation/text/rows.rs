//! Cutting rows into cells: at separators if there are any, or else at every character.

use super::lines::Line;
use super::parts::Part;
use super::spaces;
use crate::notation::fault::{ReadFault, ReadingNote};
use crate::notation::sheet::{Row, Sheet, usual_width};
use crate::notation::{Keys, Notation, ReadError};

/// What the grammar needs to know of a puzzle and of the keys given.
#[derive(Clone, Copy, Debug)]
pub(super) struct Dialect {
    pub has_numbers: bool,
    pub one_line_sizes: &'static [(usize, usize)],
    pub has_name: bool,
    spaces_may_be_empty: bool,
}

/// What stands between the cells of a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Separator {
    #[default]
    Nothing,
    Spaces,
    /// Between fields, which may be empty or quoted.
    Field(u8),
    /// The brackets and commas of an array.
    Array,
}

/// Rows of cells, which may still be ragged.
#[derive(Clone, Debug, Default)]
pub(super) struct Table {
    pub rows: Vec<Row>,
    pub separator: Separator,
    pub notes: Vec<ReadingNote>,
}

impl Table {
    pub fn sheet(&self, keys: &Keys) -> Result<Sheet<'_>, ReadError> {
        Sheet::new(&self.rows, self.separator == Separator::Array, keys)
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> {
        self.rows.iter().flat_map(|row| &row.cells).map(String::as_str)
    }
}

impl Dialect {
    pub fn of<P: Notation>(keys: &Keys) -> Self {
        Self {
            has_numbers: P::CELLS_ARE_NUMBERS,
            one_line_sizes: P::ONE_LINE_SIZES,
            has_name: keys.has("name"),
            spaces_may_be_empty: P::SPACES_MAY_BE_EMPTY && !keys.has("empty"),
        }
    }

    pub fn cut(self, lines: &[&Line]) -> Result<Table, ReadError> {
        let parts = Part::all(lines, self.has_numbers);
        let filled: Vec<Part> = parts.iter().filter(|part| !part.is_blank()).copied().collect();
        let separator = separator_of(&filled);
        let row = |part: &Part| match separator {
            Separator::Spaces => Row::new(part.line, part.text.split_whitespace().map(bare)),
            // Left blank, a stray space would pass for an empty cell.
            _ => Row::of_characters(part.line, &part.text.trim().replace([' ', '\t'], "␣")),
        };
        let mut table = Table { rows: Vec::new(), separator, notes: Vec::new() };
        if let Separator::Field(mark) = separator {
            table.rows = fields(&parts, mark);
            if mark == b'\t' && !self.has_numbers && is_indented_and_full(&table.rows) {
                return Err(ReadFault::TabOrColumn.on_line(table.rows[0].line));
            }
            return Ok(table);
        }
        table.rows = filled.iter().map(row).collect();
        let is_mark = |cell: &str| cell.contains('.') || matches!(cell, "0" | "00" | "-1");
        if self.spaces_may_be_empty && !table.cells().any(is_mark) {
            table.rows = spaces::as_empty_cells(&parts)?;
        } else if self.has_numbers && separator == Separator::Spaces {
            table.notes.extend(spaces::fill_hole(&mut table.rows, &filled)?);
        }
        Ok(table)
    }
}

/// The first of tab, semicolon, bar, comma and space that half of the rows have.
fn separator_of(rows: &[Part]) -> Separator {
    let is_usual = |has: &dyn Fn(&str) -> bool| {
        2 * rows.iter().filter(|row| has(row.text)).count() >= rows.len()
    };
    // Tabs round a row are only white space, unless the row is a lone cell among empty ones.
    let are_lone_cells = rows.iter().all(|row| row.text.trim().chars().count() == 1);
    let separates = |&mark: &u8| {
        let mark = char::from(mark);
        is_usual(&|text| text.contains(mark))
            && (are_lone_cells || rows.iter().any(|row| row.text.trim().contains(mark)))
    };
    match b"\t;|,".iter().copied().find(separates) {
        Some(mark) => Separator::Field(mark),
        None if is_usual(&|text| text.trim().contains(' ')) => Separator::Spaces,
        None => Separator::Nothing,
    }
}

fn fields(parts: &[Part], separator: u8) -> Vec<Row> {
    let text: String = parts.iter().flat_map(|part| [part.text, "\n"]).collect();
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true);
    let records = builder.from_reader(text.as_bytes()).into_records().flatten();
    let read = |(record, part): (csv::StringRecord, &Part)| {
        (Row::new(part.line, record.iter().map(bare)), part.is_blank())
    };
    let all: Vec<(Row, bool)> =
        records.zip(parts.iter().filter(|it| !it.text.is_empty())).map(read).collect();
    // A line of tabs alone is a row only if it has a field for each cell.
    let width = usual_width(all.iter().filter(|(_, is_blank)| !is_blank).map(|(row, _)| row));
    let rows = all.into_iter().filter(|(row, is_blank)| !is_blank || row.cells.len() == width);
    let rows: Vec<Row> = rows.map(|(row, _)| row).collect();

    // A spreadsheet keeps `BAAC` in one field, and pads it to the two fields of `goal: A=3,1`.
    let is_padded = |row: &Row| row.is_padded() && row.cells[0].chars().count() > 2;
    match rows.iter().all(is_padded) {
        true => rows.iter().map(|row| Row::of_characters(row.line, &row.cells[0])).collect(),
        false => rows,
    }
}

/// A cell without its quotes. A table with gaps is often saved as floating point, with `2.0` for 2.
pub(super) fn bare(cell: &str) -> String {
    let cell = cell.trim();
    let inside = |quote| cell.strip_prefix(quote)?.strip_suffix(quote);
    let cell = inside('"').or_else(|| inside('\'')).unwrap_or(cell);
    match cell.parse::<f64>() {
        Ok(number) if cell.contains(['.', '+']) && number.fract() == 0.0 => {
            (number as i64).to_string()
        }
        _ => cell.to_owned(),
    }
}

/// Whether the only empty cells would be the tabs before each row.
fn is_indented_and_full(rows: &[Row]) -> bool {
    let indent_of = |row: &Row| row.cells.iter().take_while(|cell| cell.is_empty()).count();
    let indent = rows.iter().map(indent_of).min().unwrap_or(0);
    let mut cells = rows.iter().flat_map(|row| &row.cells[indent..]);
    indent > 0 && !cells.any(|cell| matches!(&**cell, "" | "." | "-1"))
}

//! From the lines of one board to its title and its cells.

use super::lines::{Line, Role};
use super::rows::{Dialect, Table};
use super::{array, margins, title};
use crate::notation::ReadError;
use crate::notation::characters::excerpt;
use crate::notation::fault::{ReadFault, ReadingNote};
use crate::notation::sheet::usual_width;

/// A title, its subtitles and a size line.
const MOST_HEADINGS: usize = 5;
/// Room for the largest board with the longest names. Refusing more at once saves memory.
const MOST_BYTES: usize = 1 << 17;

#[derive(Default)]
pub(super) struct Layout {
    pub title: Option<String>,
    /// On what stands above the rows.
    pub notes: Vec<ReadingNote>,
    /// The ways to read the cells, the likeliest first.
    pub readings: Vec<Table>,
}

impl Layout {
    pub fn of(all: &[Line], dialect: Dialect) -> Result<Self, ReadError> {
        let is_kept = |line: &&Line| line.is_filled() || line.role == Role::Blank;
        let lines: Vec<&Line> = all.iter().filter(is_kept).collect();
        if lines.iter().map(|line| line.text.len()).sum::<usize>() > MOST_BYTES {
            return Err(ReadFault::BoardTooLarge.into());
        }
        let (mut layout, mut is_slashed) = (Self::default(), false);
        if let Some(start) = array::find(&lines) {
            for line in lines[..start].iter().filter(|line| line.is_filled()) {
                let is_words = line.text.contains(char::is_alphabetic);
                is_words.then_some(()).ok_or_else(|| line.fault(ReadFault::TitleOrRow))?;
                layout.add_title(line);
            }
            layout.readings.push(array::read(&lines[start..], dialect)?);
        } else {
            let body = layout.take_heading(&lines, dialect)?;
            if !dialect.has_numbers {
                check_spacers(all, body)?;
            }
            let table = dialect.cut(body)?;
            check_first_row(&table, body)?;
            is_slashed = body.iter().any(|line| line.text.contains('/'));
            layout.readings = margins::readings(table, dialect, is_slashed)?;
        }
        if let ([row], false) = (&layout.readings[0].rows[..], is_slashed) {
            let folded = layout.readings.iter().filter_map(|it| margins::folded(it, dialect));
            let folded: Vec<Table> = folded.collect();
            if folded.is_empty() && dialect.has_numbers {
                return Err(ReadFault::NotSquare(row.cells.len()).on_line(row.line));
            }
            // One row can be a board of pieces, if it has a goal.
            layout.readings.splice(..0, folded);
        }
        Ok(layout)
    }

    pub fn add_title(&mut self, line: &Line) {
        let text = line.as_typed().trim_start_matches(['#', ' ']);
        self.title.get_or_insert_with(|| text.to_owned());
        self.notes.push(ReadingNote::Title(excerpt(text)));
    }

    /// Takes the titles and the size line, and returns the rest.
    fn take_heading<'a, 'l>(
        &mut self,
        mut lines: &'l [&'a Line],
        dialect: Dialect,
    ) -> Result<&'l [&'a Line], ReadError> {
        for _ in 0..MOST_HEADINGS {
            let mut filled = (0..lines.len()).filter(|&index| lines[index].is_filled());
            let (Some(first), Some(_)) = (filled.next(), filled.next()) else { break };
            let rest = &lines[first..];
            if !margins::is_size_line(rest, dialect, &mut self.notes)? {
                if !title::is_title(rest, dialect)? {
                    break;
                }
                self.add_title(rest[0]);
            }
            lines = &rest[1..];
        }
        Ok(lines)
    }
}

/// A spreadsheet's empty row beside a key or a title may only be there to set it apart.
fn check_spacers(all: &[Line], body: &[&Line]) -> Result<(), ReadError> {
    let is_label = |line: &Line| {
        let is_title = line.is_filled() && line.number < body[0].number;
        line.is_padded() && (is_title || line.setting().is_some())
    };
    let pairs = all.windows(2).filter(|pair| pair[0].number + 1 == pair[1].number);
    let mut both_ways = pairs.flat_map(|pair| [(&pair[0], &pair[1]), (&pair[1], &pair[0])]);
    let spacer = both_ways.find(|(line, beside)| line.is_spacer() && is_label(beside));
    spacer.map_or(Ok(()), |(line, _)| Err(ReadFault::SpacerOrRow.on_line(line.number)))
}

/// A first line of the wrong width may have been meant as a title.
fn check_first_row(table: &Table, body: &[&Line]) -> Result<(), ReadError> {
    let [first, rest @ ..] = &table.rows[..] else { return Ok(()) };
    let width = usual_width(&table.rows);
    let is_odd = first.cells.len() != width && rest.iter().all(|row| row.line != first.line);
    let line = body.iter().find(|line| is_odd && line.number == first.line);
    line.map_or(Ok(()), |line| Err(line.fault(|text| ReadFault::TitleOrMistypedRow(text, width))))
}

//! Telling a title above the board from its first row, and from a mistyped row.

use super::likeness::{Body, is_prose};
use super::lines::{Line, is_padded, spacer_error, without_padding};
use super::rows::{Cutter, Separator, cut_all};
use super::sheet::{Row, usual};
use crate::ReadError;
use crate::notation::characters::NULLS;
use crate::notation::{excerpt, is_name, messages};

/// The most lines that a title and its subtitles take.
const MOST_LINES: usize = 4;

messages! {
    title_or_row(text: &str) =>
        "{text} could be a title or a row; put `name:` before a title, or `/` after a row",
        "{text} 可能是标题，也可能是棋盘的一行；标题请以 `name:` 开头，棋盘的行请以 `/` 结尾";
}

/// Whether `line` is plainly a title for the code on the lines of `code`.
pub(super) fn is_title_of(line: &Line, code: &[Line]) -> bool {
    let body = Body::new(&cut_all(code, Separator::Nothing));
    let could_be_row =
        (line.slashed || Separator::Nothing.cut(line).len() == body.width) && !is_prose(line.whole);
    !could_be_row
        && body.check_title(line, is_prose(line.whole) || line.stands_apart_from(&code[0])).is_ok()
}

/// Parts the title, if there is one, from the rows. A board with a name is less likely to have one.
pub(super) fn split<'a, 'l>(
    mut lines: &'l [Line<'a>],
    cutter: Cutter,
    has_name: bool,
) -> Result<(Option<&'a str>, &'l [Line<'a>]), ReadError> {
    let mut title = None;
    for _ in 0..MOST_LINES {
        let Some(first) = lines.iter().position(|line| !line.is_blank()) else { break };
        let line = &lines[first];
        let below = &lines[lines.partition_point(|other| other.number <= line.number)..];
        if !is_title(&lines[first..], below, cutter, has_name)? {
            break;
        }
        if let Some(next) = below.first().filter(|next| is_padded(line.whole) && next.is_spacer()) {
            return Err(spacer_error(next));
        }
        title = title.or(Some(line.as_title()));
        lines = below;
    }
    Ok((title, lines))
}

/// Judges the first line of `all`, given the lines `below` it.
fn is_title(
    all: &[Line],
    below: &[Line],
    cutter: Cutter,
    has_name: bool,
) -> Result<bool, ReadError> {
    let Some(next) = below.iter().find(|line| !line.is_blank()) else { return Ok(false) };
    let (line, body) = (&all[0], body_of(below, cutter));
    let stands_apart = line.stands_apart_from(next) && !below[0].is_spacer();
    let rows = match cutter.rows(all) {
        Ok(rows) => rows,
        // Unless a title is to blame for that, cutting the rows will report it.
        Err(_) => return Ok(body.check_title(line, stands_apart).is_ok()),
    };
    let width = usual(rows.iter().filter(|row| row.line > line.number).map(|row| row.cells.len()));
    let fits = |row: &&Row| row.line == line.number && row.cells.len() == width;
    let as_row = rows.iter().filter(fits).find(|row| row.cells.iter().all(|cell| is_cell(cell)));
    if line.slashed {
        let holds_row = as_row.is_some() && width == body.width;
        return Ok(!holds_row && is_prose(line.whole) && body.check_title(line, true).is_ok());
    }
    let Some(row) = as_row else { return body.check_title(line, stands_apart).map(|()| true) };
    match body.is_word(&row.cells) {
        // It fits only by changing how the rows below are read.
        None if width != body.width && is_prose(line.text) => Ok(true),
        _ if has_name => Ok(false),
        None if stands_apart => Ok(true),
        None => Err(title_or_row(&excerpt(without_padding(line.text))).on_line(line.number)),
        Some(verdict) => Ok(verdict),
    }
}

/// The rows among `lines`, leaving out what may be subtitles.
fn body_of(lines: &[Line], cutter: Cutter) -> Body {
    let mut rows: Vec<Line> = lines.iter().filter(|line| !line.is_blank()).copied().collect();
    let subtitles = rows[..rows.len() - 1].iter().take_while(|line| is_prose(line.text)).count();
    rows.drain(..subtitles);
    Body::new(&cutter.rows(&rows).unwrap_or_else(|_| cut_all(&rows, Separator::of(&rows))))
}

fn is_cell(text: &str) -> bool {
    is_name(text) || NULLS.contains(&text) || matches!(text.trim(), "" | "." | "#" | "-" | "-1")
}

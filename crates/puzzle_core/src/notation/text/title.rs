//! Telling a title above the board from its first row, and from a mistyped row.

use super::likeness::{Body, Signs, has_words, is_prose};
use super::lines::{Line, is_padded, spacer_error};
use super::rows::{Cutter, Separator, cut_all};
use super::sheet::{Row, usual};
use crate::notation::characters::{NULLS, without_padding};
use crate::notation::{excerpt, is_name, messages, notes};
use crate::{ReadError, Words};

/// The most lines that a title and its subtitles take.
const MOST_LINES: usize = 4;

messages! {
    title_or_row(text: &str) =>
        "{text} could be a title or a row; put `name:` before a title, or `/` after a row",
        "{text} 可能是标题，也可能是棋盘的一行；标题请以 `name:` 开头，棋盘的行请以 `/` 结尾";
}

notes! {
    read_as_title(text: &str) =>
        "{text} was read as the board's name. If it is a row, put `/` after it.",
        "{text} 被当作棋盘的名称。如果它是棋盘的一行，请在末尾加上 `/`。";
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
    notes: &mut Vec<Words>,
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
        notes.extend(doubt(line, below, cutter)?);
        title = title.or(Some(line.as_title()));
        lines = below;
    }
    Ok((title, lines))
}

/// A title of the rows' own width is never passed over in silence, and has to be words.
fn doubt(line: &Line, below: &[Line], cutter: Cutter) -> Result<Option<Words>, ReadError> {
    let text = without_padding(line.whole);
    let (separator, body) = (Separator::of(below), body_of(below, cutter));
    let cells = separator.cut(&Line { text: line.whole, ..*line });
    let filled = cells.iter().filter(|cell| !cell.trim().is_empty()).count();
    let letters = text.chars().filter(|c| c.is_alphabetic()).count();
    let is_words = match separator {
        Separator::Nothing => 2 * letters > filled || line.stands_apart_from(&below[0]),
        _ => 2 * cells.iter().filter(|cell| body.could_hold(cell)).count() <= filled,
    };
    match cells.len().abs_diff(body.width) {
        0 | 1 if filled > 1 && !is_words => Err(title_or_row(&excerpt(text)).on_line(line.number)),
        0 if filled > 1 => Ok(Some(read_as_title(&excerpt(text)))),
        _ => Ok(None),
    }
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
    let signs = body.signs_in(line.text, cutter.symbols);
    if signs == Signs::Tiles && (!line.slashed || !has_words(line.whole)) {
        return Ok(false);
    }
    let rows = match cutter.rows(all) {
        Ok(rows) => rows,
        // Unless a title is to blame for that, cutting the rows will report it.
        Err(_) => return Ok(body.check_title(line, stands_apart).is_ok()),
    };
    let width = usual(rows.iter().filter(|row| row.line > line.number).map(|row| row.cells.len()));
    let fits = |row: &&Row| row.line == line.number && row.cells.len() == width;
    let as_row =
        rows.iter().filter(fits).find(|row| row.cells.iter().all(|cell| is_cell(cell, cutter)));
    let as_row = as_row.filter(|_| signs != Signs::Punctuation || line.slashed);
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
    let last = Body::new(&cut_all(&rows[rows.len() - 1..], Separator::of(&rows)));
    let is_subtitle = |line: &&Line| {
        is_prose(line.text) && last.signs_in(line.text, cutter.symbols) != Signs::Tiles
    };
    let subtitles = rows[..rows.len() - 1].iter().take_while(is_subtitle).count();
    rows.drain(..subtitles);
    Body::new(&cutter.rows(&rows).unwrap_or_else(|_| cut_all(&rows, Separator::of(&rows))))
}

fn is_cell(text: &str, cutter: Cutter) -> bool {
    let is_symbol = text.chars().count() == 1 && cutter.symbols.contains(text);
    is_name(text) || is_symbol || NULLS.contains(&text) || matches!(text.trim(), "" | "." | "-1")
}

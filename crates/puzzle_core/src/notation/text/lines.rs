//! Cutting board text at line ends and slashes, and setting aside comments and keys.

use super::Keys;
use crate::notation::messages;
use crate::{ReadError, Size};

/// Room for the largest board as an array with a line for each cell.
const MOST_LINES: usize = 4096;

messages! {
    too_many_lines(side: usize) =>
        "there are too many rows; a board is at most {side}×{side}",
        "行数过多，棋盘最大为 {side}×{side}";
    doubled_slash() =>
        "`//` starts a comment, but rows seem to follow; write one `/`, or a space before `//`",
        "`//` 表示注释，但它后面似乎还有棋盘的行；请只写一个 `/`，或在 `//` 前加空格";
    spacer_or_row() =>
        "this could be a gap in the spreadsheet or an empty row; delete it, or fill it with `.`",
        "这一行可能是表格中的空行，也可能是一排空格子；请删除它，或用 `.` 填满";
}

/// A line, or the part of one between slashes, that may be a row or a title.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    /// Counts from 1.
    pub number: usize,
    /// Folded, and without its comment, but with its white space.
    pub text: &'a str,
    /// The whole line, folded, and without its comment.
    pub whole: &'a str,
    /// The whole line, before folding.
    pub typed: &'a str,
    /// Whether a slash starts or ends it.
    pub slashed: bool,
}

impl<'a> Line<'a> {
    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// Whether it holds nothing but a spreadsheet's separators.
    pub fn is_spacer(&self) -> bool {
        self.text.contains([',', ';', '\t']) && without_padding(self.text).is_empty()
    }

    pub fn as_title(&self) -> &'a str {
        without_padding(self.typed).trim_start_matches(['#', ' '])
    }
}

/// Drops the empty fields and the quotes that a spreadsheet adds to a line of text.
pub(super) fn without_padding(text: &str) -> &str {
    let text = text.trim_end_matches([',', ';', '\t', ' ']).trim();
    text.strip_prefix('"').and_then(|inner| inner.strip_suffix('"')).map_or(text, str::trim)
}

/// Whether a spreadsheet has padded `text` with empty fields.
pub(super) fn is_padded(text: &str) -> bool {
    text.trim_end_matches(' ').ends_with([',', ';', '\t'])
}

/// Gives the keys to `keys`, and returns the other lines. `folded` is `typed` after folding.
pub(super) fn split<'a>(
    typed: &'a str,
    folded: &'a str,
    keys: &mut Keys,
) -> Result<Vec<Line<'a>>, ReadError> {
    let mut lines: Vec<Line> = Vec::new();
    let mut padded_keys = Vec::new();
    for (number, (typed, whole)) in (1..).zip(typed.lines().zip(folded.lines())) {
        let (whole, comment) = whole.split_once("//").map_or((whole, None), |(a, b)| (a, Some(b)));
        let typed = typed.split_once("//").map_or(typed, |(before, _)| before);
        if whole.is_empty() || (comment.is_some() && whole.trim().is_empty()) {
            continue;
        }
        if keys.take(whole, typed, number)? {
            padded_keys.extend(is_padded(whole).then_some(number));
            continue;
        }
        if comment.is_some_and(|comment| hides_rows(whole, comment)) {
            return Err(doubled_slash().on_line(number));
        }
        let spaced = whole.matches(" / ").count() == whole.matches('/').count();
        let slashed = whole.contains('/');
        for text in whole.split(if spaced { " / " } else { "/" }) {
            if text.is_empty() || (slashed && keys.take(text, text, number)?) {
                continue;
            }
            let line = Line { number, text, whole, typed, slashed };
            if lines.len() < MOST_LINES {
                lines.push(line);
            } else if !line.is_blank() {
                return Err(too_many_lines(Size::MAX_SIDE).on_line(number));
            }
        }
    }
    let beside_key = |line: &Line| {
        [line.number - 1, line.number + 1]
            .iter()
            .any(|near| padded_keys.binary_search(near).is_ok())
    };
    match lines.iter().find(|line| line.is_spacer() && beside_key(line)) {
        Some(line) => Err(spacer_error(line)),
        None => Ok(lines),
    }
}

pub(super) fn spacer_error(line: &Line) -> ReadError {
    spacer_or_row().on_line(line.number)
}

/// Whether `before//comment` looks like rows with one slash too many.
fn hides_rows(before: &str, comment: &str) -> bool {
    let width = |row: &str| row.trim().chars().count();
    let last = before.rsplit('/').next().unwrap_or(before);
    let adjoins = !before.ends_with(char::is_whitespace) && !comment.starts_with(' ');
    let uses_slashes = before.contains('/') || comment.contains('/');
    adjoins && uses_slashes && comment.split('/').next().map(width) == Some(width(last))
}

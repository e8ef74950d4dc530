//! Cutting board text at line ends and slashes, and setting aside comments and keys.

use super::keys::Keys;
use crate::notation::characters::without_padding;
use crate::notation::messages;
use crate::{ReadError, Size};

/// Room for the largest board as an array with a line for each cell.
const MOST_LINES: usize = 4096;
/// Room for the largest board with the longest names. Refusing more at once saves memory.
const MOST_BYTES: usize = 1 << 18;

messages! {
    pub(super) too_large(side: usize) =>
        "the board is too large; the limit is {side}×{side}",
        "棋盘过大，上限为 {side}×{side}";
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

    /// Whether a blank line or a comment parts it from `next`.
    pub fn stands_apart_from(&self, next: &Line) -> bool {
        next.number > self.number + 1
    }

    pub fn as_title(&self) -> &'a str {
        without_padding(self.typed).trim_start_matches(['#', ' '])
    }
}

/// Whether a spreadsheet has padded `text` with empty fields.
pub(super) fn is_padded(text: &str) -> bool {
    text.trim_end_matches(' ').ends_with([',', ';', '\t'])
}

/// Gives the keys to `keys`, and returns the other lines. `folded` is `typed` after folding.
pub(super) fn split<'a>(
    typed: &'a [(usize, String)],
    folded: &'a [String],
    keys: &mut Keys,
) -> Result<Vec<Line<'a>>, ReadError> {
    let mut lines: Vec<Line> = Vec::new();
    let mut bytes = 0;
    let mut padded_keys = Vec::new();
    for (&(number, ref typed), whole) in typed.iter().zip(folded) {
        let (typed, whole) = (typed.as_str(), whole.as_str());
        let (whole, comment) = whole.split_once("//").map_or((whole, None), |(a, b)| (a, Some(b)));
        let typed =
            ["//", "／／"].iter().fold(typed, |text, mark| text.split(mark).next().unwrap_or(text));
        let is_comment = comment.is_some() && whole.trim().is_empty();
        if whole.is_empty() || is_comment || is_wrapping(whole.trim()) {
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
            bytes += text.len();
            if lines.len() < MOST_LINES && bytes <= MOST_BYTES {
                lines.push(line);
            } else if !line.is_blank() {
                return Err(too_large(Size::MAX_SIDE).on_line(number));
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

/// The fence of a code block in a chat, or the line that tells Excel the separator.
fn is_wrapping(text: &str) -> bool {
    text.starts_with("```") || matches!(text, "sep=" | "sep=," | "sep=;")
}

/// Whether `before//comment` looks like rows with one slash too many.
fn hides_rows(before: &str, comment: &str) -> bool {
    let width = |row: &str| row.trim().chars().count();
    let last = before.rsplit('/').next().unwrap_or(before);
    let adjoins = !before.ends_with(char::is_whitespace) && !comment.starts_with(' ');
    let uses_slashes = before.contains('/') || comment.contains('/');
    adjoins && uses_slashes && comment.split('/').next().map(width) == Some(width(last))
}

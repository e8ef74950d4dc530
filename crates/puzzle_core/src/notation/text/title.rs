//! Telling a title above the board from its first row, and from a mistyped row.

use std::collections::HashSet;

use super::Keys;
use super::lines::{Line, is_padded, spacer_error, without_padding};
use super::rows::Separator;
use super::sheet::usual;
use crate::ReadError;
use crate::notation::{excerpt, is_name, messages};

/// The most lines that a title and its subtitles take.
const MOST_LINES: usize = 4;

messages! {
    title_or_row(text: &str) =>
        "{text} could be a title or a row; put `name:` before a title, or `/` after a row",
        "{text} 可能是标题，也可能是棋盘的一行；标题请以 `name:` 开头，棋盘的行请以 `/` 结尾";
    title_or_mistyped_row(text: &str, width: usize) =>
        "{text} could be a title or a mistyped row, as the rows below have {width} cells; \
         mend the row, or put `name:` before a title",
        "{text} 可能是标题，也可能是写错的一行（下面每行有 {width} 格）；请改正它，或在标题前加上 `name:`";
}

/// The kinds of character that tell words from rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Kind {
    Digit,
    Capital,
    Small,
    /// Letters without case, such as Chinese characters.
    Caseless,
    /// `.`, `#` and `-`.
    Ground,
    Other,
}

impl Kind {
    fn of(c: char) -> Self {
        match c {
            '.' | '#' | '-' => Self::Ground,
            _ if c.is_numeric() => Self::Digit,
            _ if c.is_uppercase() => Self::Capital,
            _ if c.is_lowercase() => Self::Small,
            _ if c.is_alphabetic() => Self::Caseless,
            _ => Self::Other,
        }
    }
}

fn marks(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&c| !c.is_whitespace() && !",;\"'[]{}".contains(c))
}

/// What the rows below a line look like.
pub(super) struct Body {
    width: usize,
    longest_name: usize,
    characters: HashSet<char>,
    kinds: HashSet<Kind>,
}

impl Body {
    pub fn new(rows: &[Vec<&str>]) -> Self {
        let cells = || rows.iter().flatten();
        let characters: HashSet<char> = cells().flat_map(|cell| marks(cell)).chain(['.']).collect();
        let kinds = characters.iter().map(|&c| Kind::of(c)).filter(|&kind| kind != Kind::Other);
        Self {
            width: usual(rows.iter().map(Vec::len)),
            longest_name: cells().map(|cell| cell.chars().count()).max().unwrap_or(0),
            kinds: kinds.collect(),
            characters,
        }
    }

    /// Refuses a line that is no row, if it is too like one to pass over as a title.
    pub fn check_title(&self, line: &Line, stands_apart: bool) -> Result<(), ReadError> {
        let marks: Vec<char> = marks(line.whole).collect();
        let half = |like: &dyn Fn(char) -> bool| {
            2 * marks.iter().filter(|&&c| like(c)).count() >= marks.len()
        };
        let about_as_long = marks.len().abs_diff(self.width) <= 1;
        if half(&|c| self.characters.contains(&c))
            || (about_as_long && !stands_apart && half(&|c| self.kinds.contains(&Kind::of(c))))
        {
            let text = excerpt(line.whole.trim());
            return Err(title_or_mistyped_row(&text, self.width).on_line(line.number));
        }
        Ok(())
    }

    /// Judges a line with as many cells as a row: `Some(true)` for a title, `None` if unclear.
    fn is_word(&self, cells: &[&str]) -> Option<bool> {
        let text = cells.concat();
        let kinds: Vec<Kind> = text.chars().map(Kind::of).collect();
        let has = |kind| self.kinds.contains(&kind);
        let is_new = |c: &char| !self.characters.contains(c);
        if let [first, rest @ ..] = cells
            && !rest.is_empty()
            && rest.iter().all(|cell| cell.is_empty())
        {
            // A spreadsheet pads a title with empty fields.
            let is_label = kinds.len() > 1 && kinds.iter().any(|&kind| kind != Kind::Digit);
            return match is_label && *first != "-1" && text.chars().any(|c| is_new(&c)) {
                true => (kinds.len() > self.longest_name).then_some(true),
                false => Some(false),
            };
        }
        let all = |kind, kinds: &[Kind]| kinds.iter().all(|&other| other == kind);
        let repeats = cells.windows(2).any(|pair| pair[0] == pair[1]);
        let foreign = !kinds.iter().any(|&kind| has(kind));
        match kinds[..] {
            [] | [_] | [_, _] => Some(false),
            [Kind::Capital, ref rest @ ..] if all(Kind::Small, rest) && !has(Kind::Small) => {
                foreign.then_some(true)
            }
            _ if repeats || kinds.contains(&Kind::Ground) => Some(false),
            _ if foreign && kinds.contains(&Kind::Caseless) => Some(true),
            _ if foreign && !kinds.contains(&Kind::Digit) => None,
            _ if all(Kind::Caseless, &kinds) && self.longest_name == 1 => {
                (2 * text.chars().filter(is_new).count() <= kinds.len()).then_some(false)
            }
            _ if kinds.contains(&Kind::Caseless) && !has(Kind::Caseless) => None,
            _ if kinds.starts_with(&[Kind::Capital, Kind::Small]) && !has(Kind::Small) => None,
            _ => Some(false),
        }
    }
}

/// Whether `line` is plainly a title for the code on the lines of `body`.
pub(super) fn is_title_of(line: &Line, body: &[&Line]) -> bool {
    let rows: Vec<_> = body.iter().map(|line| Separator::Nothing.cut(line)).collect();
    let body = Body::new(&rows);
    // A line of hexadecimal digits could be a row, and so then is the line below it.
    !marks(line.text).all(|c| c.is_ascii_hexdigit() || Kind::of(c) == Kind::Ground)
        && (rows.len() > 1 || marks(line.text).count() != body.width || line.text.contains(' '))
        && body.check_title(line, true).is_ok()
}

/// Parts the title, if there is one, from the rows.
pub(super) fn split<'a, 'l>(
    mut lines: &'l [Line<'a>],
    keys: &Keys,
) -> Result<(Option<&'a str>, &'l [Line<'a>]), ReadError> {
    let mut title = None;
    for _ in 0..MOST_LINES {
        let Some(line) = lines.iter().find(|line| !line.is_blank()) else { break };
        let below = &lines[lines.partition_point(|other| other.number <= line.number)..];
        if !is_title(line, below, keys)? {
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

fn is_title(line: &Line, below: &[Line], keys: &Keys) -> Result<bool, ReadError> {
    let filled: Vec<Line> = below.iter().filter(|line| !line.is_blank()).copied().collect();
    let Some(next) = filled.first() else { return Ok(false) };
    // Subtitles may follow, so the lower half is the surer sample of the rows' form.
    let sample = &filled[filled.len() / 2..];
    let separator = Separator::of(sample);
    let is_spaced = |line: &Line| separator.cut(line).len() > 1;
    let separator = match separator {
        Separator::Spaces if !sample.iter().all(is_spaced) => Separator::Nothing,
        other => other,
    };
    let is_sample = |row: &&Line| row.number >= sample[0].number || !is_prose(row.text);
    let body =
        Body::new(&Vec::from_iter(filled.iter().filter(is_sample).map(|l| separator.cut(l))));

    let cells = separator.cut(line);
    let stands_apart = next.number > line.number + 1;
    let is_cell = |cell: &&str| is_name(cell) || matches!(*cell, "" | "." | "#" | "-" | "-1");
    let could_have_gaps = filled.iter().all(|row| !row.text.contains('.'));
    if line.slashed && (!is_prose(line.whole) || line.text.len() + 1 == line.whole.len()) {
        Ok(false)
    } else if cells.len() == body.width && cells.iter().all(is_cell) && !line.slashed {
        let verdict = if keys.name().is_some() { Some(false) } else { body.is_word(&cells) };
        let unclear = || title_or_row(&excerpt(without_padding(line.text))).on_line(line.number);
        verdict.or(stands_apart.then_some(true)).ok_or_else(unclear)
    } else if could_have_gaps && line.text.contains(' ') && !is_prose(line.text) {
        // Its spaces may be empty cells; if so, the rows' own check will find any fault.
        Ok(body.check_title(line, false).is_ok() && !is_as_long(line, &filled))
    } else {
        body.check_title(line, stands_apart).map(|()| true)
    }
}

/// Whether `text` has a capital followed by small letters, or a sign that no row has.
fn is_prose(text: &str) -> bool {
    let kinds: Vec<Kind> = marks(text).filter(|&c| c != '/').map(Kind::of).collect();
    kinds.starts_with(&[Kind::Capital, Kind::Small, Kind::Small]) || kinds.contains(&Kind::Other)
}

fn is_as_long(line: &Line, rows: &[Line]) -> bool {
    let length = |line: &Line| line.text.chars().count();
    length(line) == usual(rows.iter().map(length))
}

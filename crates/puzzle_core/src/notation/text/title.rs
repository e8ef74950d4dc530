//! Telling a title from the first row. What is no title is a row, and must then fit the others.

use std::collections::HashSet;

use super::lines::Line;
use super::rows::{Dialect, Separator};
use crate::notation::ReadError;
use crate::notation::characters::{NULLS, without_padding};
use crate::notation::fault::ReadFault;
use crate::notation::sheet::{Row, usual_width};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Kind {
    Digit,
    Capital,
    Small,
    /// Letters without case, such as Chinese characters.
    Caseless,
}

fn kind(c: char) -> Option<Kind> {
    match c {
        _ if c.is_uppercase() => Some(Kind::Capital),
        _ if c.is_lowercase() => Some(Kind::Small),
        _ if c.is_numeric() => Some(Kind::Digit),
        _ => c.is_alphabetic().then_some(Kind::Caseless),
    }
}

/// Whether `text` has `length` different letters side by side that pass `test`.
fn has_run(text: &str, length: usize, test: impl Fn(&[char]) -> bool) -> bool {
    let is_run = |run: &[char]| {
        run.iter().all(|c| c.is_alphabetic()) && run.windows(2).all(|pair| pair[0] != pair[1])
    };
    text.chars().collect::<Vec<_>>().windows(length).any(|run| is_run(run) && test(run))
}

/// Whether `text` has two different letters side by side, or a Chinese character.
pub(super) fn has_word(text: &str) -> bool {
    has_run(text, 2, |_| true) || text.contains(is_caseless)
}

fn is_caseless(c: char) -> bool {
    kind(c) == Some(Kind::Caseless)
}

fn has_capitalised_word(text: &str) -> bool {
    has_run(text, 3, |run| run[0].is_uppercase() && run[1].is_lowercase() && run[2].is_lowercase())
}

/// The characters that the rows use.
pub(super) struct Alphabet {
    characters: HashSet<char>,
    kinds: HashSet<Kind>,
}

impl Alphabet {
    pub fn of<'a>(texts: impl IntoIterator<Item = &'a str>) -> Self {
        let texts = texts.into_iter().filter(|text| !NULLS.contains(text));
        let characters: HashSet<char> = texts.flat_map(str::chars).collect();
        Self { kinds: characters.iter().copied().filter_map(kind).collect(), characters }
    }

    fn is_new(&self, c: char) -> bool {
        c.is_alphanumeric() && !self.characters.contains(&c)
    }

    fn is_foreign(&self, c: char) -> bool {
        kind(c).is_some_and(|kind| !self.kinds.is_empty() && !self.kinds.contains(&kind))
    }

    /// Whether `text` has a word with a kind of letter that the rows lack.
    pub fn has_foreign_word(&self, text: &str) -> bool {
        has_run(text, 2, |run| run.iter().any(|&c| self.is_foreign(c)))
            || (text.chars().count() > 1
                && text.chars().any(|c| is_caseless(c) && self.is_foreign(c)))
    }

    fn has_new_chinese_word(&self, text: &str) -> bool {
        has_run(text, 3, |run| run.iter().all(|&c| is_caseless(c) && self.is_new(c)))
    }
}

/// Judges the first of `lines`, above the rest. A board that has a name is less likely to have one.
pub(super) fn is_title(lines: &[&Line], dialect: Dialect) -> Result<bool, ReadError> {
    let (line, below) = (lines[0], &lines[1..]);
    let text = without_padding(&line.text).to_owned();
    let text = NULLS.iter().fold(text, |text, null| text.replace(null, "."));
    let next = below.iter().find(|line| line.is_filled()).map_or(0, |line| line.number);
    let stands_apart = next > line.number + 1 && !below[0].is_spacer();
    let [whole, body] = [lines, below].map(|lines| dialect.cut(lines).unwrap_or_default());
    let count = whole.rows.partition_point(|row| row.line == line.number);
    let (own, rest) = whole.rows.split_at(count);
    let width = usual_width(if body.rows.is_empty() { rest } else { &body.rows });
    let as_row = own.iter().find(|row| row.cells.len() == width && usual_width(rest) == width);
    let own_width = usual_width(own);
    let are_rows = own_width > 1 && own.iter().all(|row| row.cells.len() == own_width);
    if line.text.contains('/') && (as_row.is_some() || are_rows) {
        return Ok(false);
    }

    // Lines of other widths may be subtitles.
    let rows = body.rows.iter().filter(|row| row.cells.len() == width);
    let cells: Vec<&str> = rows.flat_map(|row| &row.cells).map(String::as_str).collect();
    let alphabet = match cells.is_empty() {
        true => Alphabet::of(below.iter().map(|line| &*line.text)),
        false => Alphabet::of(cells.iter().copied()),
    };
    let has_new = text.chars().any(|c| alphabet.is_new(c));
    let is_set_apart = as_row.is_none() && stands_apart && has_new;
    let Some(row) = as_row.filter(|row| !row.is_padded()) else {
        let marks = text.chars().filter(|c| c.is_alphanumeric()).count();
        let is_phrase = text.contains(' ') && marks > width && has_new;
        let has_short_names = cells.iter().all(|cell| cell.chars().count() <= 1);
        return Ok(is_set_apart
            || (dialect.has_numbers && has_word(&text))
            || alphabet.has_foreign_word(&text)
            || alphabet.has_new_chinese_word(&text)
            || (has_short_names && has_word(&text) && (is_phrase || has_capitalised_word(&text))));
    };
    if dialect.has_numbers {
        return Ok(is_title_of_numbers(&text, row, &cells, whole.separator));
    }
    match judge_as_wide(&text, row, &alphabet, whole.separator) {
        Some(is_title) => Ok(is_title),
        None if dialect.has_name => Ok(false),
        None if stands_apart && !matches!(whole.separator, Separator::Field(_)) => Ok(true),
        None => Err(line.fault(ReadFault::TitleOrRow)),
    }
}

/// One word among numbers is the gap or a spoiled cell, but `Level 1` may stand above two columns.
fn is_title_of_numbers(text: &str, row: &Row, below: &[&str], separator: Separator) -> bool {
    let radix = if separator == Separator::Nothing { 16 } else { 10 };
    let number = |cell: &str| usize::from_str_radix(cell, radix).ok();
    let has_gap = below.iter().any(|cell| number(cell).is_none_or(|number| number == 0));
    match row.cells.iter().filter(|cell| number(cell).is_none()).count() {
        0 => false,
        1 => row.cells.len() == 2 && has_gap && has_word(text),
        others => has_word(text) || (others == row.cells.len() && !text.is_empty()),
    }
}

/// Whether a line that is as wide as the rows is a title, unless it could well be either.
fn judge_as_wide(text: &str, row: &Row, alphabet: &Alphabet, separator: Separator) -> Option<bool> {
    let cells = || row.cells.iter().map(String::as_str).filter(|cell| !NULLS.contains(cell));
    let joined: String = cells().collect();
    let has_empty = text.contains('.');
    let has_letters = alphabet.kinds.iter().any(|&kind| kind != Kind::Digit);
    let repeats = has_letters && row.cells.windows(2).any(|pair| pair[0] == pair[1]);
    let is_all_foreign = alphabet.has_foreign_word(&joined)
        && joined.chars().all(|c| !c.is_alphanumeric() || alphabet.is_foreign(c));
    let is_named = separator == Separator::Nothing
        && has_capitalised_word(text)
        && alphabet.has_foreign_word(text);
    let is_spelled = is_all_foreign
        || alphabet.has_new_chinese_word(&joined)
        || cells().any(|cell| alphabet.has_foreign_word(cell));
    if !is_named && (!is_spelled || repeats || has_empty) {
        return Some(false);
    }
    let is_phrase = has_word(text) && !text.chars().all(char::is_alphanumeric);
    let is_plain = match is_all_foreign {
        true => is_phrase || has_capitalised_word(text) || text.contains(is_caseless),
        false => is_phrase && is_named,
    };
    (is_plain && !has_empty && !matches!(separator, Separator::Field(_))).then_some(true)
}

//! What each line of a text is: a comment, a key, a link or part of a board.

use crate::notation::characters::{excerpt, fold, without_padding};
use crate::notation::fault::ReadFault;
use crate::notation::{GameId, Keys, Notation, ReadError, link};

/// Room for the largest board as an array with a line for each cell.
const MOST_LINES: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Blank,
    Key(&'static str),
    /// Its text is what the link carries, which may be nothing.
    Link,
    /// Rows, a title or a code.
    Content,
}

#[derive(Clone, Debug)]
pub(in crate::notation) struct Line {
    /// Counts from 1.
    pub(super) number: usize,
    pub(super) role: Role,
    /// Folded, and without its comment, but with its white space.
    pub(super) text: String,
    /// Neither folded nor cut at its comment.
    pub(super) typed: String,
}

impl Line {
    /// The lines of `text` that are not comments.
    pub(super) fn all<P: Notation>(text: &str) -> impl Iterator<Item = Self> {
        (1..).zip(text.lines()).flat_map(|(number, typed)| Self::read::<P>(number, typed))
    }

    /// As [`Line::all`], for a text that should be one board.
    pub fn of_one_board<P: Notation>(text: &str) -> Result<Vec<Self>, ReadError> {
        let mut all = Self::all::<P>(text);
        let lines = all.by_ref().take(MOST_LINES).collect();
        match all.find(|line| line.role != Role::Blank) {
            Some(line) => Err(ReadFault::BoardTooLarge.on_line(line.number)),
            None => Ok(lines),
        }
    }

    fn read<P: Notation>(number: usize, typed: &str) -> Vec<Self> {
        let line = |role, text: &str, typed: &str| Self {
            number,
            role,
            text: text.into(),
            typed: typed.into(),
        };
        let key = |text: &str| Keys::known(P::KEYS, split_key(text)?.0);
        let role = |text: &str| match key(text) {
            Some(key) => Role::Key(key),
            None if text.trim().is_empty() => Role::Blank,
            None => Role::Content,
        };
        if let Some((before, carried)) = link::find(typed)
            && let before = fold(before)
            && uncommented::<P>(&before) == before
            && key(&before).is_none()
        {
            return vec![line(Role::Link, &fold(&carried), &carried)];
        }
        let folded = fold(typed);
        let text = uncommented::<P>(&folded);
        if is_decoration(text.trim()) || (text != folded && text.trim().is_empty()) {
            return Vec::new();
        }
        // Keys may follow the rows on their line, each after a slash.
        let starts_key = |&slash: &usize| key(&text[slash + 1..]).is_some();
        let mut slashes = text.match_indices('/').map(|(at, _)| at).take(MOST_LINES);
        let Some(end) = slashes.find(starts_key).filter(|_| key(text).is_none()) else {
            return vec![line(role(text), text, typed)];
        };
        let rows = if text[..end].contains('/') { &text[..end] } else { &text[..=end] };
        let parts = [rows].into_iter().chain(text[end + 1..].split('/'));
        parts.map(|part| line(role(part), part, part)).collect()
    }

    /// An error on this line, which quotes it.
    pub(super) fn fault(&self, fault: impl FnOnce(String) -> ReadFault) -> ReadError {
        fault(excerpt(without_padding(&self.text))).on_line(self.number)
    }

    /// Whether it has anything of a board but its keys.
    pub(super) fn is_filled(&self) -> bool {
        matches!(self.role, Role::Content | Role::Link) && !self.text.is_empty()
    }

    /// Whether it holds nothing but a spreadsheet's separators.
    pub(super) fn is_spacer(&self) -> bool {
        self.is_padded() && without_padding(&self.text).is_empty()
    }

    /// Whether a spreadsheet has padded it with empty fields.
    pub(super) fn is_padded(&self) -> bool {
        self.text.trim_end_matches(' ').ends_with([',', ';', '\t'])
    }

    /// The key that it sets, and the value. A name is kept as it was typed.
    pub(super) fn setting(&self) -> Option<(&'static str, &str)> {
        let Role::Key(key) = self.role else { return None };
        let text = if key == "name" { self.as_typed() } else { without_padding(&self.text) };
        // A spreadsheet may hold the value in the next field.
        let value = text.split_once([':', '：'])?.1.trim_start_matches([',', ';']);
        Some((key, without_padding(value)))
    }

    pub(super) fn as_typed(&self) -> &str {
        let starts = ["//", "／／"].into_iter().filter_map(|mark| self.typed.find(mark));
        without_padding(&self.typed[..starts.min().unwrap_or(self.typed.len())])
    }
}

/// The word that `text` starts with, and the rest.
pub(super) fn split_word(text: &str) -> (&str, &str) {
    let text = text.trim_start().trim_start_matches('"');
    text.split_at(text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len()))
}

/// The word before the colon, and the value.
pub(super) fn split_key(text: &str) -> Option<(&str, &str)> {
    let (word, rest) = split_word(text);
    Some((word, rest.trim_start().strip_prefix(':')?)).filter(|_| !word.is_empty())
}

fn uncommented<P: Notation>(text: &str) -> &str {
    let text = text.split("//").next().unwrap_or(text);
    let is_seed = || !text.contains(':') && GameId::parse(text.trim()).is_some();
    let is_comment = |_: &usize| P::CELLS_ARE_NUMBERS && !has_spreadsheet_error(text) && !is_seed();
    let hash = text.find('#').filter(is_comment);
    &text[..hash.unwrap_or(text.len())]
}

/// Whether a field is what a spreadsheet shows for a broken formula.
pub(super) fn has_spreadsheet_error(text: &str) -> bool {
    const ERRORS: [&str; 7] = ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];
    let mut fields = text.split([',', ';', '\t', ' ', '"']);
    text.contains([',', ';', '\t', ' ']) && fields.any(|field| ERRORS.contains(&field))
}

/// The fence of a code block, the line that tells Excel the separator, or a rule in a drawn table.
fn is_decoration(text: &str) -> bool {
    let is_rule = text.chars().all(|c| "+-=|: ".contains(c))
        && (text.contains("==") || (text.contains("--") && text.contains(['+', '|'])));
    is_rule || text.starts_with("```") || matches!(without_padding(text), "sep=" | "sep=|")
}

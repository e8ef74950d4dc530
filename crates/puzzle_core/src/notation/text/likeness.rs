//! How much a line looks like the rows below it, and how much like words.

use std::collections::HashSet;

use super::lines::Line;
use super::sheet::{Row, usual};
use crate::ReadError;
use crate::notation::{excerpt, messages};

messages! {
    title_or_mistyped_row(text: &str, width: usize) =>
        "{text} could be a title or a mistyped row, as the rows below are {width} wide; \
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
    text.chars().filter(|&c| !c.is_whitespace() && !",;\"'[]{}/".contains(c))
}

/// What the signs in a line are, of those such as `!` that a puzzle also has as tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Signs {
    Absent,
    Tiles,
    Punctuation,
}

/// What the rows below a line look like.
pub(super) struct Body {
    pub width: usize,
    longest_name: usize,
    characters: HashSet<char>,
    kinds: HashSet<Kind>,
}

impl Body {
    pub fn new(rows: &[Row]) -> Self {
        let cells = || rows.iter().flat_map(|row| &row.cells);
        let characters: HashSet<char> =
            cells().flat_map(|cell| marks(cell)).chain(['.', '#', '-']).collect();
        let kinds = characters.iter().map(|&c| Kind::of(c)).filter(|&kind| kind != Kind::Other);
        Self {
            width: usual(rows.iter().map(|row| row.cells.len())),
            longest_name: cells().map(|cell| cell.chars().count()).max().unwrap_or(0),
            kinds: kinds.collect(),
            characters,
        }
    }

    /// Whether `cell` is no longer than the cells of the rows.
    pub fn could_hold(&self, cell: &str) -> bool {
        (1..=self.longest_name).contains(&cell.trim().chars().count())
    }

    /// Signs are tiles in a line that is no longer than a row, and has no other letters than rows do.
    pub fn signs_in(&self, text: &str, symbols: &str) -> Signs {
        let marks: Vec<char> = marks(text).collect();
        let fits = (self.width..=self.width * self.longest_name).contains(&marks.len());
        let suits = |&c: &char| match Kind::of(c) {
            Kind::Digit | Kind::Ground => true,
            Kind::Other => symbols.contains(c),
            kind => self.characters.contains(&c) || fits && self.kinds.contains(&kind),
        };
        if !marks.iter().any(|&c| Kind::of(c) == Kind::Other && symbols.contains(c)) {
            Signs::Absent
        } else if marks.iter().all(suits) && (fits || marks.len() <= self.width + 1) {
            Signs::Tiles
        } else {
            Signs::Punctuation
        }
    }

    /// Refuses a line that is no row, if it is too like one to pass over as a title.
    pub fn check_title(&self, line: &Line, stands_apart: bool) -> Result<(), ReadError> {
        let marks: Vec<char> = marks(line.whole).collect();
        let known = marks.iter().filter(|c| self.characters.contains(c)).count();
        let alike = marks.iter().filter(|&&c| self.kinds.contains(&Kind::of(c))).count();
        let doubled = marks.windows(2).filter(|pair| pair[0] == pair[1]).count();
        let one_slip = marks.len().abs_diff(self.width) <= 1 && 2 * alike >= marks.len();
        let only_cells = alike == marks.len() && (marks.len() < self.width || doubled > 1);
        if 2 * known >= marks.len() || (!stands_apart && (one_slip || only_cells)) {
            let text = excerpt(line.whole.trim());
            return Err(title_or_mistyped_row(&text, self.width).on_line(line.number));
        }
        Ok(())
    }

    /// Judges a line with as many cells as a row: `Some(true)` for a title, `None` if unclear.
    pub fn is_word(&self, cells: &[&str]) -> Option<bool> {
        let text = cells.concat().replace(' ', "");
        let kinds: Vec<Kind> = text.chars().map(Kind::of).collect();
        let has = |kind| self.kinds.contains(&kind);
        let is_new = |c: &char| !self.characters.contains(c);
        if let [first, rest @ ..] = cells
            && !rest.is_empty()
            && rest.iter().all(|cell| cell.is_empty())
        {
            // A spreadsheet pads a title with empty fields. Only its length tells it from a name.
            let is_label = kinds.len() > 1 && kinds.iter().any(|&kind| kind != Kind::Digit);
            return match is_label && *first != "-1" && text.chars().any(|c| is_new(&c)) {
                true => (kinds.len() > self.longest_name + 2).then_some(true),
                false => Some(false),
            };
        }
        let all = |kind, kinds: &[Kind]| kinds.iter().all(|&other| other == kind);
        let repeats = cells.windows(2).any(|pair| pair[0] == pair[1]);
        let foreign = !kinds.iter().any(|&kind| has(kind));
        // Words are not strewn among empty fields, but pieces are.
        let surely_title = (!cells.contains(&"")).then_some(true);
        match kinds[..] {
            [] | [_] | [_, _] => Some(false),
            [Kind::Capital, ref rest @ ..] if all(Kind::Small, rest) && !has(Kind::Small) => {
                surely_title.filter(|_| foreign)
            }
            _ if repeats || kinds.contains(&Kind::Ground) => Some(false),
            _ if foreign && kinds.contains(&Kind::Caseless) => surely_title,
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

/// Whether `text` starts with a capitalised word.
pub(super) fn has_words(text: &str) -> bool {
    marks(text).take(3).map(Kind::of).eq([Kind::Capital, Kind::Small, Kind::Small])
}

/// Whether `text` starts with a capitalised word, or has a sign that few rows have.
pub(super) fn is_prose(text: &str) -> bool {
    has_words(text) || marks(text).any(|c| Kind::of(c) == Kind::Other)
}

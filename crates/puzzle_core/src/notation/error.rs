//! Why a text could not be read, and where.

use super::{excerpt, printable};
use crate::{BoardError, Cell, Puzzle, Words};

/// Why a text could not be read. The message names the line or cell; the caller adds the file.
///
/// It holds no control characters, apart from the line ends in a list.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", words.english())]
pub struct ReadError {
    words: Words,
    kind: Kind,
    has_line: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Invalid,
    OtherPuzzle,
    NewerVersion,
}

impl ReadError {
    /// The message in both languages.
    pub fn words(&self) -> Words {
        self.words.clone()
    }

    /// Whether the text is a level file, a code or an ID that is plainly of another puzzle.
    pub fn is_other_puzzle(&self) -> bool {
        self.kind == Kind::OtherPuzzle
    }

    /// Whether the text is a level file or a share code from a later release.
    pub fn is_newer_version(&self) -> bool {
        self.kind == Kind::NewerVersion
    }

    /// An error with this message, which names the cause.
    pub fn new(english: &str, chinese: &str) -> Self {
        let words = Words::new(printable(english), printable(chinese));
        Self { words, kind: Kind::Invalid, has_line: false }
    }

    /// Adds the line, counting from 1 as an editor does, unless the error has one already.
    pub(crate) fn on_line(self, line: usize) -> Self {
        if self.has_line {
            return self;
        }
        Self { has_line: true, ..self.within(&format!("line {line}"), &format!("第 {line} 行")) }
    }

    /// Adds the cell at fault.
    #[must_use]
    pub fn at_cell(self, cell: Cell) -> Self {
        self.within(&format!("cell {cell}"), &format!("格子 {cell}"))
    }

    /// The error for what is plainly a notation of the puzzle `Found`, where `Wanted` is read.
    pub(crate) fn other_puzzle<Found: Puzzle, Wanted: Puzzle>() -> Self {
        other_puzzle(Found::ID, Wanted::ID)
    }

    pub(crate) fn in_level(self, number: usize) -> Self {
        self.within(&format!("level {number}"), &format!("第 {number} 关"))
    }

    /// Adds a numbered line for each of `names`.
    pub(crate) fn listing<'a>(self, names: impl Iterator<Item = &'a Words>) -> Self {
        let mut english = self.words.english().to_owned();
        let mut chinese = self.words.chinese().to_owned();
        let unnamed = Words::new("(no name)", "（未命名）");
        for (number, name) in (1..).zip(names.take(super::MAX_LEVELS)) {
            let name = if name.is_empty() { &unnamed } else { name };
            english += &format!("\n{number:4}  {}", printable(name.english()));
            chinese += &format!("\n{number:4}  {}", printable(name.chinese()));
        }
        Self { words: Words::new(english, chinese), ..self }
    }

    fn within(self, english: &str, chinese: &str) -> Self {
        let english = format!("{english}: {}", self.words.english());
        let chinese = format!("{chinese}：{}", self.words.chinese());
        Self { words: Words::new(english, chinese), ..self }
    }
}

impl From<BoardError> for ReadError {
    fn from(error: BoardError) -> Self {
        let words = error.words();
        Self::new(words.english(), words.chinese())
    }
}

/// Defines, for each message, a function that makes a [`ReadError`] of its English and Chinese.
macro_rules! messages {
    ($($visible:vis $name:ident($($part:ident: $type:ty),*) => $english:literal, $chinese:literal;)*) => {
        $($visible fn $name($($part: $type),*) -> $crate::ReadError {
            $crate::ReadError::new(&format!($english), &format!($chinese))
        })*
    };
}
pub(crate) use messages;

/// Defines, for each reading note, a function that makes [`Words`] of its English and Chinese.
macro_rules! notes {
    ($($name:ident($($part:ident: $type:ty),*) => $english:literal, $chinese:literal;)*) => {
        $(fn $name($($part: $type),*) -> $crate::Words {
            $crate::Words::new(format!($english), format!($chinese))
        })*
    };
}
pub(crate) use notes;

messages! {
    belongs_to(found: &str, wanted: &str) =>
        "this is for the puzzle {found}, not {wanted}",
        "这是 {found} 的内容，不是 {wanted} 的";
    needs_update(found: u64, known: u64) =>
        "this is in version {found} of the format, but this Popslide reads up to version {known}",
        "它的格式版本是 {found}，而当前的 Popslide 最高只能读取版本 {known}";
}

pub(super) fn other_puzzle(found: &str, wanted: &str) -> ReadError {
    ReadError { kind: Kind::OtherPuzzle, ..belongs_to(&excerpt(found), wanted) }
}

pub(super) fn newer_version(found: u64, known: u64) -> ReadError {
    ReadError { kind: Kind::NewerVersion, ..needs_update(found, known) }
}

//! Why a text could not be read, and where.

use serde::{Deserialize, Serialize};

use super::characters::{excerpt, printable};
use super::fault::ReadFault;
use crate::{Argument, BoardError, Cell, Phrase, Words, phrase};

/// Why a text could not be read. The message names the line or cell; the caller adds the file.
///
/// It holds no control characters, apart from the line ends in a list.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[error("{message}")]
pub struct ReadError {
    message: Phrase,
    is_other_puzzle: bool,
    has_line: bool,
}

impl ReadError {
    /// What to tell the user.
    pub fn message(&self) -> Phrase {
        self.message.clone()
    }

    /// Whether the text is a level file, a code or an ID that is plainly of another puzzle.
    pub fn is_other_puzzle(&self) -> bool {
        self.is_other_puzzle
    }

    /// An error with this message, which names the cause.
    pub fn new(message: impl Into<Phrase>) -> Self {
        let mut message = message.into();
        message.edit_texts(printable);
        Self { message, is_other_puzzle: false, has_line: false }
    }

    /// Adds the line, counting from 1 as an editor does, unless the error has one already.
    pub(crate) fn on_line(self, line: usize) -> Self {
        if self.has_line {
            return self;
        }
        Self { has_line: true, ..self.within(phrase!("read-on-line", line)) }
    }

    /// Adds the cell at fault.
    #[must_use]
    pub fn at_cell(self, cell: Cell) -> Self {
        self.within(phrase!("read-at-cell", cell))
    }

    /// The error for what is plainly a notation of the puzzle `found`, where `wanted` is read.
    pub(crate) fn other_puzzle(found: &str, wanted: &str) -> Self {
        let fault = ReadFault::BelongsTo(excerpt(found), wanted.to_owned());
        Self { is_other_puzzle: true, ..fault.into() }
    }

    pub(crate) fn in_level(self, number: usize) -> Self {
        self.within(phrase!("read-in-level", number))
    }

    /// Adds a numbered line for each of `names`.
    pub(crate) fn listing<'a>(self, names: impl Iterator<Item = &'a Words>) -> Self {
        let line = |(number, name): (usize, &Words)| {
            let name = if name.is_empty() { phrase!("read-no-name") } else { name.clone().into() };
            phrase!("read-listed-level", number = format!("{number:4}"), name)
        };
        let lines = (1..).zip(names).map(line);
        let levels = Argument::list(phrase!("read-between-levels"), lines);
        self.within(phrase!("read-listing", levels))
    }

    fn within(self, mut place: Phrase) -> Self {
        place.edit_texts(printable);
        Self { message: place.with("cause", self.message), ..self }
    }
}

impl From<BoardError> for ReadError {
    fn from(error: BoardError) -> Self {
        Self::new(error)
    }
}

impl From<ReadFault> for ReadError {
    fn from(fault: ReadFault) -> Self {
        Self::new(fault)
    }
}

impl ReadFault {
    pub(super) fn on_line(self, line: usize) -> ReadError {
        ReadError::new(self).on_line(line)
    }
}

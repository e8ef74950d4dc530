//! How much one input may hold.

use super::characters::excerpt;
use super::error::ReadError;
use super::fault::ReadFault;
use crate::Words;

/// The most bytes that a board, a level file or a share code may have.
pub const MAX_INPUT_BYTES: usize = 1 << 20;
/// The most levels in a pack.
pub const MAX_LEVELS: usize = 2000;
/// The most characters in an id, or in a name in one language.
pub const MAX_NAME_CHARS: usize = 200;
/// The most characters in a level's note in one language.
pub const MAX_NOTE_CHARS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Limits {
    Stated,
    Lifted,
}

impl Limits {
    pub fn check_bytes(self, count: usize) -> Result<(), ReadError> {
        self.check(count, MAX_INPUT_BYTES, || ReadFault::InputTooLarge(MAX_INPUT_BYTES >> 20))
    }

    pub fn check_levels(self, count: usize) -> Result<(), ReadError> {
        self.check(count, MAX_LEVELS, || ReadFault::TooManyLevels(count, MAX_LEVELS))
    }

    pub fn check_text(self, text: &str, most: usize) -> Result<(), ReadError> {
        self.check(text.chars().count(), most, || ReadFault::TooLong(excerpt(text), most))
    }

    pub fn check_words(self, words: &Words, most: usize) -> Result<(), ReadError> {
        words.as_given().into_iter().try_for_each(|text| self.check_text(text, most))
    }

    fn check(
        self,
        count: usize,
        most: usize,
        error: impl Fn() -> ReadFault,
    ) -> Result<(), ReadError> {
        if self == Self::Stated && count > most { Err(error().into()) } else { Ok(()) }
    }
}

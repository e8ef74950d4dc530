//! The `key: value` lines of board text.

use super::characters::{excerpt, fold};
use super::error::ReadError;
use super::fault::ReadFault;

/// The keys of every puzzle.
const COMMON: [&str; 2] = ["name", "empty"];

/// What a key was set to.
#[derive(Debug)]
struct Setting {
    key: &'static str,
    value: String,
    /// None for an override, which stands on no line.
    line: Option<usize>,
}

impl Setting {
    /// Adds the setting's line to an error in its value.
    fn locate(&self, error: ReadError) -> ReadError {
        match self.line {
            Some(line) => error.on_line(line),
            None => error,
        }
    }
}

/// The keys given with one board.
#[derive(Debug)]
pub struct Keys {
    own: &'static [&'static str],
    settings: Vec<Setting>,
}

impl Keys {
    pub(super) fn new(own: &'static [&'static str]) -> Self {
        Self { own, settings: Vec::new() }
    }

    /// Whether `key` is given.
    pub fn has(&self, key: &str) -> bool {
        self.all(key).next().is_some()
    }

    /// Hands each value of a key that may be repeated to `take`, and adds the line to its errors.
    pub fn each(
        &self,
        key: &str,
        mut take: impl FnMut(&str) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        self.all(key).try_for_each(|setting| take(&setting.value).map_err(|e| setting.locate(e)))
    }

    fn all(&self, key: &str) -> impl Iterator<Item = &Setting> {
        self.settings.iter().filter(move |setting| setting.key == key)
    }

    /// The value of a key that may be given once, as `parse` reads it.
    pub fn one<'a, T>(
        &'a self,
        key: &str,
        parse: impl FnOnce(&'a str) -> Result<T, ReadError>,
    ) -> Result<Option<T>, ReadError> {
        let mut settings = self.all(key);
        match (settings.next(), settings.next()) {
            (_, Some(second)) => Err(second.locate(ReadFault::RepeatedKey(key.to_owned()).into())),
            (Some(only), _) => parse(&only.value).map(Some).map_err(|error| only.locate(error)),
            _ => Ok(None),
        }
    }

    pub(super) fn set(&mut self, key: &'static str, value: &str, line: Option<usize>) {
        self.settings.push(Setting { key, value: value.to_owned(), line });
    }

    /// Sets each key of `overrides`, dropping what the text said for it.
    pub(super) fn replace(&mut self, overrides: &[(String, String)]) -> Result<(), ReadError> {
        for (word, value) in overrides {
            let key = Self::known(self.own, word).ok_or_else(|| Self::unknown(self.own, word))?;
            self.settings.retain(|setting| setting.key != key || setting.line.is_none());
            self.set(key, fold(value).trim(), None);
        }
        Ok(())
    }

    /// Takes from `others` the keys that are not given here.
    pub(super) fn fill_from(&mut self, mut others: Self) {
        others.settings.retain(|setting| !self.has(setting.key));
        self.settings.append(&mut others.settings);
    }

    /// The key that `word` is, of a puzzle that has the keys `own`.
    pub(super) fn known(own: &[&'static str], word: &str) -> Option<&'static str> {
        own.iter().copied().chain(COMMON).find(|key| key.eq_ignore_ascii_case(word))
    }

    pub(super) fn unknown(own: &[&'static str], word: &str) -> ReadFault {
        ReadFault::UnknownKey(excerpt(word), [own, &COMMON].concat().join(", "))
    }
}

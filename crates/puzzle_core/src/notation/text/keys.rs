//! The `key: value` lines of board text.

use crate::ReadError;
use crate::notation::characters::{fold, without_padding};
use crate::notation::{excerpt, messages};

/// The keys of every puzzle.
const COMMON: [&str; 2] = ["name", "empty"];

messages! {
    unknown_key(key: &str, known: &str) =>
        "{key} is not a key of this puzzle; its keys are {known}",
        "{key} 不是这种谜题的设置项，可用的有 {known}";
    repeated_key(key: &str) =>
        "`{key}` is given twice",
        "`{key}` 出现了两次";
    missing_colon(key: &str) =>
        "`{key}` needs a colon after it",
        "`{key}` 后面需要一个冒号";
}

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
    known: Vec<&'static str>,
    settings: Vec<Setting>,
}

impl Keys {
    pub(super) fn new(own: &[&'static str]) -> Self {
        Self { known: own.iter().copied().chain(COMMON).collect(), settings: Vec::new() }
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
        let mut settings = self.settings.iter().filter(|setting| setting.key == key);
        match (settings.next(), settings.next()) {
            (_, Some(second)) => Err(second.locate(repeated_key(key))),
            (Some(only), _) => parse(&only.value).map(Some).map_err(|error| only.locate(error)),
            _ => Ok(None),
        }
    }

    pub(super) fn name(&self) -> Option<&str> {
        self.all("name").next().map(|setting| &*setting.value)
    }

    /// Takes `text` if it is a key's line. `typed` is the same line before folding.
    pub(super) fn take(&mut self, text: &str, typed: &str, line: usize) -> Result<bool, ReadError> {
        let text = without_padding(text);
        let length = text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len());
        let (word, rest) = (&text[..length], text[length..].trim_start());
        let Some(value) = rest.strip_prefix(':') else {
            // Passed over as a title, `limit 5` would silently change the game.
            let has_value = text[length..].starts_with([' ', '\t', ',', ';', '=']);
            let is_setting = |key: &&str| has_value && !COMMON.contains(key);
            return match self.find(word).filter(is_setting) {
                Some(key) => Err(missing_colon(key).on_line(line)),
                None => Ok(false),
            };
        };
        let Some(key) = self.find(word) else {
            let meant_as_key = self.is_meant_as_key(word, value);
            return if meant_as_key { Err(self.unknown(word).on_line(line)) } else { Ok(false) };
        };
        let value = match (key, typed.split_once([':', '：'])) {
            ("name", Some((_, as_typed))) => as_typed,
            _ => value,
        };
        // A spreadsheet may hold the value in the next field.
        let value = without_padding(value.trim_start_matches([',', ';']));
        self.settings.push(Setting { key, value: value.to_owned(), line: Some(line) });
        if key == "name" {
            self.one(key, Ok)?;
        }
        Ok(true)
    }

    /// Sets each key of `overrides`, dropping what the text said for it.
    pub(super) fn replace(&mut self, overrides: &[(String, String)]) -> Result<(), ReadError> {
        for (word, value) in overrides {
            let key = self.find(word).ok_or_else(|| self.unknown(word))?;
            self.settings.retain(|setting| setting.key != key || setting.line.is_none());
            self.settings.push(Setting { key, value: fold(value).trim().to_owned(), line: None });
        }
        Ok(())
    }

    fn find(&self, word: &str) -> Option<&'static str> {
        self.known.iter().copied().find(|key| key.eq_ignore_ascii_case(word))
    }

    fn unknown(&self, word: &str) -> ReadError {
        unknown_key(&excerpt(word), &self.known.join(", "))
    }

    /// Tells `gaol: A=3,1` and `Rule: popstar` from a title such as `Klotski: the classic`.
    fn is_meant_as_key(&self, word: &str, value: &str) -> bool {
        let lower = word.to_lowercase();
        let resembles = |key: &&str| {
            let missing = key.chars().filter(|&letter| !lower.contains(letter)).count();
            !COMMON.contains(key) && missing <= 1 && key.len().abs_diff(lower.len()) <= 1
        };
        let value = value.trim();
        let is_bare_value = !value.is_empty() && value.bytes().all(|b| b.is_ascii_alphanumeric());
        let is_plain_word = word.is_ascii() && word == lower && !value.is_empty();
        !word.is_empty()
            && (is_plain_word
                || value.contains('=')
                || (!word.is_ascii() && is_bare_value)
                || self.known.iter().any(resembles))
    }
}

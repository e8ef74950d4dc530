//! Level files: a versioned RON pack with board text inside.

mod entry;
mod header;
mod syntax;
mod writing;

use std::collections::HashMap;

use serde::Deserialize;

pub(super) use syntax::is_level_file;
pub(super) use writing::write;

use super::characters::{excerpt, printable};
use super::error::ReadError;
use super::fault::ReadFault;
use super::level::{Level, Notation};
use super::limits::{Limits, MAX_NAME_CHARS, MAX_NOTE_CHARS};
use super::target::TargetFields;
use super::text;
use crate::Words;
use entry::Entry;
use header::Header;

/// A level file whose boards are still text.
pub(super) struct LevelFile<P: Notation> {
    name: Words,
    levels: Vec<Result<Entry<P::Target>, ReadError>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Pack")]
struct Fields<L> {
    version: u64,
    puzzle: String,
    #[serde(default)]
    name: Words,
    levels: Vec<L>,
}

impl<P: Notation> LevelFile<P> {
    /// A faulty field of any level is a fault of the whole file.
    pub(super) fn parse(text: &str, limits: Limits) -> Result<Self, ReadError> {
        let Fields { name, levels, .. } = Self::fields(text, limits)?;
        let file = Self::with_distinct_ids(name, levels.into_iter().map(Ok));
        match (1..).zip(&file.levels).find_map(|(n, entry)| Some((n, entry.as_ref().err()?))) {
            Some((number, error)) => Err(error.clone().in_level(number)),
            None => Ok(file),
        }
    }

    /// A faulty field spoils only its own level, so long as the file is RON at all.
    pub(super) fn parse_each(text: &str, limits: Limits) -> Result<Self, ReadError> {
        Self::parse(text, limits).or_else(|error| {
            let Fields { name, levels, .. } = Self::fields(text, limits).map_err(|_| error)?;
            Ok(Self::with_distinct_ids(name, syntax::parse_parts(text, levels)))
        })
    }

    fn fields<'a, L: Deserialize<'a>>(
        text: &'a str,
        limits: Limits,
    ) -> Result<Fields<L>, ReadError> {
        let fields: Fields<L> = syntax::parse(text).or_else(|error| {
            // Fields that we do not know are no fault in a newer file, or in another puzzle's.
            let Header { version, puzzle } = Header::read(text);
            check_header::<P>(version.unwrap_or(1), puzzle.as_deref().unwrap_or(P::ID))?;
            Err(error)
        })?;
        check_header::<P>(fields.version, &fields.puzzle)?;
        if fields.levels.is_empty() {
            return Err(ReadFault::NoLevels.into());
        }
        limits.check_levels(fields.levels.len())?;
        limits.check_words(&fields.name, MAX_NAME_CHARS)?;
        Ok(fields)
    }

    fn with_distinct_ids(
        name: Words,
        entries: impl Iterator<Item = Result<Entry<P::Target>, ReadError>>,
    ) -> Self {
        let mut numbers = HashMap::new();
        let levels = (1..).zip(entries).map(|(number, entry)| {
            let entry = entry?;
            match *numbers.entry(entry.id.clone()).or_insert(number) {
                first if first == number || entry.id.is_empty() => Ok(entry),
                first => Err(ReadFault::IdUsedTwice(excerpt(&entry.id), first).into()),
            }
        });
        Self { name, levels: levels.collect() }
    }

    pub(super) fn names(&self) -> impl ExactSizeIterator<Item = &Words> {
        self.levels.iter().map(|entry| entry.as_ref().map_or(&self.name, |entry| &entry.name))
    }

    pub(super) fn name(&self) -> Words {
        cleaned(&self.name)
    }

    pub(super) fn level(
        &self,
        index: usize,
        overrides: &[(String, String)],
        limits: Limits,
    ) -> Result<Level<P>, ReadError> {
        (self.levels[index].as_ref().map_err(ReadError::clone))
            .and_then(|entry| to_level(entry, overrides, limits))
            .map_err(|error| error.in_level(index + 1))
    }
}

fn to_level<P: Notation>(
    entry: &Entry<P::Target>,
    overrides: &[(String, String)],
    limits: Limits,
) -> Result<Level<P>, ReadError> {
    let read = text::only_board::<P>(&entry.board, overrides)?;
    let target = entry.target.as_ref().map(P::Target::from_fields).transpose()?;
    let level = Level {
        id: entry.id.clone(),
        name: if entry.name.is_empty() { read.name } else { cleaned(&entry.name) },
        note: cleaned(&entry.note),
        game: read.game.restarted(),
        target: target.filter(|_| overrides.is_empty()),
        ..read
    };
    limits.check_text(&level.id, MAX_NAME_CHARS)?;
    limits.check_words(&level.note, MAX_NOTE_CHARS)?;
    Ok(level)
}

fn check_header<P: Notation>(version: u64, puzzle: &str) -> Result<(), ReadError> {
    match version {
        0 => Err(ReadFault::VersionZero.into()),
        _ if puzzle != P::ID => Err(ReadError::other_puzzle(puzzle, P::ID)),
        _ if version > P::FORMAT_VERSION => {
            Err(ReadFault::NeedsUpdate(version, P::FORMAT_VERSION).into())
        }
        _ => Ok(()),
    }
}

fn cleaned(words: &Words) -> Words {
    let [english, chinese] = words.as_given().map(printable);
    Words::new(english, chinese)
}

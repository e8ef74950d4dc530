//! Level files: a versioned RON pack with board text inside.

mod entry;
mod header;
mod syntax;
mod target;
mod writing;

use std::collections::HashMap;
use std::marker::PhantomData;

use serde::Deserialize;

pub(super) use syntax::is_level_file;
pub use target::TargetFields;
pub(super) use writing::write;

use super::error::{newer_version, other_puzzle};
use super::limits::{Limits, MAX_NAME_CHARS, MAX_NOTE_CHARS};
use super::text::{self, Passage};
use super::{Level, Notation, ReadError, excerpt, messages, printable};
use crate::Words;
use entry::Entry;
use header::Header;

messages! {
    version_zero() =>
        "the version of a level file counts from 1",
        "关卡文件的 version 从 1 开始";
    no_levels() =>
        "the level file has no levels",
        "关卡文件中没有任何关卡";
    id_used_twice(id: &str, first: usize) =>
        "the id {id} is already that of level {first}",
        "id {id} 已被第 {first} 关使用";
}

/// A level file whose boards are still text.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound = "", rename = "Pack")]
pub(super) struct LevelFile<P: Notation> {
    version: u64,
    puzzle: String,
    #[serde(default)]
    name: Words,
    levels: Vec<Entry<P::Target>>,
}

impl<P: Notation> LevelFile<P> {
    pub(super) fn parse(text: &str, limits: Limits) -> Result<Self, ReadError> {
        // Fields that we do not know are no fault in a newer file, or in another puzzle's.
        let Header { version, puzzle } = Header::read(text);
        check_header::<P>(version.unwrap_or(1), puzzle.as_deref().unwrap_or(P::ID))?;
        let file: Self = syntax::parse(text, PhantomData)?;
        check_header::<P>(file.version, &file.puzzle)?;
        if file.levels.is_empty() {
            return Err(no_levels());
        }
        limits.check_levels(file.levels.len())?;
        limits.check_words(&file.name, MAX_NAME_CHARS)?;
        let mut numbers = HashMap::new();
        for (number, entry) in (1..).zip(&file.levels).filter(|(_, entry)| !entry.id.is_empty()) {
            if let Some(first) = numbers.insert(&entry.id, number) {
                return Err(id_used_twice(&excerpt(&entry.id), first).in_level(number));
            }
        }
        Ok(file)
    }

    pub(super) fn names(&self) -> impl ExactSizeIterator<Item = &Words> {
        self.levels.iter().map(|entry| &entry.name)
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
        to_level(&self.levels[index], overrides, limits).map_err(|error| error.in_level(index + 1))
    }
}

fn to_level<P: Notation>(
    entry: &Entry<P::Target>,
    overrides: &[(String, String)],
    limits: Limits,
) -> Result<Level<P>, ReadError> {
    let read = text::read::<P>(&Passage::whole(&entry.board), overrides)?;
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
    limits.check_words(&level.name, MAX_NAME_CHARS)?;
    limits.check_words(&level.note, MAX_NOTE_CHARS)?;
    Ok(level)
}

fn check_header<P: Notation>(version: u64, puzzle: &str) -> Result<(), ReadError> {
    match version {
        0 => Err(version_zero()),
        _ if puzzle != P::ID => Err(other_puzzle(puzzle, P::ID)),
        _ if version > P::FORMAT_VERSION => Err(newer_version(version, P::FORMAT_VERSION)),
        _ => Ok(()),
    }
}

fn cleaned(words: &Words) -> Words {
    let [english, chinese] = words.as_given().map(printable);
    Words::new(english, chinese)
}

//! Level files: a versioned RON pack with board text inside.

mod entry;
mod header;
mod syntax;

use std::collections::HashMap;
use std::marker::PhantomData;

use serde::Deserialize;

pub use entry::TargetFields;
pub(crate) use entry::fill_once;
pub(super) use syntax::is_level_file;

use super::error::newer_version;
use super::{Level, Notation, Pack, ReadError, excerpt, messages, other_puzzle, printable};
use crate::Words;
use entry::Entry;
use header::Header;

const VERSION: u64 = 1;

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
    pub(super) fn parse(text: &str) -> Result<Self, ReadError> {
        // Fields that we do not know are no fault in a newer file, or in another puzzle's.
        let Header { version, puzzle } = Header::read(text);
        check_header::<P>(version.unwrap_or(VERSION), puzzle.as_deref().unwrap_or(P::ID))?;
        let file: Self = syntax::parse(text, PhantomData)?;
        check_header::<P>(file.version, &file.puzzle)?;
        if file.levels.is_empty() {
            return Err(no_levels());
        }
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

    pub(super) fn level(
        &self,
        index: usize,
        overrides: &[(&str, &str)],
    ) -> Result<Level<P>, ReadError> {
        let entry = &self.levels[index];
        let located = |error: ReadError| error.in_level(index + 1);
        let level = Level::<P>::from_text(&entry.board, overrides).map_err(located)?;
        let target = P::Target::from_fields(&entry.target).map_err(located)?;
        Ok(Level {
            id: entry.id.clone(),
            name: if entry.name.is_empty() { level.name } else { cleaned(&entry.name) },
            note: cleaned(&entry.note),
            game: level.game.restarted(),
            target: target.filter(|_| overrides.is_empty()),
            names: level.names,
        })
    }

    pub(super) fn into_pack(self) -> Result<Pack<P>, ReadError> {
        let levels = (0..self.levels.len()).map(|index| self.level(index, &[]));
        Ok(Pack::new(cleaned(&self.name), levels.collect::<Result<_, _>>()?))
    }
}

fn check_header<P: Notation>(version: u64, puzzle: &str) -> Result<(), ReadError> {
    match version {
        0 => Err(version_zero()),
        _ if version > VERSION => Err(newer_version(version, VERSION)),
        _ if puzzle != P::ID => Err(other_puzzle(puzzle, P::ID)),
        _ => Ok(()),
    }
}

fn cleaned(words: &Words) -> Words {
    let [english, chinese] = words.as_given().map(printable);
    Words::new(english, chinese)
}

pub(super) fn write<P: Notation>(pack: &Pack<P>) -> String {
    let mut text = format!("(\n    version: {VERSION},\n    puzzle: {},\n", quoted(P::ID));
    if let Some(name) = written(&pack.name) {
        text += &format!("    name: {name},\n");
    }
    text += "    levels: [\n";
    for level in &pack.levels {
        let common = [
            ("id", (!level.id.is_empty()).then(|| quoted(&level.id))),
            ("name", written(&level.name)),
            ("note", written(&level.note)),
            ("board", Some(quoted(&level.game.board_text()))),
        ];
        let given = common.into_iter().filter_map(|(field, value)| Some((field, value?)));
        text += "        (\n";
        for (field, value) in given.chain(level.target.iter().flat_map(TargetFields::to_fields)) {
            text += &format!("            {field}: {value},\n");
        }
        text += "        ),\n";
    }
    text + "    ],\n)\n"
}

fn written(words: &Words) -> Option<String> {
    let given = ["en", "zh"].into_iter().zip(words.as_given()).filter(|(_, text)| !text.is_empty());
    let fields: Vec<_> = given.map(|(field, text)| format!("{field}: {}", quoted(text))).collect();
    (!fields.is_empty()).then(|| format!("({})", fields.join(", ")))
}

/// RON escapes strings as Rust does.
fn quoted(text: &str) -> String {
    format!("{text:?}")
}

//! Getting a board from a file or from standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use clap::Args;
use puzzle_core::{Level, MAX_INPUT_BYTES, Notation, Phrase, ReadError, Reader, phrase, printable};

use crate::output::{self, Failure, Status};
use crate::picture;
use crate::search::Searcher;

#[derive(Args)]
pub struct Source {
    /// Board text, a level file, a code or a picture; - for standard input
    file: PathBuf,
    /// Which level of a pack, counting from 1
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    level: Option<usize>,
    /// Solve every board in turn: of a pack, between blank lines, or one on each line
    #[arg(long, conflicts_with = "level")]
    all: bool,
}

impl Source {
    pub fn path(&self) -> &Path {
        &self.file
    }

    /// Has `solve` answer the level, or each level, with `overrides` in place of its own keys.
    pub fn solve_each<P: Notation>(
        &self,
        overrides: &[(&str, &str)],
        json: bool,
        searcher: impl FnOnce() -> Searcher,
        solve: impl Fn(&Level<P>, &Searcher) -> Result<Status, Failure>,
    ) -> Result<Status, Failure> {
        let (bytes, notes) = picture::as_text::<P>(&name(&self.file), bytes(&self.file)?)?;
        let solve = |level: Level<P>, searcher: &Searcher| {
            solve(&level.with_reading_notes(notes.clone()), searcher)
        };
        let reader = Reader::new(&bytes).with_level(self.level);
        let reader = overrides.iter().fold(reader, |all, &(key, value)| all.with_key(key, value));
        let unreadable = |error: ReadError| output::at(&name(&self.file), error.message());
        if !self.all {
            return solve(reader.read().map_err(unreadable)?, &searcher());
        }
        let (levels, searcher) = (reader.read_each().map_err(unreadable)?, searcher());
        let mut worst = Status::Answered;
        for (index, level) in levels.enumerate() {
            if searcher.was_interrupted() {
                return Ok(worst.or(Status::GaveUp));
            }
            if index > 0 && !json {
                output::print("")?;
            }
            worst = worst.or(match level.map_err(unreadable) {
                Ok(level) => solve(level, &searcher)?,
                Err(failure) => output::refuse(&failure, json)?,
            });
        }
        Ok(worst)
    }
}

pub fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// What messages call the file.
pub fn name(path: &Path) -> Phrase {
    match is_standard_input(path) {
        true => phrase!("cli-standard-input"),
        false => Phrase::verbatim(printable(&path.to_string_lossy())),
    }
}

/// Reads no more than it takes to show that the input is past the limit.
pub fn bytes(path: &Path) -> Result<Vec<u8>, Failure> {
    let read = |source: &mut dyn Read| {
        let mut bytes = Vec::new();
        let mut source = source.take(MAX_INPUT_BYTES as u64 + 1);
        source.read_to_end(&mut bytes)?;
        if bytes.len() > MAX_INPUT_BYTES && puzzle_vision::is_picture(&bytes) {
            source.set_limit((puzzle_vision::MAX_BYTES - MAX_INPUT_BYTES) as u64);
            source.read_to_end(&mut bytes)?;
        }
        Ok(bytes)
    };
    let bytes = if is_standard_input(path) {
        if io::stdin().is_terminal() {
            output::tell(&phrase!("cli-type-the-board", system = std::env::consts::OS));
        }
        read(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut file| read(&mut file))
    };
    bytes.map_err(|error| output::at(&name(path), error.to_string()))
}

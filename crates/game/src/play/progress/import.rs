//! Reads an exported file, of either version, a part at a time. Nothing is taken unless all of it can be.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use puzzle_core::{Phrase, phrase, printable};

use super::entries::Entries;
use super::entry::{Contents, Entry, Fact, LevelFile};
use super::export::{CLOSING_LINE, LONGEST_LINE, OPENING_LINE};
use super::level_files::{MOST_BYTES_CARRIED, NO_PUZZLE};
use super::migration::converter::{Converter, Fault, stem_and_number};
use super::migration::folder::{Converters, MOST_BYTES_STORED};
use super::migration::formats::Bundle;
use crate::interface::locale::io_cause;
use crate::platform::exported::{MOST_BYTES, is_exported_progress};
use crate::platform::format::{Problem, decode, parse_up_to};

/// Of a file of the first version, which is read at once.
const MOST_BYTES_IN_BUNDLE: usize = 64 << 20;

/// Why a file is not merged.
#[derive(Debug)]
pub(crate) struct Rejection {
    /// The part at fault: a line or a path.
    part: Option<Phrase>,
    fault: Fault,
}

impl Rejection {
    pub fn cause(&self) -> Phrase {
        let cause = self.fault.cause();
        self.part.as_ref().map_or(cause.clone(), |part| phrase!("in-part", part, cause))
    }

    fn within(part: Phrase, fault: impl Into<Fault>) -> Self {
        Self { part: Some(part), fault: fault.into() }
    }
}

impl<F: Into<Fault>> From<F> for Rejection {
    fn from(fault: F) -> Self {
        Self { part: None, fault: fault.into() }
    }
}

impl Fault {
    pub fn cause(&self) -> Phrase {
        match self {
            Self::Problem(Problem::Damaged(cause)) => phrase!("part-damaged", cause),
            Self::Problem(Problem::Newer) => phrase!("part-newer"),
            Self::Problem(Problem::Unreadable(error) | Problem::Unwritable(error)) => {
                io_cause(error)
            }
            Self::Refused(cause) => cause.clone(),
        }
    }
}

fn held_to(most_bytes: usize, bytes: usize) -> Result<(), Fault> {
    if bytes > most_bytes {
        Err(Fault::Refused(phrase!("too-many-mebibytes", most = most_bytes >> 20)))
    } else {
        Ok(())
    }
}

pub(crate) struct Import {
    left: Parts,
    read: Imported,
}

enum Parts {
    Unopened(Vec<u8>),
    /// The text, where its next line starts, and that line's number.
    Lines(String, usize, usize),
    /// The last first, and how many there were.
    Files(Vec<(String, Contents)>, usize),
}

/// A file that has been read whole.
pub(crate) struct Imported {
    entries: Vec<Entry>,
    converters: Vec<Box<dyn Converter>>,
    /// How many of its parts are of no puzzle that is here, or were damaged before it was exported.
    pub left_out: usize,
}

impl Imported {
    pub fn entries(mut self, known: &Entries) -> Vec<Entry> {
        self.entries.extend(self.converters.iter_mut().flat_map(|it| it.conclude(known)));
        self.entries
    }

    fn add(&mut self, entry: Entry) -> Result<(), Fault> {
        match &entry.fact {
            Fact::Migrated(_) => {}
            Fact::Arrival(file) => {
                held_to(MOST_BYTES_CARRIED, file.contents.bytes().len())?;
                // It may have come before, and been deleted by hand since.
                self.entries.push(Entry { id: rand::random(), ..entry });
            }
            _ => self.entries.push(entry),
        }
        Ok(())
    }

    fn add_old_file(&mut self, path: &str, contents: Contents) -> Result<(), Fault> {
        if let Some(name) = path.strip_prefix("levels/") {
            let fact = Fact::Arrival(LevelFile { name: name.into(), contents });
            return self.add(Entry { id: 0, at: 0, puzzle: NO_PUZZLE.into(), fact });
        }
        held_to(MOST_BYTES_STORED, contents.bytes().len())?;
        let outcome = self.converters.iter_mut().find_map(|it| it.convert(path, contents.bytes()));
        self.left_out += usize::from(outcome.is_none());
        outcome.unwrap_or(Ok(()))
    }
}

impl Import {
    pub fn new(bytes: Vec<u8>, puzzles: &Converters) -> Self {
        let read = Imported { entries: Vec::new(), converters: puzzles.start(), left_out: 0 };
        Self { left: Parts::Unopened(bytes), read }
    }

    /// Gives the percentage that has been read, or else the outcome.
    pub fn step(&mut self) -> ControlFlow<Result<Imported, Rejection>, usize> {
        match self.read_part() {
            Ok(Some(percent)) => ControlFlow::Continue(percent),
            Ok(None) => {
                let none = Imported { entries: Vec::new(), converters: Vec::new(), left_out: 0 };
                ControlFlow::Break(Ok(std::mem::replace(&mut self.read, none)))
            }
            Err(rejection) => ControlFlow::Break(Err(rejection)),
        }
    }

    fn read_part(&mut self) -> Result<Option<usize>, Rejection> {
        match &mut self.left {
            Parts::Unopened(bytes) => {
                self.left = open(bytes)?;
                Ok(Some(0))
            }
            Parts::Lines(text, start, number) => {
                let Some(whole) = text[*start..].split_inclusive('\n').next() else {
                    return Err(Fault::Refused(phrase!("cut-short")).into());
                };
                let (line, part) = (whole.trim(), phrase!("line-number", number = *number));
                (*start, *number) = (*start + whole.len(), *number + 1);
                if line == CLOSING_LINE && text[*start..].trim().is_empty() {
                    return Ok(None);
                }
                if !line.is_empty() && !line.starts_with("//") && line != OPENING_LINE {
                    let entry = held_to(LONGEST_LINE, line.len()).and_then(|()| {
                        Ok(ron::from_str(line.trim_end_matches(',')).map_err(Problem::from)?)
                    });
                    entry
                        .and_then(|entry| self.read.add(entry))
                        .map_err(|fault| Rejection::within(part, fault))?;
                }
                Ok(Some((*start as u64 * 100 / text.len() as u64) as usize))
            }
            Parts::Files(files, count) => {
                let Some((path, contents)) = files.pop() else { return Ok(None) };
                match self.read.add_old_file(&path, contents) {
                    Err(Fault::Problem(_)) if has_successor(&path, files) => {
                        self.read.left_out += 1
                    }
                    outcome => outcome.map_err(|fault| {
                        Rejection::within(Phrase::verbatim(printable(&path)), fault)
                    })?,
                }
                Ok(Some(100 - files.len() * 100 / *count))
            }
        }
    }
}

fn open(bytes: &[u8]) -> Result<Parts, Fault> {
    held_to(MOST_BYTES, bytes.len())?;
    if !is_exported_progress(bytes) {
        return Err(Fault::Refused(phrase!("not-progress")));
    }
    let text = decode(bytes)?;
    if text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with("//"))
        == Some(OPENING_LINE)
    {
        return Ok(Parts::Lines(text.into_owned(), 0, 1));
    }
    held_to(MOST_BYTES_IN_BUNDLE, bytes.len())?;
    let mut files = Vec::from_iter(parse_up_to::<Bundle>(1, bytes)?);
    files.sort_by_cached_key(|(path, _)| Reverse(stem_and_number(path).map(|(_, number)| number)));
    let count = files.len();
    Ok(Parts::Files(files, count))
}

/// Whether the release that exported a damaged file had already gone on in another.
fn has_successor(path: &str, later: &[(String, Contents)]) -> bool {
    let stem = |path| stem_and_number(path).map(|(stem, _)| stem);
    later.iter().any(|(other, _)| stem(other) == stem(path))
}

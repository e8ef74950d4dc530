//! Versioned files that are never lost.
//!
//! A file that cannot be read is left exactly as it is, and the game goes on in the next of
//! `name.ron`, `name.1.ron`, `name.2.ron` and so on.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};

use super::{Stored, write_atomically};

/// Far more than any file of ours; what is larger is damaged, and is not read to its end.
const MOST_BYTES: u64 = 16 << 20;

#[derive(Debug)]
pub(super) enum Problem {
    Damaged(String),
    Newer,
    Unreadable(io::Error),
    Unwritable(io::Error),
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    data: T,
}

#[derive(Deserialize)]
struct Version {
    version: u32,
}

pub(super) struct Folder {
    path: PathBuf,
    problems: Mutex<Problems>,
}

#[derive(Default)]
struct Problems {
    waiting: Vec<(PathBuf, Problem)>,
    /// So that a lasting problem is told once, not at every move.
    told: HashSet<PathBuf>,
}

impl Folder {
    pub fn new(path: PathBuf) -> Self {
        Self { path, problems: Mutex::default() }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn read<T: Stored>(&self, name: &str) -> Option<T> {
        self.survey(name).0
    }

    pub fn write<T: Stored>(&self, name: &str, data: T) {
        match self.try_write(name, data) {
            Ok(()) => _ = self.problems().told.remove(&self.path),
            Err(error) => self.report(&self.path, Problem::Unwritable(error)),
        }
    }

    pub fn has_problems(&self) -> bool {
        !self.problems().waiting.is_empty()
    }

    pub fn take_problems(&self) -> Vec<(PathBuf, Problem)> {
        std::mem::take(&mut self.problems().waiting)
    }

    fn try_write<T: Stored>(&self, name: &str, data: T) -> io::Result<()> {
        fs::create_dir_all(&self.path)?;
        // Another copy of the game must not write between our reading and our writing.
        let lock = File::create(self.path.join(".lock"))?;
        lock.lock().or_else(|error| match error.kind() {
            io::ErrorKind::Unsupported => Ok(()),
            _ => Err(error),
        })?;
        let (stored, path) = self.survey::<T>(name);
        let file = Versioned { version: T::VERSION, data: merge(stored, data) };
        let text = ron::ser::to_string_pretty(&file, ron::ser::PrettyConfig::new().depth_limit(5));
        write_atomically(&path, text.map_err(io::Error::other)?.as_bytes())
    }

    /// All that can be read under a name, and the file to write next.
    fn survey<T: Stored>(&self, name: &str) -> (Option<T>, PathBuf) {
        let path_of = |number: u32| match number {
            0 => self.path.join(format!("{name}.ron")),
            _ => self.path.join(format!("{name}.{number}.ron")),
        };
        let (mut stored, mut writable) = (None, 0);
        for number in self.numbers_in_use(name) {
            writable = number;
            match parse(&path_of(number)) {
                Ok(data) => stored = Some(merge(stored, data)),
                Err(problem) => {
                    self.report(&path_of(number), problem);
                    writable += 1;
                }
            }
        }
        (stored, path_of(writable))
    }

    /// In order, and past any gap that a player made by deleting a damaged file.
    fn numbers_in_use(&self, name: &str) -> Vec<u32> {
        let number_of = |file: &str| match file.strip_prefix(name)?.strip_suffix(".ron")? {
            "" => Some(0),
            suffix => suffix.strip_prefix('.')?.parse::<u16>().ok().map(u32::from),
        };
        let entries = fs::read_dir(&self.path).into_iter().flatten().flatten();
        let mut numbers: Vec<u32> =
            entries.filter_map(|entry| number_of(entry.file_name().to_str()?)).collect();
        numbers.sort_unstable();
        numbers
    }

    fn report(&self, path: &Path, problem: Problem) {
        let mut problems = self.problems();
        if problems.told.insert(path.to_owned()) {
            problems.waiting.push((path.to_owned(), problem));
        }
    }

    fn problems(&self) -> MutexGuard<'_, Problems> {
        self.problems.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn merge<T: Stored>(older: Option<T>, newer: T) -> T {
    match older {
        Some(older) => older.merged(newer),
        None => newer,
    }
}

fn parse<T: Stored>(path: &Path) -> Result<T, Problem> {
    let mut text = String::new();
    File::open(path)
        .and_then(|file| file.take(MOST_BYTES).read_to_string(&mut text))
        .map_err(Problem::Unreadable)?;
    // Windows editors add a byte-order mark.
    let text = text.trim_start_matches('\u{feff}');
    let damaged =
        |error: ron::error::SpannedError| Problem::Damaged(super::printable(error.to_string()));
    match ron::from_str::<Versioned<T>>(text) {
        Ok(file) if file.version <= T::VERSION => Ok(file.data),
        Ok(_) => Err(Problem::Newer),
        Err(error) => match ron::from_str::<Version>(text) {
            Ok(file) if file.version > T::VERSION => Err(Problem::Newer),
            _ => Err(damaged(error)),
        },
    }
}

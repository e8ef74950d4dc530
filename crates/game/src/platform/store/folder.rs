//! Versioned files that are never lost.
//!
//! A file that cannot be read is left exactly as it is, and the game goes on in the next of
//! `name.ron`, `name.1.ron`, `name.2.ron` and so on.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use super::format::{Problem, Stored, read_file, write_file};
use crate::platform::files::{facts, holding, paths_in, remove_file, rename, ron_files};
use crate::platform::frames::Waker;

pub(crate) struct Folder {
    path: PathBuf,
    problems: Mutex<Problems>,
    waker: OnceLock<Waker>,
}

#[derive(Default)]
struct Problems {
    waiting: Vec<(PathBuf, Problem)>,
    /// So that a lasting problem is told once, not at every move.
    told: HashSet<PathBuf>,
}

impl Folder {
    pub(super) fn new(path: PathBuf) -> Self {
        Self { path, problems: Mutex::default(), waker: OnceLock::new() }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn read<T: Stored>(&self, name: &str) -> Option<T> {
        self.survey(name).0
    }

    /// Stores what `change` makes of the file's present contents.
    pub fn update<T: Stored>(
        &self,
        name: &str,
        change: impl FnOnce(Option<T>) -> T,
    ) -> io::Result<()> {
        let (stored, path) = self.survey(name);
        write_file(&path, &change(stored))
    }

    /// Moves what can be read under `name` into the subfolder `archive`.
    pub fn retire<T: Stored>(&self, name: &str, archive: &str) -> io::Result<()> {
        let paths = self.numbers_in_use(name).into_iter().map(|number| self.numbered(name, number));
        for path in paths.filter(|path| read_file::<T>(path).is_ok()) {
            rename(&path, &self.path.join(archive).join(path.file_name().unwrap_or_default()))?;
        }
        Ok(())
    }

    /// Each readable file of a subfolder, with its name.
    ///
    /// Such files have names that are never used twice, so none needs numbered successors, and
    /// the methods below cost the same however many there are.
    pub fn entries<T: Stored>(&self, subfolder: &str) -> Vec<(String, T)> {
        let files = ron_files(&self.path.join(subfolder)).into_iter().filter_map(|file| {
            let name = format!("{subfolder}/{}", file.path.file_stem()?.to_str()?);
            self.entry(&name).map(|contents| (name, contents))
        });
        files.collect()
    }

    pub fn entry<T: Stored>(&self, name: &str) -> Option<T> {
        let path = self.numbered(name, 0);
        match read_file(&path) {
            Ok(contents) => return Some(contents),
            Err(Problem::Unreadable(error)) if error.kind() == io::ErrorKind::NotFound => {}
            Err(problem) => self.report(&path, problem),
        }
        None
    }

    /// Whether or not it can be read.
    pub fn has_entry(&self, name: &str) -> bool {
        facts(&self.numbered(name, 0)).is_some()
    }

    pub fn put_entry<T: Stored>(&self, name: &str, contents: &T) -> io::Result<()> {
        write_file(&self.numbered(name, 0), contents)
    }

    pub fn remove_entry(&self, name: &str) -> io::Result<()> {
        remove_file(&self.numbered(name, 0)).or_else(ignoring(io::ErrorKind::NotFound))
    }

    pub fn take_problems(&self) -> Vec<(PathBuf, Problem)> {
        std::mem::take(&mut self.problems().waiting)
    }

    pub(super) fn on_problem(&self, waker: Waker) {
        self.waker.get_or_init(|| waker);
    }

    /// Another copy of the game must not write between our reading and our writing.
    pub fn locked<T>(&self, work: impl FnOnce(&Self) -> io::Result<T>) -> io::Result<T> {
        holding(&self.path, || work(self))
    }

    pub(super) fn report_writes(&self, failure: Option<io::Error>) {
        match failure {
            Some(error) => self.report(&self.path, Problem::Unwritable(error)),
            None => _ = self.problems().told.remove(&self.path),
        }
    }

    fn numbered(&self, name: &str, number: u32) -> PathBuf {
        match number {
            0 => self.path.join(format!("{name}.ron")),
            _ => self.path.join(format!("{name}.{number}.ron")),
        }
    }

    /// All that can be read under a name, and the file to write next.
    fn survey<T: Stored>(&self, name: &str) -> (Option<T>, PathBuf) {
        let (mut stored, mut writable) = (None, 0);
        for number in self.numbers_in_use(name) {
            writable = number;
            match read_file(&self.numbered(name, number)) {
                Ok(data) => stored = Some(T::merged_into(stored, data)),
                Err(problem) => {
                    self.report(&self.numbered(name, number), problem);
                    writable += 1;
                }
            }
        }
        (stored, self.numbered(name, writable))
    }

    /// In order, and past any gap that a player made by deleting a damaged file.
    fn numbers_in_use(&self, name: &str) -> Vec<u32> {
        let number_of = |file: &str| match file.strip_prefix(name)?.strip_suffix(".ron")? {
            "" => Some(0),
            suffix => suffix.strip_prefix('.')?.parse::<u16>().ok().map(u32::from),
        };
        let paths = paths_in(&self.path);
        let mut numbers: Vec<u32> =
            paths.iter().filter_map(|path| number_of(path.file_name()?.to_str()?)).collect();
        numbers.sort_unstable();
        numbers
    }

    fn report(&self, path: &Path, problem: Problem) {
        let mut problems = self.problems();
        if problems.told.insert(path.to_owned()) {
            problems.waiting.push((path.to_owned(), problem));
            self.waker.get().into_iter().for_each(Waker::wake);
        }
    }

    fn problems(&self) -> MutexGuard<'_, Problems> {
        self.problems.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn ignoring(kind: io::ErrorKind) -> impl Fn(io::Error) -> io::Result<()> {
    move |error| if error.kind() == kind { Ok(()) } else { Err(error) }
}

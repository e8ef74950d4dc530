//! The player's level files, as far as the journal knows them: those that are gone, and those that come.
//!
//! A file is known by its contents. So a merge brings back nothing that was deleted or renamed here,
//! and takes away what was there.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use puzzle_core::MAX_INPUT_BYTES;

use super::entry::{Contents, Document, Fact, LevelFile};
use super::journal::Journal;
use crate::platform::files::{
    Listed, file_name_for, read_at_most, remove_file, ron_files, write_atomically,
};
use crate::play::session::state::fingerprint;

/// Level files belong to no one puzzle.
pub(crate) const NO_PUZZLE: &str = "";
/// The first release rewrote a pack as it kept it, which could take it past the limit for input.
pub(crate) const MOST_BYTES_CARRIED: usize = 4 * MAX_INPUT_BYTES;

impl LevelFile {
    pub fn new(path: &Path, bytes: &[u8]) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Self { name, contents: Contents::new(bytes.into()) }
    }

    pub fn subject(&self) -> u64 {
        fingerprint(self.contents.bytes())
    }
}

impl Journal {
    /// The levels that the player can get back, the latest first, each with when it went.
    pub fn deleted_levels(&self) -> impl Iterator<Item = (i64, &LevelFile)> {
        self.of(NO_PUZZLE).documents.open().filter_map(|revision| match revision.document? {
            Document::FormerLevel(file) => Some((revision.at, file.as_ref()?)),
            _ => None,
        })
    }

    /// Notes that no file has these contents any more. With `kept`, the player can get them back.
    pub fn retire_level(&mut self, subject: u64, kept: Option<LevelFile>) {
        let is_purge = kept.is_none();
        let state =
            self.of(NO_PUZZLE).documents.replacing_all(subject, Some(Document::FormerLevel(kept)));
        if is_purge { self.delete(NO_PUZZLE, state) } else { self.record(NO_PUZZLE, state) }
    }

    /// Notes that a file has these contents, if they had been retired.
    pub fn revive_level(&mut self, subject: u64) {
        if self.is_former_level(subject) {
            let state = self.of(NO_PUZZLE).documents.replacing_all(subject, None);
            self.record(NO_PUZZLE, state);
        }
    }

    /// Where one copy has deleted it and another has got it back, it stays.
    pub fn is_former_level(&self, subject: u64) -> bool {
        let mut states = self.of(NO_PUZZLE).documents.of(subject).peekable();
        states.peek().is_some() && states.all(|it| it.document.is_some())
    }

    /// Every file of the folder. One that the player has put back by hand is a level again.
    pub fn take_stock(&mut self, folder: &Path) -> io::Result<Vec<LevelFile>> {
        let read = |file: Listed| {
            Ok(LevelFile::new(&file.path, &read_at_most(&file.path, MOST_BYTES_CARRIED + 1)?))
        };
        let files = ron_files(folder).into_iter().map(read).collect::<io::Result<Vec<_>>>()?;
        files.iter().for_each(|file| self.revive_level(file.subject()));
        Ok(files)
    }

    /// Takes away those of `ours`, from before a merge, that the merge has retired.
    pub fn remove_former_levels(&mut self, folder: &Path, ours: Vec<LevelFile>) -> io::Result<()> {
        for file in ours {
            let (subject, path) = (file.subject(), folder.join(&file.name));
            let is_unchanged = || {
                read_at_most(&path, MOST_BYTES_CARRIED + 1)
                    .is_ok_and(|it| it == file.contents.bytes())
            };
            if self.is_former_level(subject) && is_unchanged() {
                let has_successor = self.arrivals().any(|(_, arrival)| arrival.name == file.name);
                let is_kept = self.deleted_levels().any(|(_, kept)| *kept == file);
                if !has_successor && !is_kept {
                    self.retire_level(subject, Some(file));
                }
                remove_file(&path)?;
            }
        }
        Ok(())
    }

    /// Writes the files that merges have brought. None is added twice, and none of ours is replaced.
    pub fn write_arrivals(&mut self, folder: &Path) -> io::Result<()> {
        let arrivals = Vec::from_iter(self.arrivals().map(|(id, file)| (id, file.clone())));
        if arrivals.is_empty() {
            return Ok(());
        }
        let contents = ron_files(folder)
            .into_iter()
            .flat_map(|it| read_at_most(&it.path, MOST_BYTES_CARRIED + 1));
        let mut ours: HashSet<u64> = contents.map(|bytes| fingerprint(&bytes)).collect();
        for (id, file) in arrivals {
            if !self.is_former_level(file.subject()) && ours.insert(file.subject()) {
                write_atomically(&free_path(folder, &file), file.contents.bytes())?;
            }
            self.forget(id);
        }
        Ok(())
    }

    fn arrivals(&self) -> impl Iterator<Item = (u64, &LevelFile)> {
        self.local().filter_map(|entry| match &entry.fact {
            Fact::Arrival(file) => Some((entry.id, file)),
            _ => None,
        })
    }
}

/// Under the file's own name, as far as that is safe and not taken.
pub(crate) fn free_path(folder: &Path, file: &LevelFile) -> PathBuf {
    let path = folder.join(file_name_for(&file.name)).with_extension("ron");
    match read_at_most(&path, 1) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => path,
        _ => path.with_extension(format!("{:016x}.ron", file.subject())),
    }
}

//! Reads the files that earlier releases left in the player's folder, and leaves them as they are.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::converter::{Converter, Fault, converter};
use crate::interface::screen::PuzzleId;
use crate::platform::files::{Listed, read_at_most, ron_files};
use crate::platform::format::Problem;
use crate::play::board::playable::Playable;
use crate::play::progress::entries::Entries;
use crate::play::progress::entry::{Document, Entry, Fact, LevelFile, Opening};
use crate::play::progress::journal::Journal;
use crate::play::progress::level_files::NO_PUZZLE;
use crate::play::progress::ranking::Ranking;
use crate::play::session::state::fingerprint;
use crate::play::session::version::Version;

/// No release wrote a larger file, so one is damaged, and is not read to its end.
pub(crate) const MOST_BYTES_STORED: usize = 16 << 20;

/// Adds what the old files hold, unless they have been read as they are now. Gives what could not be.
pub(crate) fn migrate(
    folder: &Path,
    puzzles: &Converters,
    journal: &mut Journal,
) -> Vec<(PathBuf, Fault)> {
    let list = |subfolder: &str| {
        let name = |file: &Listed| {
            file.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
        };
        let files = ron_files(&folder.join(subfolder)).into_iter();
        Vec::from_iter(files.map(|file| (format!("{subfolder}{}", name(&file)), file)))
    };
    let of_puzzles =
        |kind: &'static str| puzzles.ids().flat_map(move |id| list(&format!("{kind}/{id}/")));
    let is_progress = |path: &str| !path.starts_with("settings.") && !path.starts_with("controls.");
    let mut files = Vec::from_iter(
        list("").into_iter().filter(|(path, _)| is_progress(path)).chain(of_puzzles("games")),
    );
    // The finished games are too many to list at each start, and none came without a change to these.
    let stamp = fingerprint(format!("{files:?} {:?}", Vec::from_iter(puzzles.ids())).as_bytes());
    if journal.local().any(|entry| entry.fact == Fact::Migrated(stamp)) {
        return Vec::new();
    }
    files.extend(of_puzzles("finished"));
    let deleted = list("levels/deleted/");
    let (mut converters, mut faults, mut entries) = (puzzles.start(), Vec::new(), Vec::new());
    for (path, file) in &files {
        let outcome = match read_at_most(&file.path, MOST_BYTES_STORED) {
            Ok(bytes) => converters.iter_mut().find_map(|it| it.convert(path, &bytes)),
            Err(error) => Some(Err(Problem::Unreadable(error).into())),
        };
        faults.extend(outcome.and_then(Result::err).map(|fault| (file.path.clone(), fault)));
    }
    for (_, file) in &deleted {
        match read_at_most(&file.path, MOST_BYTES_STORED) {
            Ok(bytes) => entries.push(deleted_level(LevelFile::new(&file.path, &bytes))),
            Err(error) => faults.push((file.path.clone(), Problem::Unreadable(error).into())),
        }
    }
    // Half of a puzzle's files would give it totals that the rest could not mend.
    let is_passing = |fault: &Fault| matches!(fault, Fault::Problem(Problem::Unreadable(_)));
    let is_whole = !faults.iter().any(|(_, fault)| is_passing(fault));
    entries.extend(converters.iter_mut().flat_map(|it| it.conclude(journal)));
    entries.retain(|entry| {
        is_whole
            || !matches!(&entry.fact, Fact::Opening(it) if matches!(**it, Opening::Totals { .. }))
    });
    if is_whole && !(files.is_empty() && deleted.is_empty()) {
        entries.push(Entry::derived(0, NO_PUZZLE, Fact::Migrated(stamp)));
    }
    journal.add(entries);
    faults
}

fn deleted_level(file: LevelFile) -> Entry {
    let (subject, version) = (file.subject(), Version::default());
    Entry::derived(
        0,
        NO_PUZZLE,
        Fact::State { subject, version, document: Some(Document::FormerLevel(Some(file))) },
    )
}

/// For each puzzle, how its results are ranked and how its old files are read.
#[derive(Resource, Clone, Default)]
pub(crate) struct Converters(Vec<(PuzzleId, Ranking, fn() -> Box<dyn Converter>)>);

impl Converters {
    pub fn add<P: Playable>(&mut self) {
        self.0.push((P::ID, Ranking::of::<P>(), converter::<P>));
    }

    pub fn ids(&self) -> impl Iterator<Item = PuzzleId> {
        self.0.iter().map(|&(id, ..)| id)
    }

    pub fn no_entries(&self) -> Entries {
        Entries::new(self.0.iter().map(|&(id, ranking, _)| (id, ranking)))
    }

    pub fn start(&self) -> Vec<Box<dyn Converter>> {
        self.0.iter().map(|(.., start)| start()).collect()
    }
}

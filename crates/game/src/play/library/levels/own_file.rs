//! One file of the player's `levels` folder: a level by itself, or a pack.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use puzzle_core::{Level, MAX_INPUT_BYTES, Pack, Phrase, Reader, Words, phrase};

use super::naming::as_authored;
use crate::interface::locale::io_cause;
use crate::platform::files::{printable_path, read_at_most};
use crate::play::library::sharing::given::board_category;
use crate::play::library::sharing::shareable::Shareable;

/// The first release rewrote a pack as it kept it, which could take it far past the limit for input.
pub(super) const MOST_BYTES_KEPT: usize = 64 << 20;
const LONGEST_LENT_NAME: usize = 80;

/// The file as it was when it was read.
#[derive(Clone)]
pub(crate) struct OwnFile<P: Shareable> {
    pub path: PathBuf,
    /// The name that the file gives itself, which may be empty.
    pub name: Words,
    /// Never empty: a file that cannot be read at all has one broken entry.
    pub entries: Arc<[Place<P>]>,
    /// Absent if the file could not be read to its end.
    pub bytes: Option<Arc<[u8]>>,
}

pub(crate) enum Place<P: Shareable> {
    Level { level: Level<P>, category: String },
    Broken(Phrase),
}

/// Files are named at random, so that no name typed by the player ever reaches the file system.
pub(super) fn path_for_level(folder: &Path, id: u64) -> PathBuf {
    folder.join(format!("level-{id:016x}.ron"))
}

pub(super) fn path_for_pack(folder: &Path, id: u64) -> PathBuf {
    folder.join(format!("pack-{id:016x}.ron"))
}

impl<P: Shareable> OwnFile<P> {
    /// Nothing, if the file is another puzzle's.
    pub fn read(path: &Path) -> Option<Self> {
        let limit = if has_prefix(path, "level-") { MOST_BYTES_KEPT } else { MAX_INPUT_BYTES };
        match read_at_most(path, limit + 1) {
            Ok(bytes) if bytes.len() > limit => {
                Self::parse(path, &bytes).map(|file| Self { bytes: None, ..file })
            }
            Ok(bytes) => Self::parse(path, &bytes),
            Err(error) => {
                let cause = io_cause(&error);
                let entries = Arc::new([Place::Broken(cause)]);
                Some(Self { path: path.into(), name: Words::default(), entries, bytes: None })
            }
        }
    }

    pub fn parse(path: &Path, bytes: &[u8]) -> Option<Self> {
        let reader = Reader::new(bytes);
        let reader = if has_prefix(path, "level-") { reader.without_limits() } else { reader };
        let entry = |level: Level<P>| Place::Level { category: board_category(&level.game), level };
        let (name, levels) = match reader.read_each::<P>() {
            Ok(levels) if levels.is_level_file() => (levels.name(), levels.collect()),
            Ok(_) => (Words::default(), vec![Err(Pack::<P>::from_ron(bytes).err()?)]),
            Err(error) if error.is_other_puzzle() => return None,
            Err(error) => (Words::default(), vec![Err(error)]),
        };
        let entries = (levels.into_iter())
            .map(|level| level.map_or_else(|error| Place::Broken(error.message()), entry));
        Some(Self {
            path: path.into(),
            name,
            entries: entries.collect(),
            bytes: Some(bytes.into()),
        })
    }

    /// A level by itself gives its file its own name, or none.
    pub fn is_pack(&self) -> bool {
        let is_named_apart = |level: &Level<P>| {
            !self.name.is_empty() && !level.name.is_empty() && self.name != level.name
        };
        let is_marked = |level| has_prefix(&self.path, "pack-") || is_named_apart(level);
        self.entries.len() > 1 || self.level(0).is_some_and(is_marked)
    }

    pub fn level(&self, place: usize) -> Option<&Level<P>> {
        match self.entries.get(place)? {
            Place::Level { level, .. } => Some(level),
            Place::Broken(_) => None,
        }
    }

    /// Where the board of `category` is: still at `place`, or wherever it has gone.
    pub fn find(&self, category: &str, place: usize) -> Option<usize> {
        let is_it = |&place: &usize| matches!(self.entries.get(place), Some(Place::Level { category: it, .. }) if it == category);
        [place].into_iter().chain(0..self.entries.len()).find(is_it)
    }

    /// All of it, unless a level is broken, which writing the file anew would lose.
    pub fn whole(&self) -> Option<Pack<P>> {
        let levels = (0..self.entries.len()).map(|place| self.level(place).cloned());
        Some(Pack::new(self.name.clone(), levels.collect::<Option<_>>()?))
    }

    pub fn is_whole(&self) -> bool {
        self.entries.iter().all(|entry| matches!(entry, Place::Level { .. }))
    }

    pub fn file_name(&self) -> String {
        printable_path(self.path.file_name().unwrap_or_default())
    }

    /// Its own name or else its file's, unless the game made that up.
    pub fn pack_name(&self) -> Words {
        let short = |name: &str| name.chars().take(LONGEST_LENT_NAME).collect::<String>();
        match self.name.is_empty() {
            true if has_prefix(&self.path, "level-") && self.level(0).is_some() => Words::default(),
            true => Words::new(self.file_name(), ""),
            false if self.name.english() == self.name.chinese() => {
                as_authored(short(self.name.english()))
            }
            false => Words::new(short(self.name.english()), short(self.name.chinese())),
        }
    }

    /// A level by itself that has no name goes by its file's.
    pub fn name_of(&self, place: usize) -> Words {
        match self.level(place) {
            Some(level) if !level.name.is_empty() => level.name.clone(),
            _ if self.is_pack() => Words::default(),
            _ => self.pack_name(),
        }
    }

    pub fn title(&self) -> Phrase {
        Some(self.pack_name())
            .filter(|name| !name.is_empty())
            .map_or(phrase!("untitled"), Phrase::from)
    }

    pub fn title_of(&self, place: usize) -> Phrase {
        match self.name_of(place) {
            name if !name.is_empty() => name.into(),
            _ if self.is_pack() => phrase!("level-number", number = place + 1),
            _ => phrase!("untitled"),
        }
    }
}

fn has_prefix(path: &Path, prefix: &str) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(prefix.as_bytes()))
}

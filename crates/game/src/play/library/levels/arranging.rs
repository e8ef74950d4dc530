//! What the player can do to their own levels, as the files that each change leaves.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use puzzle_core::{Level, Pack, Phrase, ReadError, Words, phrase};

use super::naming::as_authored;
use super::own_file::{OwnFile, path_for_level, path_for_pack};
use crate::interface::locale::{Locale, io_cause};
use crate::platform::files::printable_path;
use crate::play::library::sharing::shareable::Shareable;
use crate::tr;

const LONGEST_COPIED_NAME: usize = 180;

/// A change to a file. Numbers are places in it.
#[derive(Clone)]
pub(crate) enum Change<P: Shareable> {
    Rename(usize, Words),
    Replace(usize, Level<P>),
    Copy(usize),
    Swap(usize, usize),
    Move(usize, Destination<P>),
    Delete(usize),
    RenameFile(Words),
    DeleteFile,
}

#[derive(Clone)]
pub(crate) enum Destination<P: Shareable> {
    ByItself,
    NewPack(Words),
    Pack(OwnFile<P>),
}

/// One file before and after, where `None` is no file.
#[derive(Clone)]
pub(crate) struct Rewrite {
    pub path: PathBuf,
    pub before: Option<Arc<[u8]>>,
    pub after: Option<Arc<[u8]>>,
    /// Something in `before` is in no file afterwards: a level, or the player's own comments.
    pub loses_something: bool,
}

/// Why nothing was changed.
#[derive(Debug)]
pub(crate) enum Refusal {
    HasBrokenLevel(PathBuf),
    ChangedElsewhere(PathBuf),
    OverLimit(ReadError),
    Unwritable(PathBuf, io::Error),
}

impl Refusal {
    pub fn message(&self) -> Phrase {
        match self {
            Self::HasBrokenLevel(path) => phrase!("mend-first", file = printable_path(path)),
            Self::ChangedElsewhere(path) => {
                phrase!("changed-elsewhere", file = printable_path(path))
            }
            Self::OverLimit(error) => phrase!("pack-full", cause = error.message()),
            Self::Unwritable(path, error) => {
                phrase!("cannot-save", file = printable_path(path), cause = io_cause(error))
            }
        }
    }
}

impl Rewrite {
    pub fn new_file(path: PathBuf, contents: &[u8]) -> Self {
        Self { path, before: None, after: Some(contents.into()), loses_something: false }
    }

    pub fn new_level<P: Shareable>(folder: &Path, level: Level<P>) -> Self {
        let text = Pack::new(level.name.clone(), vec![level]).to_ron();
        Self::new_file(path_for_level(folder, rand::random()), text.as_bytes())
    }
}

impl<P: Shareable> Change<P> {
    /// In an order that loses nothing if it is cut short.
    pub fn rewrites(self, file: &OwnFile<P>, locale: &Locale) -> Result<Vec<Rewrite>, Refusal> {
        let folder = file.path.parent().unwrap_or(Path::new("."));
        // A level without a name goes by its file's, which it must take along.
        let taken = |place: usize| {
            let mut level = file.level(place).ok_or_else(|| broken(file))?.clone();
            level.name = file.name_of(place);
            Ok::<_, Refusal>(level)
        };
        let without = |place: usize| edited(file, |pack| _ = pack.levels.remove(place));
        let losing = |rewrite| Rewrite { loses_something: true, ..rewrite };
        Ok(match self {
            Self::Rename(place, name) => vec![edited(file, |pack| pack.levels[place].name = name)?],
            Self::Replace(place, new) => vec![losing(edited(file, |pack| {
                let level = &mut pack.levels[place];
                (level.game, level.target, level.name) = (new.game, new.target, new.name);
            })?)],
            Self::Copy(place) if file.is_pack() && file.is_whole() => {
                let copy = copy_of(taken(place)?, locale);
                vec![edited(file, |pack| pack.levels.insert(place + 1, copy))?]
            }
            Self::Copy(place) => vec![Rewrite::new_level(folder, copy_of(taken(place)?, locale))],
            Self::Swap(one, other) => vec![edited(file, |pack| pack.levels.swap(one, other))?],
            Self::Move(place, to) => vec![to.receiving(taken(place)?, folder)?, without(place)?],
            Self::Delete(place) if file.entries.len() > 1 => vec![losing(without(place)?)],
            Self::Delete(_) | Self::DeleteFile => {
                let before = Some(file.bytes.clone().ok_or_else(|| broken(file))?);
                vec![Rewrite {
                    path: file.path.clone(),
                    before,
                    after: None,
                    loses_something: true,
                }]
            }
            Self::RenameFile(name) => vec![edited(file, |pack| pack.name = name)?],
        })
    }
}

impl<P: Shareable> Destination<P> {
    fn receiving(self, mut level: Level<P>, folder: &Path) -> Result<Rewrite, Refusal> {
        match self {
            Self::ByItself => Ok(Rewrite::new_level(folder, level)),
            Self::NewPack(name) => {
                let text = Pack::new(name, vec![level]).to_ron();
                Ok(Rewrite::new_file(path_for_pack(folder, rand::random()), text.as_bytes()))
            }
            Self::Pack(file) => edited(&file, |pack| {
                if pack.levels.iter().any(|other| other.id == level.id) {
                    level.id.clear();
                }
                pack.levels.push(level);
            }),
        }
    }
}

/// A file that is left without levels goes.
fn edited<P: Shareable>(
    file: &OwnFile<P>,
    edit: impl FnOnce(&mut Pack<P>),
) -> Result<Rewrite, Refusal> {
    let (mut pack, before) = file.whole().zip(file.bytes.clone()).ok_or_else(|| broken(file))?;
    let loses_something = pack.to_ron().as_bytes() != &*before;
    edit(&mut pack);
    if let (false, [level]) = (file.is_pack(), &pack.levels[..]) {
        pack.name = level.name.clone();
    }
    let after = (!pack.levels.is_empty()).then(|| Arc::<[u8]>::from(pack.to_ron().as_bytes()));
    // What the first release kept may be over the limits already.
    if let Some(Err(error)) = after.as_deref().map(Pack::<P>::from_ron)
        && Pack::<P>::from_ron(&before).is_ok()
    {
        return Err(Refusal::OverLimit(error));
    }
    Ok(Rewrite { path: file.path.clone(), before: Some(before), after, loses_something })
}

fn copy_of<P: Shareable>(mut level: Level<P>, locale: &Locale) -> Level<P> {
    level.id.clear();
    if !level.name.is_empty() {
        let name: String = locale.pick(&level.name).chars().take(LONGEST_COPIED_NAME).collect();
        level.name = as_authored(tr!(locale, "copy-of", name));
    }
    level
}

fn broken<P: Shareable>(file: &OwnFile<P>) -> Refusal {
    Refusal::HasBrokenLevel(file.path.clone())
}

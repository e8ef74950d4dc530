//! The kinds of file that are progress, and how each is merged with another copy's.

use std::io;
use std::sync::Arc;

use bevy::prelude::*;

use crate::platform::files::{file_name_for, read_at_most, ron_files, write_atomically};
use crate::platform::store::bundle::{Bundle, MOST_BYTES};
use crate::platform::store::{Folder, Stored, parse};

/// Another copy's progress is now in the folder, so whatever was read from there is out of date.
#[derive(Message)]
pub(crate) struct Merged;

/// A file of another copy: its name without `.ron`, and its contents.
pub(crate) type Theirs<'a> = (&'a str, &'a [u8]);

/// Merges the files of one kind, and gives how many of them could be read.
type Merge = Arc<dyn Fn(&Folder, &[Theirs]) -> io::Result<usize> + Send + Sync>;

#[derive(Clone)]
struct Kind {
    /// Empty, or ending in `/`.
    subfolder: String,
    /// Where the kind is one file and its numbered successors, not the whole subfolder.
    name: Option<String>,
    merge: Merge,
}

#[derive(Resource, Clone)]
pub(crate) struct Kinds(Vec<Kind>);

impl Default for Kinds {
    fn default() -> Self {
        Self(vec![Kind { subfolder: "levels/".into(), name: None, merge: Arc::new(merge_levels) }])
    }
}

impl Kind {
    fn stem_of<'a>(&self, path: &'a str) -> Option<&'a str> {
        let (stem, _) = path.strip_prefix(&self.subfolder)?.rsplit_once('.')?;
        let unnumbered = stem.split('.').next();
        self.name.as_deref().is_none_or(|name| unnumbered == Some(name)).then_some(stem)
    }
}

impl Kinds {
    pub fn export(&self, folder: &Folder) -> io::Result<Vec<u8>> {
        let mut bundle = Bundle::default();
        for kind in &self.0 {
            bundle.gather(folder, &kind.subfolder, |path| kind.stem_of(path).is_some())?;
        }
        bundle.to_bytes()
    }

    /// Gives how many files were left out, as damaged, newer or of another puzzle.
    pub fn merge(&self, folder: &Folder, bundle: &Bundle) -> io::Result<usize> {
        let mut left_out = bundle.files().count();
        for kind in &self.0 {
            let files =
                bundle.files().filter_map(|(path, bytes)| Some((kind.stem_of(path)?, bytes)));
            left_out -= (kind.merge)(folder, &Vec::from_iter(files))?;
        }
        Ok(left_out)
    }
}

/// Makes `<name>.ron` part of the progress, and has `load` read it again after a merge.
pub(crate) fn carry<T: Stored + Clone, M>(
    app: &mut App,
    name: String,
    load: impl IntoSystem<(), (), M>,
) {
    // Our own comes in again at the end, so that it stands where a type can keep only one of two.
    let join =
        |ours: T, theirs| T::merged_into(Some(T::merged_into(Some(ours.clone()), theirs)), ours);
    carry_by(app, name, join, load);
}

/// As [`carry`], where `join` takes ours and theirs. Joining the same twice must change nothing.
pub(crate) fn carry_by<T: Stored, M>(
    app: &mut App,
    name: String,
    join: fn(T, T) -> T,
    load: impl IntoSystem<(), (), M>,
) {
    let file = name.clone();
    let merge = move |folder: &Folder, files: &[Theirs]| {
        let readable = Vec::from_iter(files.iter().filter_map(|(_, bytes)| parse::<T>(bytes).ok()));
        let count = readable.len();
        for theirs in readable {
            folder.update(&file, |ours| match ours {
                Some(ours) => join(ours, theirs),
                None => theirs,
            })?;
        }
        Ok(count)
    };
    add(app, Kind { subfolder: String::new(), name: Some(name), merge: Arc::new(merge) });
    reload_with(app, load);
}

/// Makes every file of a subfolder part of the progress.
pub(crate) fn carry_folder(
    app: &mut App,
    subfolder: String,
    merge: fn(&Folder, &[Theirs]) -> io::Result<usize>,
) {
    add(app, Kind { subfolder: subfolder + "/", name: None, merge: Arc::new(merge) });
}

pub(crate) fn reload_with<M>(app: &mut App, load: impl IntoSystem<(), (), M>) {
    app.add_systems(PreUpdate, IntoSystem::into_system(load).run_if(on_message::<Merged>));
}

fn add(app: &mut App, kind: Kind) {
    app.world_mut().get_resource_or_init::<Kinds>().0.push(kind);
}

/// A level file that we have is not added twice, and one of ours is never replaced.
fn merge_levels(folder: &Folder, files: &[Theirs]) -> io::Result<usize> {
    let levels = folder.path().join("levels");
    let contents = ron_files(&levels).into_iter().map(|file| read_at_most(&file.path, MOST_BYTES));
    let ours: std::collections::HashSet<Vec<u8>> = contents.flatten().collect();
    for (stem, bytes) in files.iter().filter(|(_, bytes)| !ours.contains(*bytes)) {
        let safe = levels.join(file_name_for(&format!("{stem}.ron")));
        let others = (2..).map(|number| safe.with_extension(format!("{number}.ron")));
        let is_free = |path: &std::path::PathBuf| {
            read_at_most(path, 1).is_err_and(|error| error.kind() == io::ErrorKind::NotFound)
        };
        let free =
            [safe.clone()].into_iter().chain(others.take(files.len() + ours.len())).find(is_free);
        write_atomically(&free.ok_or(io::ErrorKind::AlreadyExists)?, bytes)?;
    }
    Ok(files.len())
}

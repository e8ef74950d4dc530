//! The player's own levels: the files in their `levels` folder.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use puzzle_core::{Level, Pack, Reader, Words};

use crate::interface::locale::in_both_languages;
use crate::interface::screen::{Page, Screen};
use crate::platform::files::{
    Listed, printable_path, read_at_most, read_input, ron_files, write_atomically,
};
use crate::platform::frames::Redraw;
use crate::platform::job::Job;
use crate::platform::schedule::Phase;
use crate::platform::store::Store;
use crate::play::conditions::on_page;
use crate::play::sharing::shareable::Shareable;
use crate::tr;

const LOOK_AGAIN_AFTER: Duration = Duration::from_secs(2);
/// The first release rewrote a pack as it kept it, which could take it far past the limit for input.
const MOST_BYTES_KEPT: usize = 64 << 20;
const LONGEST_LENT_NAME: usize = 80;

#[derive(Resource)]
pub(crate) struct Shelf<P: Shareable> {
    pub contents: Arc<Contents<P>>,
    scan: Option<Job<Arc<Contents<P>>>>,
    last_scan: Option<Duration>,
}

/// What the folder held when it was last read.
pub(crate) struct Contents<P: Shareable> {
    pub entries: Vec<Entry<P>>,
    files: Vec<Listed>,
}

pub(crate) enum Entry<P: Shareable> {
    Level(Level<P>),
    Broken { file: String, cause: Words },
}

/// Writes a level file into the player's folder, under a name that owes nothing to its contents.
pub(crate) fn shelve(folder: &Path, id: u64, contents: &[u8]) -> Result<(), Words> {
    let path = folder.join(format!("level-{id:016x}.ron"));
    write_atomically(&path, contents).map_err(|error| {
        in_both_languages(|locale| {
            tr!(
                locale,
                "cannot-save",
                file = printable_path(&path),
                cause = locale.io_error(&error)
            )
        })
    })
}

pub(super) fn plugin<P: Shareable>(app: &mut App) {
    let contents = Arc::new(Contents::<P> { entries: Vec::new(), files: Vec::new() });
    app.insert_resource(Shelf { contents, scan: None, last_scan: None })
        .add_systems(OnEnter(Screen::Of(P::ID, Page::Levels)), |mut shelf: ResMut<Shelf<P>>| {
            shelf.last_scan = None
        })
        .add_systems(
            Update,
            watch_folder::<P>.in_set(Phase::Think).run_if(on_page::<P>(Page::Levels)),
        );
}

fn watch_folder<P: Shareable>(
    mut shelf: ResMut<Shelf<P>>,
    store: Res<Store>,
    time: Res<Time<Real>>,
    mut redraw: ResMut<Redraw>,
) {
    if let Some(contents) = Job::finished(&mut shelf.scan) {
        shelf.contents = contents;
    }
    let due = shelf.last_scan.map_or(Duration::ZERO, |last| last + LOOK_AGAIN_AFTER);
    if due > time.elapsed() {
        redraw.wake_in(due - time.elapsed());
    } else if shelf.scan.is_none() {
        let (folder, known) = (store.levels_folder(), shelf.contents.clone());
        shelf.last_scan = Some(time.elapsed());
        shelf.scan = Some(Job::spawn(&redraw, Duration::MAX, move |_| read_folder(&folder, known)));
    }
}

fn read_folder<P: Shareable>(folder: &Path, known: Arc<Contents<P>>) -> Arc<Contents<P>> {
    let files = ron_files(folder);
    if files == known.files {
        return known;
    }
    let entries = files.iter().flat_map(|file| entries_of(&file.path)).collect();
    Arc::new(Contents { entries, files })
}

fn entries_of<P: Shareable>(path: &Path) -> Vec<Entry<P>> {
    let file = printable_path(path.file_name().unwrap_or_default());
    let broken = |cause| Entry::Broken { file: file.clone(), cause };
    let is_ours = file.starts_with("level-");
    let bytes = match if is_ours { read_at_most(path, MOST_BYTES_KEPT) } else { read_input(path) } {
        Ok(bytes) => bytes,
        Err(error) => return vec![broken(in_both_languages(|locale| locale.io_error(&error)))],
    };
    let reader = if is_ours { Reader::new(&bytes).without_limits() } else { Reader::new(&bytes) };
    let levels = match reader.read_each::<P>() {
        Ok(levels) if levels.is_level_file() => levels,
        Ok(_) => {
            return Vec::from_iter(Pack::<P>::from_ron(&bytes).err().map(|it| broken(it.words())));
        }
        Err(error) if error.is_other_puzzle() => return Vec::new(),
        Err(error) => return vec![broken(error.words())],
    };
    let pack_name =
        Some(levels.name()).filter(|name| !name.is_empty()).unwrap_or(Words::new(&file, ""));
    let lent_name = in_both_languages(|locale| {
        locale.pick(&pack_name).chars().take(LONGEST_LENT_NAME).collect()
    });
    let named = |mut level: Level<P>| {
        if level.name.is_empty() {
            level.name = lent_name.clone();
        }
        Entry::Level(level)
    };
    levels.map(|level| level.map_or_else(|error| broken(error.words()), named)).collect()
}

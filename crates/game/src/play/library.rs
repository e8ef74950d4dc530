//! A puzzle's levels: the packs that ship with the game, and the files in the player's folder.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use bevy::prelude::*;
use puzzle_core::{Level, Pack, Words};

use super::session::Heading;
use super::{Playable, on};
use crate::shell::Phase;
use crate::shell::assets::{GameAssets, LevelFile};
use crate::shell::exchange::{printable, read_file};
use crate::shell::idle::Pace;
use crate::shell::job::Job;
use crate::shell::locale::{both, tr};
use crate::shell::screen::{Page, Screen};
use crate::shell::store::{Store, write_atomically};

const LOOK_AGAIN_AFTER: Duration = Duration::from_secs(2);

#[derive(Resource)]
pub(crate) struct Library<P: Playable> {
    pub packs: Vec<Pack<P>>,
    pub own: Arc<Shelf<P>>,
    scan: Option<Job<Arc<Shelf<P>>>>,
    last_scan: Option<Duration>,
}

/// What the player's folder held when it was last read.
pub(crate) struct Shelf<P: Playable> {
    pub entries: Vec<Entry<P>>,
    files: Vec<(PathBuf, u64, Option<SystemTime>)>,
}

pub(crate) enum Entry<P: Playable> {
    Level(Level<P>),
    Broken { file: String, cause: Words },
}

impl<P: Playable> Library<P> {
    pub fn shipped(&self, id: &str) -> Option<(&Level<P>, Heading)> {
        self.packs.iter().find_map(|pack| {
            let (index, level) =
                pack.levels.iter().enumerate().find(|(_, level)| level.id == id)?;
            let subtitle = both(|locale| {
                tr!(
                    locale,
                    "level-of",
                    pack = locale.pick(&pack.name),
                    number = index + 1,
                    count = pack.levels.len()
                )
            });
            let (title, note) = (level.name.clone(), level.note.clone());
            Some((
                level,
                Heading {
                    category: level_category(id),
                    category_name: title.clone(),
                    title,
                    subtitle,
                    note,
                },
            ))
        })
    }

    pub fn id_after(&self, id: &str) -> Option<String> {
        let ids = self.packs.iter().flat_map(|pack| &pack.levels).map(|level| &level.id);
        ids.skip_while(|other| *other != id).nth(1).cloned()
    }

    /// Has the player's folder read again as soon as it is shown.
    pub fn forget_scan(&mut self) {
        self.last_scan = None;
    }
}

pub(super) fn level_category(id: &str) -> String {
    format!("level/{id}")
}

/// Writes a level file into the player's folder, under a name that owes nothing to its contents.
pub(super) fn shelve(folder: &Path, id: u64, contents: &[u8]) -> Result<(), Words> {
    let path = folder.join(format!("level-{id:016x}.ron"));
    write_atomically(&path, contents).map_err(|error| {
        both(|locale| {
            tr!(locale, "cannot-save", file = printable(&path), cause = locale.io_error(&error))
        })
    })
}

pub(super) fn plugin<P: Playable>(app: &mut App) {
    app.add_systems(OnExit(Screen::Loading), read_shipped::<P>)
        .add_systems(OnEnter(Screen::Of(P::ID, Page::Levels)), |mut library: ResMut<Library<P>>| {
            library.forget_scan()
        })
        .add_systems(Update, watch_folder::<P>.in_set(Phase::Think).run_if(on::<P>(Page::Levels)));
}

fn read_shipped<P: Playable>(
    assets: Res<GameAssets>,
    files: Res<Assets<LevelFile>>,
    mut commands: Commands,
) -> Result {
    let folder = Path::new("levels").join(P::ID);
    let mut ours: Vec<_> =
        assets.levels.iter().filter(|(path, _)| Path::new(path).starts_with(&folder)).collect();
    ours.sort_by_key(|&(path, _)| path);
    let packs = ours
        .into_iter()
        .filter_map(|(_, handle)| files.get(handle))
        .map(|file| Pack::<P>::from_ron(file));
    let own = Arc::new(Shelf { entries: Vec::new(), files: Vec::new() });
    commands.insert_resource(Library {
        packs: packs.collect::<Result<_, _>>()?,
        own,
        scan: None,
        last_scan: None,
    });
    Ok(())
}

fn watch_folder<P: Playable>(
    mut library: ResMut<Library<P>>,
    store: Res<Store>,
    time: Res<Time<Real>>,
    mut pace: ResMut<Pace>,
) {
    if let Some(shelf) = Job::finished(&mut library.scan) {
        library.own = shelf;
    }
    let due = library.last_scan.map_or(Duration::ZERO, |last| last + LOOK_AGAIN_AFTER);
    if due > time.elapsed() {
        pace.wake_in(due - time.elapsed());
    } else if library.scan.is_none() {
        let (folder, known) = (store.levels_folder(), library.own.clone());
        library.last_scan = Some(time.elapsed());
        library.scan = Some(Job::spawn(&pace, Duration::MAX, move |_| read_folder(&folder, known)));
    }
}

fn read_folder<P: Playable>(folder: &Path, known: Arc<Shelf<P>>) -> Arc<Shelf<P>> {
    let paths = std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut files: Vec<_> = (paths
        .filter(|path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("ron"))))
    .filter_map(|path| {
        let facts = path.metadata().ok().filter(std::fs::Metadata::is_file)?;
        Some((path, facts.len(), facts.modified().ok()))
    })
    .collect();
    files.sort_by(|a, b| b.2.cmp(&a.2).then_with(|| a.0.cmp(&b.0)));
    if files == known.files {
        return known;
    }
    let entries = files.iter().flat_map(|(path, ..)| entries_of(path)).collect();
    Arc::new(Shelf { entries, files })
}

fn entries_of<P: Playable>(path: &Path) -> Vec<Entry<P>> {
    let file = printable(path.file_name().unwrap_or_default());
    let cause = match read_file(path).map(|bytes| Pack::<P>::from_ron(&bytes)) {
        Ok(Ok(pack)) => {
            let named = |mut level: Level<P>| {
                if level.name.is_empty() {
                    level.name = if pack.name.is_empty() {
                        Words::new(&file, "")
                    } else {
                        pack.name.clone()
                    };
                }
                Entry::Level(level)
            };
            return pack.levels.iter().cloned().map(named).collect();
        }
        Ok(Err(error)) if error.is_other_puzzle() => return Vec::new(),
        Ok(Err(error)) => error.words(),
        Err(error) => both(|locale| locale.io_error(&error)),
    };
    vec![Entry::Broken { file, cause }]
}

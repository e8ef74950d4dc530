//! The player's own levels: the files in their `levels` folder.

use std::path::Path;
use std::time::Duration;

use bevy::prelude::*;

use super::own_file::OwnFile;
use crate::interface::screen::{Page, Screen};
use crate::platform::files::{Listed, ron_files};
use crate::platform::frames::Redraw;
use crate::platform::home::Home;
use crate::platform::job::Job;
use crate::platform::schedule::Phase;
use crate::play::board::conditions::on_page;
use crate::play::library::sharing::shareable::Shareable;

const LOOK_AGAIN_AFTER: Duration = Duration::from_secs(2);

#[derive(Resource)]
pub(crate) struct Shelf<P: Shareable> {
    /// Newest first.
    files: Vec<OwnFile<P>>,
    /// What the folder held when it was last read, every puzzle's files included.
    listing: Option<Vec<Listed>>,
    scan: Option<Job<Option<Scan<P>>>>,
    last_scan: Option<Duration>,
}

struct Scan<P: Shareable> {
    files: Vec<OwnFile<P>>,
    listing: Vec<Listed>,
}

impl<P: Shareable> Shelf<P> {
    /// The levels that are in no pack, newest first.
    pub fn singles(&self) -> Vec<&OwnFile<P>> {
        self.files.iter().filter(|file| !file.is_pack()).collect()
    }

    /// By name, so that changing one does not move it.
    pub fn packs(&self) -> Vec<&OwnFile<P>> {
        let mut packs: Vec<_> = self.files.iter().filter(|file| file.is_pack()).collect();
        packs.sort_by_cached_key(|pack| (pack.name.english().to_lowercase(), pack.path.clone()));
        packs
    }

    pub fn get(&self, path: &Path) -> Option<&OwnFile<P>> {
        self.files.iter().find(|file| file.path == path)
    }

    /// Shows at once what the game itself has just written or removed.
    pub(super) fn note(&mut self, path: &Path, contents: Option<&[u8]>) {
        self.files.retain(|file| file.path != path);
        self.files.splice(..0, contents.and_then(|bytes| OwnFile::parse(path, bytes)));
        self.look_again();
    }

    pub(super) fn look_again(&mut self) {
        (self.listing, self.scan, self.last_scan) = (None, None, None);
    }
}

pub(super) fn plugin<P: Shareable>(app: &mut App) {
    let is_picking = on_page::<P>(Page::Levels).or_else(on_page::<P>(Page::Pack));
    app.insert_resource(Shelf::<P> {
        files: Vec::new(),
        listing: None,
        scan: None,
        last_scan: None,
    })
    .add_systems(OnEnter(Screen::Of(P::ID, Page::Levels)), |mut shelf: ResMut<Shelf<P>>| {
        shelf.last_scan = None
    })
    .add_systems(Update, watch_folder::<P>.in_set(Phase::Think).run_if(is_picking));
}

fn watch_folder<P: Shareable>(
    mut shelf: ResMut<Shelf<P>>,
    home: Res<Home>,
    time: Res<Time<Real>>,
    mut redraw: ResMut<Redraw>,
) {
    if let Some(Scan { files, listing }) = Job::finished(&mut shelf.scan).flatten() {
        (shelf.files, shelf.listing) = (files, Some(listing));
    }
    let due = shelf.last_scan.map_or(Duration::ZERO, |last| last + LOOK_AGAIN_AFTER);
    if due > time.elapsed() {
        redraw.tick_in(due - time.elapsed());
    } else if shelf.scan.is_none() {
        let (folder, known) = (home.levels_folder(), shelf.listing.clone());
        shelf.last_scan = Some(time.elapsed());
        shelf.scan = Some(Job::awaiting(&redraw, async move { scan(&folder, known) }));
    }
}

/// Nothing, if the folder is as it was.
fn scan<P: Shareable>(folder: &Path, known: Option<Vec<Listed>>) -> Option<Scan<P>> {
    let listing = Some(ron_files(folder)).filter(|listing| known.as_ref() != Some(listing))?;
    let files = listing.iter().filter_map(|file| OwnFile::read(&file.path)).collect();
    Some(Scan { files, listing })
}

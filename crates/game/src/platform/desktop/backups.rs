//! A backup of the database for each of the last few days of play, and putting one in its place.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

use super::disk::paths_in;
use super::sqlite::File;
use crate::platform::clock::{now, today};
use crate::platform::format::Problem;
use crate::platform::rows::Recovery;

const KEPT: usize = 3;
/// While the game runs, today's is made anew this often.
const FRESH_FOR: Duration = Duration::from_secs(600);

fn folder(database: &Path) -> PathBuf {
    database.with_file_name("backups")
}

fn todays(database: &Path) -> PathBuf {
    folder(database).join(format!("progress-{}.db", today()))
}

/// The latest first.
fn all(database: &Path) -> Vec<PathBuf> {
    let mut paths = paths_in(&folder(database));
    paths.retain(|path| path.extension().is_some_and(|it| it == "db"));
    paths.sort_by_cached_key(|path| {
        std::cmp::Reverse(path.metadata().and_then(|it| it.modified()).ok())
    });
    paths
}

pub(super) fn is_due(database: &Path) -> bool {
    let made = todays(database).metadata().and_then(|facts| facts.modified());
    !made.is_ok_and(|made| made.elapsed().is_ok_and(|age| age < FRESH_FOR))
}

pub(super) fn make(database: &Path, file: &File) -> Result<(), Problem> {
    let empty =
        fs::create_dir_all(folder(database)).and_then(|()| NamedTempFile::new_in(folder(database)));
    let copy = empty.map_err(Problem::Unwritable)?.into_temp_path();
    file.copy_to(&copy)?;
    copy.persist(todays(database)).map_err(|error| Problem::Unwritable(error.error))?;
    all(database).into_iter().skip(KEPT).try_for_each(fs::remove_file).map_err(Problem::Unwritable)
}

/// Whether there was a database here, and now there is nothing. SQLite would start a new one.
pub(super) fn is_lost(database: &Path) -> bool {
    // In this order, since another copy may be making the first of both.
    !all(database).is_empty()
        && database
            .metadata()
            .map_or_else(|it| it.kind() == io::ErrorKind::NotFound, |it| it.len() == 0)
}

/// Sets the database aside, unchanged, and puts the latest sound backup in its place.
pub(super) fn restore(database: &Path) -> io::Result<Recovery> {
    let mut restored = None;
    for backup in all(database) {
        let copy = NamedTempFile::new_in(folder(database))?.into_temp_path();
        let is_sound = |file: File| file.is_sound() && file.renew_epoch().is_ok();
        if fs::copy(&backup, &copy)? > 0 && File::open(&copy).is_ok_and(is_sound) {
            restored = Some((copy, backup));
            break;
        }
    }
    let time = now().format("%Y-%m-%d-%H%M%S");
    let name = format!("progress-damaged-{time}-{:04x}.db", rand::random::<u16>());
    let set_aside = database.exists().then(|| database.with_file_name(name));
    if let Some(path) = &set_aside {
        fs::rename(database, path)?;
    }
    // Or SQLite would roll half a write of the damaged file back into the sound one.
    let unfinished_write = database.with_extension("db-journal");
    match &set_aside {
        _ if !unfinished_write.exists() => {}
        Some(path) => fs::rename(unfinished_write, path.with_extension("db-journal"))?,
        None => fs::remove_file(unfinished_write)?,
    }
    let backup = restored.map(|(copy, backup)| copy.persist(database).map(|()| backup));
    Ok(Recovery { set_aside, backup: backup.transpose()? })
}

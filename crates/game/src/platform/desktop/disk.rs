//! The file system.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

pub(crate) fn usual_folder() -> PathBuf {
    let chosen = std::env::var_os("POPSLIDE_HOME").filter(|path| !path.is_empty());
    let usual = || Some(directories::ProjectDirs::from("", "", "Popslide")?.data_dir().to_owned());
    chosen.map(PathBuf::from).or_else(usual).unwrap_or_else(|| "popslide-data".into())
}

pub(crate) fn read_at_most(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Replaces a file whole or not at all, making its folder if need be.
pub(crate) fn write_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(contents)?;
    file.as_file().sync_all()?;
    let file = file.into_temp_path();
    patiently(|| fs::rename(&file, path))?;
    // Until its folder is synced, a power cut can undo the rename. Not every system can sync one.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

pub(crate) fn remove_file(path: &Path) -> io::Result<()> {
    patiently(|| fs::remove_file(path))
}

/// On Windows a scanner or an indexer may hold a file for a moment, which gives error 5 or 32.
fn patiently(mut change: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    for milliseconds in [10, 30, 90, 270] {
        match change() {
            Err(error) if cfg!(windows) && matches!(error.raw_os_error(), Some(5 | 32)) => {
                std::thread::sleep(Duration::from_millis(milliseconds))
            }
            outcome => return outcome,
        }
    }
    change()
}

/// What is directly inside a folder. One that is missing holds nothing.
pub(crate) fn paths_in(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

/// The length and the last change, if `path` is a file.
pub(crate) fn facts(path: &Path) -> Option<(u64, Option<SystemTime>)> {
    let facts = path.metadata().ok().filter(fs::Metadata::is_file)?;
    Some((facts.len(), facts.modified().ok()))
}

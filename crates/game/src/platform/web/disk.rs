//! Files, which the page holds in memory and keeps in IndexedDB.

use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    fn read(path: &str) -> Option<Vec<u8>>;
    fn write(path: &str, contents: &[u8]);
    fn remove(path: &str) -> bool;
    fn list(folder: &str) -> Vec<String>;
    fn modified(path: &str) -> f64;
}

pub(crate) fn usual_folder() -> PathBuf {
    "popslide".into()
}

pub(crate) fn read_at_most(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = read(&path.to_string_lossy()).ok_or(io::ErrorKind::NotFound)?;
    bytes.truncate(limit);
    Ok(bytes)
}

/// A failure comes later, among the database's own, and the page tries again by itself.
pub(crate) fn write_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    write(&path.to_string_lossy(), contents);
    Ok(())
}

pub(crate) fn remove_file(path: &Path) -> io::Result<()> {
    remove(&path.to_string_lossy()).then_some(()).ok_or(io::ErrorKind::NotFound.into())
}

pub(crate) fn paths_in(folder: &Path) -> Vec<PathBuf> {
    list(&folder.to_string_lossy()).into_iter().map(PathBuf::from).collect()
}

pub(crate) fn facts(path: &Path) -> Option<(u64, Option<SystemTime>)> {
    let path = path.to_string_lossy();
    let since_1970 = Duration::from_millis(modified(&path) as u64);
    Some((read(&path)?.len() as u64, SystemTime::UNIX_EPOCH.checked_add(since_1970)))
}

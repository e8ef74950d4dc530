//! Files, as entries of the browser's local storage.

use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(js_name = isLasting)]
    pub(crate) fn is_lasting() -> bool;
    fn read(path: &str) -> Option<Vec<u8>>;
    /// Whether there was room.
    fn write(path: &str, contents: &[u8]) -> bool;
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

pub(crate) fn write_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    let has_room = write(&path.to_string_lossy(), contents);
    has_room.then_some(()).ok_or(io::ErrorKind::QuotaExceeded.into())
}

pub(crate) fn remove_file(path: &Path) -> io::Result<()> {
    remove(&path.to_string_lossy()).then_some(()).ok_or(io::ErrorKind::NotFound.into())
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    write_atomically(to, &read_at_most(from, usize::MAX)?)?;
    remove_file(from)
}

pub(crate) fn paths_in(folder: &Path) -> Vec<PathBuf> {
    list(&folder.to_string_lossy()).into_iter().map(PathBuf::from).collect()
}

pub(crate) fn facts(path: &Path) -> Option<(u64, Option<SystemTime>)> {
    let path = path.to_string_lossy();
    let since_1970 = Duration::from_millis(modified(&path) as u64);
    Some((read(&path)?.len() as u64, SystemTime::UNIX_EPOCH.checked_add(since_1970)))
}

/// There is no lock that a page can wait for. `work` takes moments, and a player uses one tab at a time.
pub(crate) fn holding<T>(_: &Path, work: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    work()
}

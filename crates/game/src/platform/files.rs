//! Reading, writing and listing single files.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use puzzle_core::MAX_INPUT_BYTES;

/// A file with its length and its last change, which tell whether it must be read again.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Listed {
    pub path: PathBuf,
    length: u64,
    modified: Option<SystemTime>,
}

/// Reads one byte past the limit at most, which is enough for the reader to refuse the file.
pub(crate) fn read_input(path: &Path) -> io::Result<Vec<u8>> {
    read_at_most(path, MAX_INPUT_BYTES + 1)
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
    file.persist(path)?;
    // Until its folder is synced, a power cut can undo the rename. Not every system can sync one.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

pub(crate) fn remove_file(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

/// The `.ron` files of a folder, newest first. A folder that is missing has none.
pub(crate) fn ron_files(folder: &Path) -> Vec<Listed> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut files: Vec<Listed> = paths
        .filter(|path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("ron")))
        .filter_map(|path| {
            let facts = path.metadata().ok().filter(fs::Metadata::is_file)?;
            Some(Listed { path, length: facts.len(), modified: facts.modified().ok() })
        })
        .collect();
    files.sort_by(|a, b| b.modified.cmp(&a.modified).then_with(|| a.path.cmp(&b.path)));
    files
}

/// A path with nothing in it that a terminal would obey.
pub(crate) fn printable_path(path: impl AsRef<Path>) -> String {
    puzzle_core::printable(&path.as_ref().to_string_lossy())
}

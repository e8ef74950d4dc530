//! A stored file: RON, with the version of its format.

use std::io;
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::platform::files::{read_at_most, write_atomically};

/// Far more than any file of ours; what is larger is damaged, and is not read to its end.
const MOST_BYTES: usize = 16 << 20;

/// The contents of a file in the player's folder.
pub trait Stored: Serialize + DeserializeOwned + Send + 'static {
    /// Raised whenever an older release could no longer read the file whole.
    const VERSION: u32;

    /// What to keep when `newer` is to be stored where `stored` already is.
    fn merged_into(stored: Option<Self>, newer: Self) -> Self {
        let _ = stored;
        newer
    }
}

#[derive(Debug)]
pub(crate) enum Problem {
    Damaged(String),
    Newer,
    Unreadable(io::Error),
    Unwritable(io::Error),
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    data: T,
}

#[derive(Deserialize)]
struct Version {
    version: u32,
}

pub(super) fn write_file<T: Stored>(path: &Path, data: &T) -> io::Result<()> {
    write_atomically(path, to_text(data)?.as_bytes())
}

pub(super) fn to_text<T: Stored>(data: &T) -> io::Result<String> {
    let file = Versioned { version: T::VERSION, data };
    let style = ron::ser::PrettyConfig::new().depth_limit(5).new_line("\n");
    ron::ser::to_string_pretty(&file, style).map_err(io::Error::other)
}

pub(super) fn read_file<T: Stored>(path: &Path) -> Result<T, Problem> {
    let bytes = read_at_most(path, MOST_BYTES).map_err(Problem::Unreadable)?;
    parse(&bytes)
}

pub(crate) fn parse<T: Stored>(bytes: &[u8]) -> Result<T, Problem> {
    let text = str::from_utf8(bytes).map_err(|error| Problem::Damaged(error.to_string()))?;
    // Windows editors add a byte-order mark.
    let text = text.trim_start_matches('\u{feff}');
    let damaged = |error: ron::error::SpannedError| {
        Problem::Damaged(puzzle_core::printable(&error.to_string()))
    };
    match ron::from_str::<Versioned<T>>(text) {
        Ok(file) if file.version <= T::VERSION => Ok(file.data),
        Ok(_) => Err(Problem::Newer),
        Err(error) => match ron::from_str::<Version>(text) {
            Ok(file) if file.version > T::VERSION => Err(Problem::Newer),
            _ => Err(damaged(error)),
        },
    }
}

//! What the store says to its database, and hears from it.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::format::Problem;

/// One thing in the database. A row is added or removed, but never changed.
pub(crate) trait Row: Serialize + DeserializeOwned + Send + Sync + 'static {
    fn id(&self) -> u64;

    /// Whether the first screen may need it. Such rows, and the latest few, are read first.
    fn is_current(&self) -> bool;
}

/// Nothing is removed unless all is added. Adding a row that is there changes nothing.
pub(crate) struct Batch<T> {
    pub add: Vec<Arc<T>>,
    pub remove: Vec<u64>,
}

impl<T> Default for Batch<T> {
    fn default() -> Self {
        Self { add: Vec::new(), remove: Vec::new() }
    }
}

impl<T> Batch<T> {
    pub fn is_empty(&self) -> bool {
        self.add.is_empty() && self.remove.is_empty()
    }
}

pub(crate) enum Report<T> {
    /// Each row comes at least once, whichever copy of the game has added it.
    Rows(Vec<T>),
    /// Every row that is there has come.
    CaughtUp,
    /// The answer to the earliest batch that has had none.
    Written(io::Result<()>),
    /// Reading has failed, and is tried again if that can help.
    Failed(Problem),
    /// The database is no longer the one that was being read, and may lack some of its rows.
    #[cfg_attr(target_family = "wasm", allow(dead_code))]
    Replaced(Option<Recovery>),
}

/// What was done about a database that was damaged or missing.
#[derive(Debug)]
pub(crate) struct Recovery {
    pub set_aside: Option<PathBuf>,
    pub backup: Option<PathBuf>,
}

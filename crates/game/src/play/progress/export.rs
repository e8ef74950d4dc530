//! All progress as one file: RON, with a line for each entry, so that it can be read a part at a time.

use std::cmp::Reverse;
use std::io;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;

use super::entry::{Entry, Fact, LevelFile};
use super::journal::Journal;
use super::level_files::{MOST_BYTES_CARRIED, NO_PUZZLE};
use crate::platform::exported::{FIRST_LINE, MOST_BYTES};

pub(super) const OPENING_LINE: &str = "(version: 2, data: [";
pub(super) const CLOSING_LINE: &str = "])";
/// Of one entry. A level file at its limit fits, however it is encoded.
pub(super) const LONGEST_LINE: usize = 24 << 20;

/// Writes the file, an entry at each step.
pub(crate) struct Export {
    left: Vec<Arc<Entry>>,
    text: String,
    /// The names of the files in the levels folder that are too large to be levels.
    pub left_out: Vec<String>,
}

impl Export {
    /// It is made from memory, and so holds even what could not be stored.
    pub fn new(journal: &mut Journal, levels_folder: &Path) -> io::Result<Self> {
        let is_carried = |file: &LevelFile| file.contents.bytes().len() <= MOST_BYTES_CARRIED;
        let (levels, large): (Vec<_>, Vec<_>) =
            journal.take_stock(levels_folder)?.into_iter().partition(is_carried);
        let levels = levels
            .into_iter()
            .map(|file| Arc::new(Entry::derived(0, NO_PUZZLE, Fact::Arrival(file))));
        let unwritten = journal.local().filter(|entry| matches!(entry.fact, Fact::Arrival(_)));
        let mut left = Vec::from_iter(journal.shared().chain(unwritten).cloned().chain(levels));
        left.sort_by_cached_key(|entry| Reverse(entry.order()));
        let left_out = large.into_iter().map(|file| file.name).collect();
        Ok(Self { left, text: format!("{FIRST_LINE}\n{OPENING_LINE}\n"), left_out })
    }

    pub fn step(&mut self) -> ControlFlow<io::Result<Vec<u8>>, usize> {
        let Some(entry) = self.left.pop() else {
            return ControlFlow::Break(Ok(
                (std::mem::take(&mut self.text) + CLOSING_LINE + "\n").into()
            ));
        };
        if let Err(error) = ron::Options::default().to_writer(&mut self.text, &*entry) {
            return ControlFlow::Break(Err(io::Error::other(error)));
        }
        self.text += ",\n";
        match self.text.len() < MOST_BYTES - CLOSING_LINE.len() {
            true => ControlFlow::Continue(0),
            false => ControlFlow::Break(Err(io::ErrorKind::FileTooLarge.into())),
        }
    }
}

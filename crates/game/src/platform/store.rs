//! The one interface to the database, which is SQLite on a desktop and IndexedDB in a browser.
//!
//! No frame waits for it, but for the first rows at the start. What cannot be written is tried again.

use std::collections::VecDeque;
use std::io;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use web_time::Instant;

#[cfg(not(target_family = "wasm"))]
use super::desktop::database::Database;
use super::format::Problem;
use super::frames::Waker;
use super::rows::{Batch, Report, Row};
#[cfg(target_family = "wasm")]
use super::web::database::Database;

pub(crate) const DATABASE_FILE: &str = "progress.db";
const RETRY_AFTER: Duration = Duration::from_secs(3);

pub(crate) struct Store<T: Row> {
    database: Database<T>,
    waker: Waker,
    /// The batches that have had no answer, each with whether it is to be tried again.
    sent: VecDeque<(Arc<Batch<T>>, bool)>,
    failed: Batch<T>,
    next_try: Option<Instant>,
}

/// A [`Report`], or the answer to [`Store::write_once`].
pub(crate) enum News<T> {
    Report(Report<T>),
    WrittenOnce(io::Result<()>),
}

impl<T: Row> Store<T> {
    pub fn open(folder: &Path, waker: Waker) -> Self {
        let database = Database::open(folder.join(DATABASE_FILE), waker.clone());
        Self { database, waker, sent: VecDeque::new(), failed: Batch::default(), next_try: None }
    }

    /// Writes `batch` soon, and again until that succeeds.
    pub fn write(&mut self, batch: Batch<T>) {
        if !batch.is_empty() {
            self.send(batch, true);
        }
    }

    /// Writes `batch` whole or not at all, with one try.
    pub fn write_once(&mut self, batch: Batch<T>) {
        self.send(batch, false);
    }

    /// Asks for the rows that other copies of the game have added.
    pub fn refresh(&self) {
        self.database.refresh();
    }

    /// Whether all that was to be written has been.
    #[cfg(not(target_family = "wasm"))]
    pub fn is_settled(&self) -> bool {
        self.sent.is_empty() && self.failed.is_empty()
    }

    pub fn poll(&mut self) -> Option<News<T>> {
        if self.next_try.take_if(|due| *due <= Instant::now()).is_some() {
            let failed = std::mem::take(&mut self.failed);
            self.write(failed);
        }
        let outcome = match self.database.poll()? {
            Report::Written(outcome) => outcome,
            other => return Some(News::Report(other)),
        };
        Some(match (self.sent.pop_front()?, outcome) {
            ((_, false), outcome) => News::WrittenOnce(outcome),
            (_, Ok(())) => News::Report(Report::Written(Ok(()))),
            ((batch, true), Err(error)) => {
                self.failed.add.extend_from_slice(&batch.add);
                self.failed.remove.extend_from_slice(&batch.remove);
                self.waker.wake_at(*self.next_try.get_or_insert(Instant::now() + RETRY_AFTER));
                News::Report(Report::Failed(Problem::Unwritable(error)))
            }
        })
    }

    fn send(&mut self, batch: Batch<T>, is_retried: bool) {
        let batch = Arc::new(batch);
        self.sent.push_back((batch.clone(), is_retried));
        self.database.write(batch);
    }
}

impl<T: Row> Drop for Store<T> {
    /// One more try. The database then finishes its work as it closes.
    fn drop(&mut self) {
        let failed = std::mem::take(&mut self.failed);
        self.write(failed);
    }
}

//! The thread that reads and writes the database, so that no frame waits for a disk.

use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::Duration;

use super::backups;
use super::sqlite::{File, Page};
use crate::platform::format::Problem;
use crate::platform::frames::Waker;
use crate::platform::rows::{Batch, Report, Row};

/// So many of the latest rows are read before the first screen, and the rest behind it.
const FIRST_ROWS: u32 = 500;
const ROWS_AT_ONCE: u32 = 2000;
/// The rest wait for the first order, or this long, so as not to slow the start of the game.
const HEAD_START: Duration = Duration::from_secs(1);
const READ_AGAIN_AFTER: Duration = Duration::from_secs(1);

/// A batch to write, or nothing. After either, whatever is new is read.
type Order<T> = Option<Arc<Batch<T>>>;

/// Dropping it finishes the writes that are waiting.
pub(crate) struct Database<T> {
    running: Option<(Sender<Order<T>>, JoinHandle<()>)>,
    reports: Mutex<Receiver<Report<T>>>,
}

impl<T: Row> Database<T> {
    pub fn open(path: PathBuf, waker: Waker) -> Self {
        let ((orders, to_do), (reports, reported)) = (mpsc::channel(), mpsc::channel());
        let mut keeper = Keeper {
            path,
            reports,
            waker,
            epoch: None,
            place: None,
            is_checked: false,
            needs_backup: false,
        };
        let wait = keeper.read().max(HEAD_START);
        let thread = std::thread::spawn(move || keeper.serve(&to_do, wait));
        Self { running: Some((orders, thread)), reports: reported.into() }
    }

    pub fn write(&self, batch: Arc<Batch<T>>) {
        self.order(Some(batch));
    }

    pub fn refresh(&self) {
        self.order(None);
    }

    pub fn poll(&mut self) -> Option<Report<T>> {
        self.reports.get_mut().ok()?.try_recv().ok()
    }

    fn order(&self, order: Order<T>) {
        if self.running.as_ref().is_none_or(|(orders, _)| orders.send(order).is_err()) {
            bevy::log::error!("the thread that saves has stopped");
        }
    }
}

impl<T> Drop for Database<T> {
    fn drop(&mut self) {
        if let Some((orders, thread)) = self.running.take() {
            drop(orders);
            let _ = thread.join();
        }
    }
}

struct Keeper<T> {
    path: PathBuf,
    reports: Sender<Report<T>>,
    waker: Waker,
    epoch: Option<i64>,
    /// Of the last row that was read in order. `None` until the first rows have been read.
    place: Option<i64>,
    /// Every row has been read and found sound, so the file is fit to be backed up.
    is_checked: bool,
    needs_backup: bool,
}

impl<T: Row> Keeper<T> {
    fn serve(mut self, orders: &Receiver<Order<T>>, mut wait: Duration) {
        loop {
            match orders.recv_timeout(wait) {
                Ok(Some(batch)) => self.write(&batch),
                Ok(None) | Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return self.back_up(),
            }
            wait = self.read();
            if self.needs_backup && backups::is_due(&self.path) {
                self.back_up();
            }
        }
    }

    fn write(&mut self, batch: &Batch<T>) {
        let outcome = self.with_file(|_, file| file.write(batch));
        self.needs_backup |= outcome.is_ok();
        let outcome = outcome.map_err(|problem| match problem {
            Problem::Unreadable(error) | Problem::Unwritable(error) => error,
            Problem::Damaged(cause) => io::Error::other(cause),
            Problem::Newer => io::ErrorKind::Unsupported.into(),
        });
        // Success is no reason for a frame.
        if outcome.is_err() {
            self.waker.wake();
        }
        let _ = self.reports.send(Report::Written(outcome));
    }

    /// Reads some of what is new, and gives how long it may be until the next read.
    fn read(&mut self) -> Duration {
        let has_more = self.with_file(|keeper, file| {
            let page = match keeper.place {
                None => file.first_rows(FIRST_ROWS)?,
                Some(place) => file.rows_after(place, ROWS_AT_ONCE)?,
            };
            keeper.deliver(page)
        });
        match has_more {
            Ok(true) => Duration::ZERO,
            Ok(false) => {
                self.is_checked = true;
                self.report(Report::CaughtUp);
                Duration::MAX
            }
            Err(problem) => {
                let wait = if matches!(problem, Problem::Newer) {
                    Duration::MAX
                } else {
                    READ_AGAIN_AFTER
                };
                self.report(Report::Failed(problem));
                wait
            }
        }
    }

    /// Gives whether there may be more.
    fn deliver(&mut self, page: Page) -> Result<bool, Problem> {
        let count = page.bodies.len() as u32;
        let rows: Vec<T> = page.bodies.iter().filter_map(|body| ron::from_str(body).ok()).collect();
        // Its sum is right, so it is as it was written.
        let has_unknown = rows.len() < page.bodies.len();
        self.report(Report::Rows(rows));
        if page.is_damaged {
            return Err(Problem::damaged("a row has changed"));
        }
        if has_unknown {
            self.report(Report::Failed(Problem::Newer));
        }
        let has_more = count >= if self.place.is_some() { ROWS_AT_ONCE } else { FIRST_ROWS };
        let starts_over = self.place.is_none() && has_more;
        self.place = Some(page.last_place.filter(|_| !starts_over).or(self.place).unwrap_or(0));
        Ok(has_more)
    }

    fn back_up(&mut self) {
        if self.is_checked && std::mem::take(&mut self.needs_backup) {
            let path = self.path.clone();
            if let Err(problem) = self.with_file(|_, file| backups::make(&path, file)) {
                bevy::log::warn!("no backup was made: {problem:?}");
            }
        }
    }

    /// The file is opened each time, so it is always the one that is at the path now.
    fn with_file<R>(
        &mut self,
        mut work: impl FnMut(&mut Self, &mut File) -> Result<R, Problem>,
    ) -> Result<R, Problem> {
        let mut attempt = |keeper: &mut Self| {
            let folder = keeper.path.parent().unwrap_or(&keeper.path);
            std::fs::create_dir_all(folder).map_err(Problem::Unwritable)?;
            let mut file = File::open(&keeper.path)?;
            let epoch = file.epoch()?;
            if keeper.epoch.replace(epoch).is_some_and(|before| before != epoch) {
                (keeper.place, keeper.is_checked) = (None, false);
                keeper.report(Report::Replaced(None));
            }
            work(keeper, &mut file)
        };
        if !backups::is_lost(&self.path) {
            match attempt(self) {
                Err(Problem::Damaged(cause)) => {
                    bevy::log::warn!("the database is damaged: {cause}")
                }
                outcome => return outcome,
            }
        }
        let recovery = backups::restore(&self.path).map_err(Problem::Unwritable)?;
        (self.epoch, self.place, self.is_checked) = (None, None, false);
        self.report(Report::Replaced(Some(recovery)));
        attempt(self)
    }

    fn report(&self, report: Report<T>) {
        // Nobody listens once the game is closing.
        let _ = self.reports.send(report);
        self.waker.wake();
    }
}

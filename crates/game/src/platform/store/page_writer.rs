//! A browser's storage is written at once, since the page may be closed at any moment.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::backlog::{Backlog, Order, RETRY_AFTER};
use super::folder::Folder;
use crate::platform::frames::Redraw;

pub(super) struct Writer(Arc<Folder>, Mutex<Backlog>);

impl Writer {
    pub fn start(folder: Arc<Folder>) -> Self {
        Self(folder, Mutex::default())
    }

    pub fn send(&self, order: Order) {
        self.waiting().work_off([order], &self.0);
    }

    /// Tries again what has failed, if `due` has come, and says when the next try is.
    pub fn retry(&self, due: &mut Option<web_time::Instant>, redraw: &mut Redraw) {
        let (mut waiting, now) = (self.waiting(), web_time::Instant::now());
        if due.take_if(|due| *due <= now).is_some() {
            waiting.work_off([], &self.0);
        }
        if !waiting.is_empty() {
            redraw.wake_in(*due.get_or_insert(now + RETRY_AFTER) - now);
        }
    }

    fn waiting(&self) -> MutexGuard<'_, Backlog> {
        self.1.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

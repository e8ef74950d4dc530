//! The thread that writes, and tries again what failed.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use super::backlog::{Backlog, Order, RETRY_AFTER};
use super::folder::Folder;

/// Dropping it finishes the work that is waiting, with one more try for what has failed.
pub(super) struct Writer(Option<(Sender<Order>, JoinHandle<()>)>);

impl Writer {
    pub fn start(folder: Arc<Folder>) -> Self {
        let (sender, receiver) = mpsc::channel();
        Self(Some((sender, std::thread::spawn(move || write_until_closed(&folder, &receiver)))))
    }

    pub fn send(&self, order: Order) {
        if self.0.as_ref().is_none_or(|(sender, _)| sender.send(order).is_err()) {
            bevy::log::error!("the thread that saves has stopped");
        }
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

fn write_until_closed(folder: &Folder, receiver: &Receiver<Order>) {
    let mut waiting = Backlog::default();
    loop {
        let first =
            receiver.recv_timeout(if waiting.is_empty() { Duration::MAX } else { RETRY_AFTER });
        let is_closed = matches!(first, Err(RecvTimeoutError::Disconnected));
        waiting.work_off(first.into_iter().chain(receiver.try_iter()), folder);
        if is_closed {
            return;
        }
    }
}

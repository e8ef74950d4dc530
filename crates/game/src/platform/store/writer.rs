//! The thread that writes, and tries again what failed.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use super::folder::Folder;

const RETRY_AFTER: Duration = Duration::from_secs(3);

type Work = Box<dyn Fn(&Folder) -> io::Result<()> + Send>;

/// Dropping it finishes the work that is waiting, with one more try for what has failed.
pub(super) struct Writer(Option<(Sender<(String, Work)>, JoinHandle<()>)>);

impl Writer {
    pub fn start(folder: Arc<Folder>) -> Self {
        let (sender, receiver) = mpsc::channel();
        Self(Some((sender, std::thread::spawn(move || write_until_closed(&folder, &receiver)))))
    }

    pub fn send(&self, subject: String, work: Work) {
        if self.0.as_ref().is_none_or(|(sender, _)| sender.send((subject, work)).is_err()) {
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

fn write_until_closed(folder: &Folder, receiver: &Receiver<(String, Work)>) {
    let mut waiting: Vec<(String, Work)> = Vec::new();
    loop {
        let first =
            receiver.recv_timeout(if waiting.is_empty() { Duration::MAX } else { RETRY_AFTER });
        let is_closed = matches!(first, Err(RecvTimeoutError::Disconnected));
        for (subject, work) in first.into_iter().chain(receiver.try_iter()) {
            waiting.retain(|(other, _)| *other != subject);
            waiting.push((subject, work));
        }
        let mut failure = None;
        waiting.retain(|(_, work)| {
            folder.locked(work).map_err(|error| failure = Some(error)).is_err()
        });
        folder.report_writes(failure);
        if is_closed {
            return;
        }
    }
}

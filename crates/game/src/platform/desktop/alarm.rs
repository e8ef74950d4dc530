//! A thread that wakes the event loop.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

#[derive(Clone)]
pub(crate) struct Alarm(Sender<Instant>);

/// What makes an [`Alarm`] ring, once it is started.
pub(crate) struct Clockwork(Mutex<Receiver<Instant>>);

impl Alarm {
    pub fn new() -> (Self, Clockwork) {
        let (sender, requests) = mpsc::channel();
        (Self(sender), Clockwork(requests.into()))
    }

    pub fn ring_at(&self, time: Instant) {
        // Nobody listens without a window, or once it has closed.
        let _ = self.0.send(time);
    }
}

impl Clockwork {
    /// `ring` tells whether anyone still listens.
    pub fn start(self, ring: impl Fn() -> bool + Send + 'static) {
        let Ok(requests) = self.0.into_inner() else { return };
        std::thread::spawn(move || {
            let mut alarms: Vec<Instant> = Vec::new();
            loop {
                let wait =
                    alarms.iter().min().map(|time| time.saturating_duration_since(Instant::now()));
                match requests.recv_timeout(wait.unwrap_or(Duration::MAX)) {
                    Ok(time) => alarms.push(time),
                    Err(RecvTimeoutError::Disconnected) => return,
                    Err(RecvTimeoutError::Timeout) => {
                        alarms.retain(|&time| time > Instant::now());
                        if !ring() {
                            return;
                        }
                    }
                }
            }
        });
    }
}

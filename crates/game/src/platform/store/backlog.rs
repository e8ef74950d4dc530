//! The writes that are waiting, because they are new or have failed.

use std::io;
use std::time::Duration;

use super::folder::Folder;

pub(super) const RETRY_AFTER: Duration = Duration::from_secs(3);

type Work = Box<dyn Fn(&Folder) -> io::Result<()> + Send>;

pub(super) enum Order {
    /// Work on a subject, which is tried until it succeeds.
    Write(String, Work),
    /// Runs once, after the writes that came before it have been tried.
    Visit(Box<dyn FnOnce(&Folder) + Send>),
}

#[derive(Default)]
pub(super) struct Backlog(Vec<(String, Work)>);

impl Backlog {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds `orders`, and tries all that is waiting.
    pub fn work_off(&mut self, orders: impl IntoIterator<Item = Order>, folder: &Folder) {
        for order in orders {
            match order {
                Order::Write(subject, work) => {
                    self.0.retain(|(other, _)| *other != subject);
                    self.0.push((subject, work));
                }
                Order::Visit(visit) => {
                    self.write(folder);
                    visit(folder);
                }
            }
        }
        self.write(folder);
    }

    fn write(&mut self, folder: &Folder) {
        let mut failure = None;
        self.0.retain(|(_, work)| {
            folder.locked(work).map_err(|error| failure = Some(error)).is_err()
        });
        folder.report_writes(failure);
    }
}

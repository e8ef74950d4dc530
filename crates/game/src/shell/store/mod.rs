//! The player's files, written on a thread of their own so that no frame waits for a disk.

mod folder;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;

use bevy::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use self::folder::{Folder, Problem};
use super::Phase;
use super::exchange::printable;
use super::idle::{Pace, Waker};
use super::locale::{Locale, tr};
use super::notice::Notice;

/// The contents of a file in the player's folder.
pub(crate) trait Stored: Serialize + DeserializeOwned + Send + 'static {
    /// Raised whenever an older release could no longer read the file whole.
    const VERSION: u32;

    /// What to keep when `newer` is to be stored where `self` already is.
    fn merged(self, newer: Self) -> Self {
        newer
    }
}

type Write = Box<dyn FnOnce(&Folder) + Send>;

#[derive(Resource)]
pub(crate) struct Store {
    folder: Arc<Folder>,
    waker: Arc<Mutex<Option<Waker>>>,
    /// Each write comes with the name of its file.
    writer: Option<(Sender<(String, Write)>, JoinHandle<()>)>,
}

impl Store {
    pub fn in_usual_folder() -> Self {
        let chosen = std::env::var_os("POPSLIDE_HOME").filter(|path| !path.is_empty());
        let usual =
            || Some(directories::ProjectDirs::from("", "", "Popslide")?.data_dir().to_owned());
        Self::new(
            chosen.map(PathBuf::from).or_else(usual).unwrap_or_else(|| "popslide-data".into()),
        )
    }

    pub fn new(path: PathBuf) -> Self {
        let folder = Arc::new(Folder::new(path));
        let waker = Arc::<Mutex<Option<Waker>>>::default();
        let (sender, receiver) = mpsc::channel::<(String, Write)>();
        let (its_folder, its_waker) = (folder.clone(), waker.clone());
        let thread = std::thread::spawn(move || {
            while let Ok(first) = receiver.recv() {
                // Of several writes to one file, only the last matters.
                let mut writes = vec![first];
                for write in receiver.try_iter() {
                    writes.retain(|(name, _)| *name != write.0);
                    writes.push(write);
                }
                writes.into_iter().for_each(|(_, write)| write(&its_folder));
                if its_folder.has_problems() {
                    its_waker
                        .lock()
                        .unwrap_or_else(PoisonError::into_inner)
                        .iter()
                        .for_each(Waker::wake);
                }
            }
        });
        Self { folder, waker, writer: Some((sender, thread)) }
    }

    /// Where the player's own levels are.
    pub fn levels_folder(&self) -> PathBuf {
        self.folder.path().join("levels")
    }

    /// Reads `<name>.ron` at once. What is wrong with it becomes a notice.
    pub fn load<T: Stored>(&self, name: &str) -> Option<T> {
        self.folder.read(name)
    }

    /// Writes `contents` to `<name>.ron`, soon.
    pub fn save<T: Stored>(&self, name: &str, contents: T) {
        let name = name.to_owned();
        let write =
            (name.clone(), Box::new(move |folder: &Folder| folder.write(&name, contents)) as Write);
        if self.writer.as_ref().is_none_or(|(sender, _)| sender.send(write).is_err()) {
            error!("the thread that saves has stopped");
        }
    }
}

impl Drop for Store {
    /// Finishes the writes that are waiting.
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.writer.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

/// Replaces a file whole or not at all, making its folder if need be.
pub(crate) fn write_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    io::Write::write_all(file.as_file_mut(), contents)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, lend_waker).add_systems(Update, report_problems.in_set(Phase::Gather));
}

fn lend_waker(store: Res<Store>, pace: Res<Pace>) {
    *store.waker.lock().unwrap_or_else(PoisonError::into_inner) = Some(pace.waker());
}

fn report_problems(store: Res<Store>, locale: Res<Locale>, mut notices: MessageWriter<Notice>) {
    for (path, problem) in store.folder.take_problems() {
        let file = printable(path);
        notices.write(Notice::problem(match problem {
            Problem::Damaged(cause) => tr!(locale, "file-damaged", file = file, cause = cause),
            Problem::Newer => tr!(locale, "file-newer", file = file),
            Problem::Unreadable(error) => {
                tr!(locale, "file-damaged", file = file, cause = locale.io_error(&error))
            }
            Problem::Unwritable(error) => {
                tr!(locale, "cannot-save", file = file, cause = locale.io_error(&error))
            }
        }));
    }
}

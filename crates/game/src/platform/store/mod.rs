//! The player's files, written on a thread of their own so that no frame waits for a disk.

mod backlog;
pub(crate) mod bundle;
mod folder;
mod format;
#[cfg(target_family = "wasm")]
mod page_writer;
#[cfg(not(target_family = "wasm"))]
mod writer;

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use self::backlog::Order;
#[cfg(target_family = "wasm")]
use self::page_writer::Writer;
#[cfg(not(target_family = "wasm"))]
use self::writer::Writer;
use super::files::usual_folder;
use super::frames::Redraw;
use super::job::Job;

pub(crate) use self::folder::Folder;
pub use self::format::Stored;
pub(crate) use self::format::{Problem, parse};

#[derive(Resource)]
pub(crate) struct Store {
    folder: Arc<Folder>,
    writer: Writer,
}

impl Default for Store {
    /// In the usual folder.
    fn default() -> Self {
        Self::new(usual_folder())
    }
}

impl Store {
    pub fn new(path: PathBuf) -> Self {
        let folder = Arc::new(Folder::new(path));
        Self { writer: Writer::start(folder.clone()), folder }
    }

    /// For reading at once. What is wrong with a file is kept as a [`Problem`].
    pub fn folder(&self) -> &Folder {
        &self.folder
    }

    /// Where the player's own levels are.
    pub fn levels_folder(&self) -> PathBuf {
        self.folder.path().join("levels")
    }

    /// Reads `<name>.ron` at once.
    pub fn load<T: Stored>(&self, name: &str) -> Option<T> {
        self.folder.read(name)
    }

    /// Merges `contents` into `<name>.ron`, soon.
    pub fn save<T: Stored + Clone>(&self, name: &str, contents: T) {
        let file = name.to_owned();
        self.transact(name, move |folder| {
            folder.update(&file, |stored| T::merged_into(stored, contents.clone()))
        });
    }

    /// Runs `work` soon, while no other copy of the game writes, and again until it succeeds.
    ///
    /// Later work on the same `subject` takes its place.
    pub fn transact(
        &self,
        subject: &str,
        work: impl Fn(&Folder) -> io::Result<()> + Send + 'static,
    ) {
        self.writer.send(Order::Write(subject.to_owned(), Box::new(work)));
    }

    /// Runs `work` once, when all that has been saved so far has been tried.
    pub fn visit<T: Send + 'static>(
        &self,
        redraw: &Redraw,
        work: impl FnOnce(&Folder) -> T + Send + 'static,
    ) -> Job<T> {
        let (job, progress) = Job::promised(redraw);
        self.writer.send(Order::Visit(Box::new(move |folder| progress.finish(work(folder)))));
        job
    }
}

pub(super) fn plugin(app: &mut App) {
    let waker = app.world().resource::<Redraw>().waker();
    app.world_mut().get_resource_or_init::<Store>().folder.on_problem(waker);
    #[cfg(target_family = "wasm")]
    {
        if !super::web::disk::is_lasting() {
            let refusal = io::ErrorKind::PermissionDenied.into();
            app.world().resource::<Store>().folder.report_writes(Some(refusal));
        }
        let retry = |store: Res<Store>, mut due: Local<_>, mut redraw: ResMut<Redraw>| {
            store.writer.retry(&mut due, &mut redraw);
        };
        app.add_systems(First, retry);
    }
}

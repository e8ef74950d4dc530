//! The player's files, written on a thread of their own so that no frame waits for a disk.

mod folder;
mod format;
mod writer;

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use self::writer::Writer;
use super::frames::Redraw;

pub(crate) use self::folder::Folder;
pub(crate) use self::format::Problem;
pub use self::format::Stored;

#[derive(Resource)]
pub(crate) struct Store {
    folder: Arc<Folder>,
    writer: Writer,
}

impl Default for Store {
    /// In the usual folder.
    fn default() -> Self {
        let chosen = std::env::var_os("POPSLIDE_HOME").filter(|path| !path.is_empty());
        let usual =
            || Some(directories::ProjectDirs::from("", "", "Popslide")?.data_dir().to_owned());
        Self::new(
            chosen.map(PathBuf::from).or_else(usual).unwrap_or_else(|| "popslide-data".into()),
        )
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
        self.writer.send(subject.to_owned(), Box::new(work));
    }
}

pub(super) fn plugin(app: &mut App) {
    let waker = app.world().resource::<Redraw>().waker();
    app.world_mut().get_resource_or_init::<Store>().folder.on_problem(waker);
}

//! The `dev` feature: follows edits to `assets` and `levels` in the working directory.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Mutex, PoisonError};

use bevy::prelude::*;
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use super::content::{Content, ContentEdited};
use super::frames::Redraw;

#[derive(Resource)]
struct Watch {
    root: PathBuf,
    edited: Mutex<Receiver<PathBuf>>,
    _watcher: RecommendedWatcher,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, watch).add_systems(First, read_edits);
}

fn watch(redraw: Res<Redraw>, mut commands: Commands) -> Result {
    let ((sender, edited), waker) = (mpsc::channel(), redraw.waker());
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        for event in event.into_iter().filter(|event| !event.kind.is_access()) {
            event.paths.into_iter().for_each(|path| _ = sender.send(path));
            waker.wake();
        }
    })?;
    let root = std::env::current_dir()?;
    for folder in ["assets", "levels"].map(|name| root.join(name)).iter().filter(|it| it.is_dir()) {
        watcher.watch(folder, RecursiveMode::Recursive)?;
    }
    commands.insert_resource(Watch { root, edited: edited.into(), _watcher: watcher });
    Ok(())
}

fn read_edits(
    watch: If<Res<Watch>>,
    mut content: ResMut<Content>,
    mut edits: MessageWriter<ContentEdited>,
) {
    let edited = watch.edited.lock().unwrap_or_else(PoisonError::into_inner);
    for path in BTreeSet::from_iter(edited.try_iter()) {
        let is_ours = path.extension().is_some_and(|it| it == "ftl" || it == "ron" || it == "svg");
        // An editor empties a file before it fills it.
        let bytes = fs::read(&path).ok().filter(|bytes| is_ours && !bytes.is_empty());
        if let (Some(bytes), Ok(inside)) = (bytes, path.strip_prefix(&watch.root)) {
            let name = inside.to_string_lossy().replace('\\', "/");
            info!("reloaded {name}");
            content.insert(name.clone(), bytes);
            edits.write(ContentEdited(name));
        }
    }
}

//! Resources that are kept as files which a person can edit, such as the settings.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use bevy::ecs::component::Mutable;
use bevy::prelude::*;

use super::files::{read_at_most, ron_files, write_atomically};
use super::format::{Problem, Stored, parse, to_text};
use super::frames::Redraw;
use super::home::Home;

/// Far more than any such file; what is larger is damaged, and is not read to its end.
const MOST_BYTES: usize = 1 << 20;
/// Between two writes, as while a window is being resized, or after one that failed.
const PAUSE: Duration = Duration::from_secs(1);

pub(crate) trait Preferences:
    Resource<Mutability = Mutable> + Stored + Clone + Default + PartialEq
{
    const FILE: &str;

    /// `stored`, with what has changed from `before` to `self`. So two open copies keep each
    /// other's changes.
    fn applied_to(&self, before: &Self, stored: Self) -> Self;
}

#[derive(Resource)]
struct Synced<T> {
    path: PathBuf,
    /// The resource as it was when it last agreed with its file.
    before: T,
    /// The file could not be read at the start, and is waited for.
    is_unread: bool,
    next_write: Duration,
}

/// Reads the file at once, and writes it whenever the resource has changed.
pub(crate) fn keep<T: Preferences>(app: &mut App) {
    let mut home = app.world_mut().get_resource_or_init::<Home>();
    let path = file_in_use(&home.path, T::FILE);
    let stored = read::<T>(&path);
    let is_unread = matches!(stored, Err(Problem::Unreadable(_)));
    let value = stored.map_err(|problem| home.report(&path, problem)).unwrap_or_default();
    app.insert_resource(Synced { path, before: value.clone(), is_unread, next_write: default() })
        .insert_resource(value)
        .add_systems(Last, save::<T>.after(bevy::window::ExitSystems));
}

/// Earlier releases went on in `<name>.1.ron`, and so on, after a file that they could not read.
fn file_in_use(folder: &Path, name: &str) -> PathBuf {
    let numbers = ron_files(folder).into_iter().filter_map(|file| {
        file.path.file_stem()?.to_str()?.strip_prefix(name)?.strip_prefix('.')?.parse::<u16>().ok()
    });
    folder.join(numbers.max().map_or(format!("{name}.ron"), |it| format!("{name}.{it}.ron")))
}

fn read<T: Preferences>(path: &Path) -> Result<T, Problem> {
    match read_at_most(path, MOST_BYTES) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(default()),
        bytes => parse(&bytes.map_err(Problem::Unreadable)?),
    }
}

fn save<T: Preferences>(
    mut value: ResMut<T>,
    mut synced: ResMut<Synced<T>>,
    exits: MessageReader<AppExit>,
    (time, mut redraw): (Res<Time<Real>>, ResMut<Redraw>),
    mut home: ResMut<Home>,
) {
    if *value == synced.before && !synced.is_unread {
        return;
    }
    if time.elapsed() < synced.next_write && exits.is_empty() {
        return redraw.wake_in(synced.next_write - time.elapsed());
    }
    synced.next_write = time.elapsed() + PAUSE;
    match write(&*value, &synced) {
        Ok(stored) => {
            if std::mem::take(&mut synced.is_unread) {
                *value = stored;
                redraw.draw_again();
            }
            synced.before = value.clone();
            home.report_mended(&synced.path);
        }
        // It is never written over, so the change lasts for this run alone.
        Err(Problem::Newer) => (synced.before, synced.is_unread) = (value.clone(), false),
        Err(problem) => {
            home.report(&synced.path, problem);
            redraw.wake_in(PAUSE);
        }
    }
}

fn write<T: Preferences>(value: &T, Synced { path, before, .. }: &Synced<T>) -> Result<T, Problem> {
    let stored = match read::<T>(path) {
        Err(Problem::Damaged(_)) => {
            let bytes = read_at_most(path, usize::MAX).map_err(Problem::Unreadable)?;
            let copy = format!("{}-damaged-{:08x}.txt", T::FILE, crc32fast::hash(&bytes));
            write_atomically(&path.with_file_name(copy), &bytes).map_err(Problem::Unwritable)?;
            before.clone()
        }
        stored => stored?,
    };
    let changed = value.applied_to(before, stored);
    if value != before {
        let written = to_text(&changed).and_then(|text| write_atomically(path, text.as_bytes()));
        written.map_err(Problem::Unwritable)?;
    }
    Ok(changed)
}

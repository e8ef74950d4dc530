//! Writing changes to the player's own levels, and undoing them.

use std::io;
use std::marker::PhantomData;
use std::path::Path;

use bevy::prelude::*;

use super::arranging::{Change, Refusal, Rewrite};
use super::own_file::{MOST_BYTES_KEPT, OwnFile, path_for_level};
use super::shelf::Shelf;
use crate::interface::locale::Locale;
use crate::interface::notice::Notice;
use crate::interface::screen::{Dialog, Page};
use crate::interface::ui::{Widget, button};
use crate::platform::files::{read_at_most, remove_file, write_atomically};
use crate::platform::input::Input;
use crate::platform::keys::Shortcut;
use crate::platform::schedule::{Respond, Step};
use crate::platform::store::Store;
use crate::play::conditions::under;
use crate::play::sharing::shareable::Shareable;
use crate::tr;

/// The changes of this run, the latest last.
#[derive(Resource)]
pub(crate) struct History<P>(Vec<Vec<Rewrite>>, PhantomData<P>);

impl<P: Shareable> History<P> {
    pub(super) fn undo_button(&self, locale: &Locale) -> Option<Widget> {
        (!self.0.is_empty()).then(|| button(tr!(locale, "undo")).on_press(undo::<P>))
    }
}

pub(super) fn plugin<P: Shareable>(app: &mut App) {
    let is_picking =
        under::<P>(Page::Levels, Dialog::None).or_else(under::<P>(Page::Pack, Dialog::None));
    let undo_on_shortcut = |input: Res<Input>, mut commands: Commands| {
        if input.is(Shortcut::Undo) {
            commands.queue(undo::<P>);
        }
    };
    app.insert_resource(History::<P>(Vec::new(), PhantomData))
        .add_systems(Respond, undo_on_shortcut.in_set(Step::Shortcuts).run_if(is_picking));
}

/// Makes `change`, or tells the player why not. Gives the file that it wrote first, if it did.
pub(crate) fn change<P: Shareable>(
    file: &OwnFile<P>,
    change: Change<P>,
    world: &mut World,
) -> Result<Option<OwnFile<P>>, Told> {
    let rewrites = change.rewrites(file).map_err(|refusal| tell::<P>(&refusal, world))?;
    commit(rewrites, world)
}

/// A refusal that the player has been shown.
pub(crate) struct Told;

pub(crate) fn commit<P: Shareable>(
    rewrites: Vec<Rewrite>,
    world: &mut World,
) -> Result<Option<OwnFile<P>>, Told> {
    let (done, outcome) = write_all::<P>(rewrites, world);
    let written = done.first().and_then(|first| world.resource::<Shelf<P>>().get(&first.path));
    let written = written.cloned();
    world.resource_mut::<History<P>>().0.extend(Some(done).filter(|done| !done.is_empty()));
    outcome.map(|()| written).map_err(|refusal| tell::<P>(&refusal, world))
}

/// Keeps the very bytes of a level file that has been opened, so that they read again.
pub(super) fn keep<P: Shareable>(bytes: &[u8], world: &mut World) -> Option<OwnFile<P>> {
    let folder = world.resource::<Store>().levels_folder();
    // Named by its length and checksum, so that opening a file twice keeps it once. If the player
    // has changed what was kept, the next name is tried.
    let id = (bytes.len() as u64) << 32 | u64::from(crc32fast::hash(bytes));
    let is_taken = |path: &Path| matches!(contents(path), Ok(Some(other)) if other != bytes);
    let path = (id..).map(|id| path_for_level(&folder, id)).find(|path| !is_taken(path))?;
    if let Ok(Some(_)) = contents(&path) {
        world.resource_mut::<Shelf<P>>().note(&path, Some(bytes));
        return OwnFile::parse(&path, bytes);
    }
    let kept = commit(vec![Rewrite::new_file(path, bytes)], world).ok()??;
    let key = if kept.is_pack() { "pack-kept" } else { "saved-to-my-levels" };
    world.write_message(Notice::news(tr!(world.resource::<Locale>(), key)));
    Some(kept)
}

fn undo<P: Shareable>(world: &mut World) {
    let Some(last) = world.resource_mut::<History<P>>().0.pop() else { return };
    let reversed = last.into_iter().rev().map(|Rewrite { path, before, after, .. }| Rewrite {
        path,
        before: after,
        after: before,
        // There is no redo, so what is undone is kept as a deletion is.
        loses_something: true,
    });
    match write_all::<P>(reversed.collect(), world).1 {
        Ok(()) => _ = world.write_message(Notice::news(tr!(world.resource::<Locale>(), "undone"))),
        Err(refusal) => _ = tell::<P>(&refusal, world),
    }
}

/// Those that were written, and what stopped the rest.
fn write_all<P: Shareable>(
    rewrites: Vec<Rewrite>,
    world: &mut World,
) -> (Vec<Rewrite>, Result<(), Refusal>) {
    let mut done = Vec::new();
    let outcome = rewrites.iter().try_for_each(check_unchanged).and_then(|()| {
        rewrites.into_iter().try_for_each(|rewrite| {
            write(&rewrite).map_err(|error| Refusal::Unwritable(rewrite.path.clone(), error))?;
            world.resource_mut::<Shelf<P>>().note(&rewrite.path, rewrite.after.as_deref());
            done.push(rewrite);
            Ok(())
        })
    });
    (done, outcome)
}

/// An editor, or another copy of the game, may have been at the file since it was read.
fn check_unchanged(Rewrite { path, before, .. }: &Rewrite) -> Result<(), Refusal> {
    match contents(path) {
        Ok(now) if now.as_deref() == before.as_deref() => Ok(()),
        Ok(_) => Err(Refusal::ChangedElsewhere(path.clone())),
        Err(error) => Err(Refusal::Unwritable(path.clone(), error)),
    }
}

fn write(Rewrite { path, before, after, loses_something }: &Rewrite) -> io::Result<()> {
    if let Some(before) = before.as_ref().filter(|_| *loses_something) {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let stem: String = stem.chars().take(40).collect();
        let name = format!("{stem}-{:08x}.ron", crc32fast::hash(before));
        write_atomically(&path.with_file_name("deleted").join(name), before)?;
    }
    match after {
        Some(contents) => write_atomically(path, contents),
        None => remove_file(path),
    }
}

fn contents(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match read_at_most(path, MOST_BYTES_KEPT + 1) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

fn tell<P: Shareable>(refusal: &Refusal, world: &mut World) -> Told {
    world.resource_mut::<Shelf<P>>().look_again();
    world.write_message(Notice::problem(refusal.message(world.resource())));
    Told
}

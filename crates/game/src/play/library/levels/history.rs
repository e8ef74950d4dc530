//! Writing changes to the player's own levels, and undoing them.

use std::io;
use std::marker::PhantomData;
use std::path::Path;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use puzzle_core::{Phrase, phrase};

use super::arranging::{Change, Refusal, Rewrite};
use super::own_file::{MOST_BYTES_KEPT, OwnFile, path_for_level};
use super::shelf::Shelf;
use crate::interface::locale::Locale;
use crate::interface::notice::Notice;
use crate::interface::screen::{Dialog, Page};
use crate::interface::ui::{Widget, plate, text};
use crate::platform::files::{read_at_most, remove_file, write_atomically};
use crate::platform::home::Home;
use crate::platform::input::Input;
use crate::platform::keys::Shortcut;
use crate::platform::schedule::{Respond, Step};
use crate::play::board::conditions::under;
use crate::play::library::sharing::shareable::Shareable;
use crate::play::progress::entry::LevelFile;
use crate::play::progress::journal::Journal;
use crate::play::session::state::fingerprint;
use crate::tr;

/// The changes of this run, the latest last, each with the name of what it was about.
#[derive(Resource)]
pub(crate) struct History<P>(Vec<(Phrase, Vec<Rewrite>)>, PhantomData<P>);

#[derive(Event, Clone)]
struct UndoChange<P>(PhantomData<P>);

/// A refusal that the player has been shown.
pub(crate) struct Told;

/// The means to change the player's level files.
#[derive(SystemParam)]
pub(crate) struct OwnLevels<'w, 's, P: Shareable> {
    pub home: Res<'w, Home>,
    pub locale: Res<'w, Locale>,
    pub journal: ResMut<'w, Journal>,
    pub commands: Commands<'w, 's>,
    shelf: ResMut<'w, Shelf<P>>,
    history: ResMut<'w, History<P>>,
}

impl<P: Shareable> History<P> {
    pub(super) fn undo_button(&self, locale: &Locale) -> Option<Widget> {
        let (name, _) = self.0.last()?;
        let label = text(tr!(locale, "undo-change-to", name), 16.0).one_line().at_most(22);
        Some(plate([label]).triggers(UndoChange::<P>(PhantomData)))
    }
}

pub(super) fn plugin<P: Shareable>(app: &mut App) {
    let is_picking =
        under::<P>(Page::Levels, Dialog::None).or_else(under::<P>(Page::Pack, Dialog::None));
    app.insert_resource(History::<P>(Vec::new(), PhantomData))
        .add_observer(undo::<P>)
        .add_systems(Respond, undo_on_shortcut::<P>.in_set(Step::Shortcuts).run_if(is_picking));
}

fn undo_on_shortcut<P: Shareable>(input: Res<Input>, mut commands: Commands) {
    if input.is(Shortcut::Undo) {
        commands.trigger(UndoChange::<P>(PhantomData));
    }
}

fn undo<P: Shareable>(_: On<UndoChange<P>>, mut levels: OwnLevels<P>) {
    let Some((name, last)) = levels.history.0.pop() else { return };
    // There is no redo, so what is undone is kept as a deletion is.
    let reversed = last.into_iter().rev().map(|Rewrite { path, before, after, .. }| Rewrite {
        path,
        before: after,
        after: before,
        loses_something: true,
    });
    match levels.write_all(reversed.collect()).1 {
        Ok(()) => levels.announce(phrase!("change-undone", name)),
        Err(refusal) => _ = levels.tell(&refusal),
    }
}

impl<P: Shareable> OwnLevels<'_, '_, P> {
    /// Makes `change`, or tells the player why not. Gives the file that it wrote first, if it did.
    pub fn change(
        &mut self,
        file: &OwnFile<P>,
        change: Change<P>,
        name: Phrase,
    ) -> Result<Option<OwnFile<P>>, Told> {
        let rewrites =
            change.rewrites(file, &self.locale).map_err(|refusal| self.tell(&refusal))?;
        self.commit(rewrites, name)
    }

    pub fn commit(
        &mut self,
        rewrites: Vec<Rewrite>,
        name: Phrase,
    ) -> Result<Option<OwnFile<P>>, Told> {
        let (done, outcome) = self.write_all(rewrites);
        let written = done.first().and_then(|first| self.shelf.get(&first.path)).cloned();
        self.history.0.extend((!done.is_empty()).then_some((name, done)));
        outcome.map(|()| written).map_err(|refusal| self.tell(&refusal))
    }

    pub fn announce(&mut self, news: Phrase) {
        self.commands.write_message(Notice::news(self.locale.say(&news)));
    }

    /// Keeps the very bytes of a level file that has been opened, so that they read again.
    pub(super) fn keep(&mut self, bytes: &[u8]) -> Option<OwnFile<P>> {
        let folder = self.home.levels_folder();
        // Named by its length and checksum, so that opening a file twice keeps it once. If the player
        // has changed what was kept, the next name is tried.
        let id = (bytes.len() as u64) << 32 | u64::from(crc32fast::hash(bytes));
        let is_taken = |path: &Path| matches!(contents(path), Ok(Some(other)) if other != bytes);
        let path = (id..).map(|id| path_for_level(&folder, id)).find(|path| !is_taken(path))?;
        let file = OwnFile::parse(&path, bytes)?;
        if let Ok(Some(_)) = contents(&path) {
            self.shelf.note(&path, Some(bytes));
        } else {
            self.commit(vec![Rewrite::new_file(path, bytes)], file.title()).ok()?;
            self.announce(phrase!(if file.is_pack() { "pack-kept" } else { "saved-to-my-levels" }));
        }
        Some(file)
    }

    /// Those that were written, and what stopped the rest.
    fn write_all(&mut self, rewrites: Vec<Rewrite>) -> (Vec<Rewrite>, Result<(), Refusal>) {
        let mut done = Vec::new();
        let outcome = rewrites.iter().try_for_each(check_unchanged).and_then(|()| {
            rewrites.into_iter().try_for_each(|rewrite| {
                self.write(&rewrite)
                    .map_err(|error| Refusal::Unwritable(rewrite.path.clone(), error))?;
                done.push(rewrite);
                Ok(())
            })
        });
        (done, outcome)
    }

    fn write(
        &mut self,
        Rewrite { path, before, after, loses_something }: &Rewrite,
    ) -> io::Result<()> {
        match after {
            Some(contents) => write_atomically(path, contents)?,
            None => remove_file(path)?,
        }
        if let Some(former) =
            before.as_ref().filter(|_| before != after).map(|it| LevelFile::new(path, it))
        {
            self.journal.retire_level(former.subject(), Some(former).filter(|_| *loses_something));
        }
        after.iter().for_each(|contents| self.journal.revive_level(fingerprint(contents)));
        self.shelf.note(path, after.as_deref());
        Ok(())
    }

    fn tell(&mut self, refusal: &Refusal) -> Told {
        self.shelf.look_again();
        self.commands.write_message(Notice::problem(self.locale.say(&refusal.message())));
        Told
    }
}

/// An editor, or another copy of the game, may have been at the file since it was read.
fn check_unchanged(Rewrite { path, before, .. }: &Rewrite) -> Result<(), Refusal> {
    match contents(path) {
        Ok(now) if now.as_deref() == before.as_deref() => Ok(()),
        Ok(_) => Err(Refusal::ChangedElsewhere(path.clone())),
        Err(error) => Err(Refusal::Unwritable(path.clone(), error)),
    }
}

fn contents(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match read_at_most(path, MOST_BYTES_KEPT + 1) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

//! A resource of a puzzle's own that is kept from one run of the game to the next.

use bevy::prelude::*;

use super::entry::Document;
use super::journal::{Journal, Progress};
use super::summary::Summary;
use crate::platform::format::{Problem, Stored, parse, to_text};
use crate::play::board::playable::Playable;

/// A puzzle has one such resource, so it needs no more of a name.
pub(crate) const OWN_DATA: u64 = 0;

pub(crate) fn plugin<P: Playable, T: Resource + Stored + Clone + Default>(app: &mut App) {
    app.init_resource::<T>().add_systems(Startup, load::<P, T>).add_systems(
        PostUpdate,
        (save::<P, T>, load::<P, T>.run_if(resource_changed::<Journal>)).chain(),
    );
}

/// What all the copies that have changed it come to.
fn stored<T: Stored>(summary: &Summary) -> Result<Option<T>, Problem> {
    let texts = summary.documents.of(OWN_DATA).filter_map(|it| match it.document? {
        Document::Own(text) => Some(text),
        _ => None,
    });
    texts
        .into_iter()
        .try_fold(None, |all, text| Ok(Some(T::merged_into(all, parse(text.as_bytes())?))))
}

fn load<P: Playable, T: Resource + Stored>(
    progress: Progress<P>,
    data: Res<T>,
    mut commands: Commands,
) {
    let is_news = |stored: &T| to_text(stored).ok() != to_text(&*data).ok();
    if let Some(stored) = stored::<T>(progress.summary()).ok().flatten().filter(is_news) {
        // Put in anew, so that it counts as added and is not written back.
        commands.remove_resource::<T>();
        commands.insert_resource(stored);
    }
}

fn save<P: Playable, T: Resource + Stored + Clone>(data: Res<T>, mut journal: ResMut<Journal>) {
    if !data.is_changed() || data.is_added() {
        return;
    }
    let summary = journal.of(P::ID);
    // What cannot be read, as from a newer release, is never replaced.
    let Ok(stored) = stored::<T>(summary) else { return };
    let before = stored.as_ref().and_then(|stored| to_text(stored).ok());
    if let Some(text) =
        to_text(&T::merged_into(stored, data.clone())).ok().filter(|it| before.as_ref() != Some(it))
    {
        let state = summary.documents.replacing_all(OWN_DATA, Some(Document::Own(text)));
        journal.record(P::ID, state);
    }
}

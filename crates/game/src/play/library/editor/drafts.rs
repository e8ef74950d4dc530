//! Keeping the draft between runs. One that another has replaced can be got back.

use std::marker::PhantomData;

use bevy::prelude::*;
use puzzle_core::phrase;

use super::editable::{Draft, Editable};
use super::state::{Editor, Kept};
use crate::interface::screen::{Go, Page, Screen};
use crate::interface::ui::Action;
use crate::platform::format::{parse, to_text};
use crate::platform::schedule::Phase;
use crate::play::library::levels::bin::{Bin, Binned, bin_is_stale};
use crate::play::progress::documents::Revision;
use crate::play::progress::entry::{Document, Fact};
use crate::play::progress::journal::Journal;

#[derive(Event, Clone)]
struct RestoreDraft<P>(u64, PhantomData<P>);

#[derive(Event, Clone)]
struct PurgeDraft<P>(u64, PhantomData<P>);

pub(super) fn plugin<P: Editable>(app: &mut App) {
    app.add_observer(restore_draft::<P>)
        .add_observer(purge_draft::<P>)
        .add_systems(PreUpdate, load_draft::<P>.run_if(resource_changed::<Journal>))
        .add_systems(Update, list_drafts::<P>.in_set(Phase::Think).run_if(bin_is_stale::<P>))
        .add_systems(Last, save_draft::<P>.run_if(resource_changed::<Editor<P>>));
}

/// Those that can be read, the latest first.
fn drafts<P: Editable>(journal: &Journal) -> impl Iterator<Item = (Revision<'_>, P::Draft)> {
    journal.of(P::ID).documents.open().filter_map(|revision| match revision.document? {
        Document::Draft(text) => Some((revision, parse(text.as_bytes()).ok()?)),
        _ => None,
    })
}

/// At the start, and when another copy has drawn on. A board that is being edited stays on the screen.
fn load_draft<P: Editable>(
    journal: Res<Journal>,
    screen: Res<State<Screen>>,
    mut editor: ResMut<Editor<P>>,
) {
    let Kept { subject, version, .. } = &editor.kept;
    let is_editing = **screen == Screen::Of(P::ID, Page::Editor);
    let is_wanted =
        |it: &Revision| !is_editing || it.subject == *subject && it.version.includes(version);
    let Some((stored, draft)) = drafts::<P>(&journal).find(|(it, _)| is_wanted(it)) else { return };
    if (stored.subject, stored.version) != (*subject, version) && editor.draft == editor.kept.draft
    {
        editor.take_up(stored.subject, stored.version.clone(), draft);
    }
}

fn save_draft<P: Editable>(mut editor: ResMut<Editor<P>>, mut journal: ResMut<Journal>) {
    let editor = editor.bypass_change_detection();
    if let Some((subject, version)) = editor.to_close.take() {
        journal.record(P::ID, Fact::State { subject, version, document: None });
    }
    let is_new = editor.kept.draft != editor.draft || std::mem::take(&mut editor.kept.is_unsaved);
    if let Some(text) =
        (is_new && editor.stroke.is_none()).then(|| to_text(&editor.draft).ok()).flatten()
    {
        let kept = &mut editor.kept;
        (kept.version, kept.draft) = (kept.version.clone().next(kept.writer), editor.draft.clone());
        let (subject, version) = (kept.subject, kept.version.clone());
        journal
            .record(P::ID, Fact::State { subject, version, document: Some(Document::Draft(text)) });
    }
}

fn list_drafts<P: Editable>(
    journal: Res<Journal>,
    editor: Res<Editor<P>>,
    mut bin: ResMut<Bin<P>>,
) {
    let others = drafts::<P>(&journal).filter(|(_, draft)| *draft != editor.draft);
    let binned = others.map(|(revision, draft)| Binned {
        at: revision.at,
        title: phrase!(
            "binned-draft",
            width = draft.size().width(),
            height = draft.size().height()
        ),
        board: draft.game().ok().map(|game| game.save()),
        restore: Action::triggering(RestoreDraft::<P>(revision.id, PhantomData)),
        purge: Action::triggering(PurgeDraft::<P>(revision.id, PhantomData)),
    });
    bin.drafts = binned.collect();
}

fn restore_draft<P: Editable>(
    restore: On<RestoreDraft<P>>,
    journal: Res<Journal>,
    mut editor: ResMut<Editor<P>>,
    mut commands: Commands,
) {
    if let Some((stored, draft)) = drafts::<P>(&journal).find(|(it, _)| it.id == restore.0) {
        editor.take_up(stored.subject, stored.version.clone(), draft);
        // Which makes it the latest.
        editor.kept.is_unsaved = true;
        commands.write_message(Go::To(Screen::Of(P::ID, Page::Editor)));
    }
}

fn purge_draft<P: Editable>(purge: On<PurgeDraft<P>>, mut journal: ResMut<Journal>) {
    let closing =
        journal.of(P::ID).documents.open().find(|it| it.id == purge.0).map(|it| it.with(None));
    closing.into_iter().for_each(|closing| journal.delete(P::ID, closing));
}

//! The player's game goes into the journal at every change, and follows what another copy does to it.

use bevy::prelude::*;

use crate::interface::locale::Locale;
use crate::interface::notice::Notice;
use crate::interface::screen::{Go, Page, Screen};
use crate::platform::schedule::{Respond, Step};
use crate::play::board::catalogue::Catalogue;
use crate::play::board::playable::Playable;
use crate::play::progress::documents::Revision;
use crate::play::progress::entry::{Document, Fact, SavedGame};
use crate::play::progress::journal::{Journal, Progress};
use crate::play::progress::recording::{Recording, solve_of};
use crate::play::session::clock::Running;
use crate::play::session::messages::GameChanged;
use crate::play::session::shown::OwnGame;
use crate::play::session::state::{Recorded, Session};
use crate::play::session::version::Version;
use crate::tr;

/// How much thinking time a killed game can lose.
const SAVE_EVERY_SECONDS: u64 = 15;

/// Names one unfinished game, and whatever it has become since.
pub(crate) type GameKey = (u64, Version);

impl Revision<'_> {
    pub fn key(self) -> GameKey {
        (self.subject, self.version.clone())
    }
}

pub(super) fn plugin<P: Playable>(app: &mut App) {
    app.add_systems(Respond, follow_other_copy::<P>.in_set(Step::Apply).before(Recording))
        .add_systems(Last, save_changes::<P>.after(bevy::window::ExitSystems));
}

/// Stores `session`, or closes it if it is finished. `is_taken_up` makes it the latest in any case.
pub(crate) fn save<P: Playable>(session: &Session<P>, is_taken_up: bool, journal: &mut Journal) {
    let (documents, subject, version) =
        (&journal.of(P::ID).documents, session.id, session.version.clone());
    let stored = documents.successor(subject, &version);
    if stored.is_some_and(|stored| *stored.version != version || stored.document.is_none()) {
        return;
    }
    let state = if session.is_final() {
        // Or a try that Restart had set aside would carry the run on.
        let all = documents.of(subject).fold(version, |all, it| all.joined(it.version));
        Fact::State { subject, version: all, document: None }
    } else if session.is_unfinished() {
        let mut new = SavedGame::of(session);
        if let Some(old) = stored.and_then(Revision::game) {
            (new.help, new.milliseconds) =
                (new.help.and(old.help), new.milliseconds.max(old.milliseconds));
            new.is_set_aside = old.is_set_aside && !is_taken_up;
            if new == *old && !is_taken_up {
                return;
            }
        }
        Fact::State { subject, version, document: Some(Document::Game(Box::new(new))) }
    } else {
        Fact::State { subject, version, document: None }
    };
    journal.record(P::ID, state);
}

/// Sets a game aside, or else discards it. A timed solve that was under way has been given up.
pub(crate) fn put_away<P: Playable>(
    (id, version): &GameKey,
    is_kept: bool,
    catalogue: &Catalogue<P>,
    journal: &mut Journal,
) {
    let summary = journal.of(P::ID);
    let Some((revision, saved)) =
        summary.documents.successor(*id, version).and_then(|it| Some((it, it.game()?)))
    else {
        return;
    };
    let session = P::IS_TIMED.then(|| saved.resume((*id, version), catalogue).ok()).flatten();
    let given_up = session.and_then(|session| solve_of(&session, summary));
    let kept = is_kept
        .then(|| Document::Game(Box::new(SavedGame { is_set_aside: true, ..saved.clone() })));
    let state = revision.with(kept);
    if is_kept {
        journal.record(P::ID, state)
    } else {
        journal.delete(P::ID, state)
    }
    given_up.into_iter().for_each(|solve| journal.record(P::ID, solve));
}

fn save_changes<P: Playable>(
    own: Single<(Ref<Session<P>>, Has<Running>), With<Recorded>>,
    exits: MessageReader<AppExit>,
    mut clock_before: Local<(u64, bool)>,
    mut journal: ResMut<Journal>,
) {
    let (session, is_running) = &*own;
    let clock = (session.clock.as_secs() / SAVE_EVERY_SECONDS, *is_running);
    let (period, was_running) = std::mem::replace(&mut *clock_before, clock);
    if session.is_changed() || period != clock.0 || was_running && !is_running || !exits.is_empty()
    {
        save(session, false, &mut journal);
    }
}

fn follow_other_copy<P: Playable>(
    mut session: OwnGame<P>,
    (progress, catalogue): (Progress<P>, Res<Catalogue<P>>),
    (screen, locale): (Res<State<Screen>>, Res<Locale>),
    mut commands: Commands,
) {
    let stored = progress.summary().documents.successor(session.id, &session.version);
    let Some(stored) = stored.filter(|_| **screen == Screen::Of(P::ID, Page::Play)) else { return };
    match stored.game() {
        Some(saved) if *stored.version != session.version => {
            if let Ok(later) = saved.resume((stored.subject, stored.version), &catalogue) {
                **session = later;
                commands.write_message(GameChanged::<P>::Began);
                commands.write_message(Notice::news(tr!(locale, "played-on-elsewhere")));
            }
        }
        None if session.is_unfinished() && !session.is_untouched() => {
            commands.write_message(Go::To(Screen::Of(P::ID, Page::Home)));
            commands.write_message(Notice::caution(tr!(locale, "ended-elsewhere")));
        }
        _ => {}
    }
}

//! Every unfinished game has a file of its own, which is written at every change.

mod files;
pub(crate) mod games;
pub(crate) mod saved;
pub(crate) mod version_1;

use std::marker::PhantomData;

use bevy::prelude::*;

use self::games::Games;
use self::version_1::migrate;
use super::moves::GameChanged;
use super::playable::Playable;
use super::session::{Help, Present};
use super::transfer::games::merge_unfinished;
use super::transfer::kinds::{carry_folder, reload_with};
use crate::interface::screen::{Page, Screen};
use crate::platform::clock::timestamp;
use crate::platform::schedule::{Respond, Step};
use crate::platform::store::Store;

/// Asks for a save although no move was made.
#[derive(Message)]
pub(crate) struct SaveNow<P: Playable>(PhantomData<P>);

impl<P: Playable> Default for SaveNow<P> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

pub(super) fn plugin<P: Playable>(app: &mut App) {
    let scan = |mut games: ResMut<Games<P>>, store: Res<Store>| games.scan(&store);
    let upgrade = |mut games: ResMut<Games<P>>, store: Res<Store>| migrate(&mut games, &store);
    carry_folder(app, files::games_folder::<P>(), merge_unfinished::<P>);
    reload_with(app, scan);
    app.add_message::<SaveNow<P>>()
        .insert_resource(Games::<P>::new())
        .add_systems(Startup, (scan, upgrade).chain())
        .add_systems(OnEnter(Screen::Of(P::ID, Page::Home)), scan)
        .add_systems(Respond, note_moves::<P>.in_set(Step::Follow))
        .add_systems(Last, save::<P>.after(bevy::window::ExitSystems));
}

fn note_moves<P: Playable>(
    mut changes: MessageReader<GameChanged<P>>,
    mut games: ResMut<Games<P>>,
) {
    if changes.read().any(|change| matches!(change, GameChanged::Played(_))) {
        games.undo_brings_back = false;
    }
}

fn save<P: Playable>(
    mut changes: MessageReader<GameChanged<P>>,
    mut requests: MessageReader<SaveNow<P>>,
    exits: MessageReader<AppExit>,
    mut present: Present<P>,
    mut saved_help: Local<Help>,
    mut games: ResMut<Games<P>>,
    store: Res<Store>,
) {
    let (has_changed, was_asked) = (changes.read().count() > 0, requests.read().count() > 0);
    let Some(play) = present.get_mut() else { return };
    if has_changed {
        play.last_played = timestamp();
    }
    if has_changed || was_asked || !exits.is_empty() || *saved_help != play.help {
        *saved_help = play.help;
        games.store(play, &store);
    }
}

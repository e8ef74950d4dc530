//! Playing the player's own levels, and going on through a pack of them.

use bevy::prelude::*;

use super::own_file::OwnFile;
use super::picker::Picker;
use crate::interface::screen::{Go, Page, Screen};
use crate::platform::frames::Redraw;
use crate::platform::home::Home;
use crate::platform::schedule::{Respond, Step};
use crate::play::games::starting::Start;
use crate::play::library::sharing::given::{OpenGiven, given_game};
use crate::play::library::sharing::shareable::Shareable;
use crate::play::session::messages::GameChanged;
use crate::play::session::origin::Origin;
use crate::play::session::shown::{OwnGame, Play};
use crate::play::session::state::Session;

/// Plays the level at this place of a file.
#[derive(Event, Clone)]
pub(super) struct PlayLevel<P: Shareable>(pub OwnFile<P>, pub usize);

/// The game that was just asked for, as it would be if none were under way on its board.
#[derive(Resource)]
struct Chosen<P: Shareable>(Session<P>);

pub(super) fn plugin<P: Shareable>(app: &mut App) {
    app.add_observer(play_level::<P>)
        .add_systems(Respond, (retitle::<P>, follow_pack::<P>).in_set(Step::Follow));
}

fn play_level<P: Shareable>(request: On<PlayLevel<P>>, mut commands: Commands) {
    let PlayLevel(file, place) = &*request;
    let Some(mut level) = file.level(*place).cloned() else { return };
    level.name = file.name_of(*place);
    let (origin, pack) = match file.is_pack() {
        true => {
            let origin = Origin::Pack {
                file: file.file_name(),
                place: *place,
                is_last: next_level(file, *place).is_none(),
            };
            (origin, Some((file.pack_name(), file.entries.len())))
        }
        false => (Origin::Given, None),
    };
    let session = given_game(&level, origin, pack);
    commands.insert_resource(Chosen(session.clone()));
    commands.trigger(OpenGiven { session, notes: level.reading_notes });
}

fn next_level<P: Shareable>(file: &OwnFile<P>, place: usize) -> Option<usize> {
    (place + 1..file.entries.len()).find(|&next| file.level(next).is_some())
}

/// A game that is resumed may have been begun under another name, or in another pack.
fn retitle<P: Shareable>(
    mut changes: MessageReader<GameChanged<P>>,
    chosen: Option<Res<Chosen<P>>>,
    mut session: OwnGame<P>,
    mut commands: Commands,
) {
    let has_begun = changes.read().any(|change| matches!(change, GameChanged::Began));
    if let Some(Chosen(chosen)) = chosen.as_deref().filter(|_| has_begun) {
        if chosen.heading.category == session.heading.category {
            session.heading = chosen.heading.clone();
            session.origin = chosen.origin.clone();
            session.label = chosen.label.clone();
        }
        commands.remove_resource::<Chosen<P>>();
    }
}

/// The pack is read again, since it may have changed while the game was put away.
fn follow_pack<P: Shareable>(
    mut starts: MessageReader<Start<P>>,
    present: Option<Res<Play<P>>>,
    home: Res<Home>,
    (mut picker, mut redraw): (ResMut<Picker<P>>, ResMut<Redraw>),
    mut commands: Commands,
) {
    let wants_next = matches!(starts.read().last(), Some(Start::Next));
    let Some(present) = present.filter(|_| wants_next) else { return };
    let Origin::Pack { file, place, .. } = &present.origin else { return };
    redraw.draw_again();
    let Some(file) = OwnFile::<P>::read(&home.levels_folder().join(file)).filter(OwnFile::is_pack)
    else {
        commands.write_message(Go::To(Screen::Of(P::ID, Page::Levels)));
        return;
    };
    let place = file.find(&present.heading.category, *place);
    picker.show_file(&file, place.unwrap_or(0));
    match place.and_then(|place| next_level(&file, place)) {
        Some(next) => commands.trigger(PlayLevel(file, next)),
        None => _ = commands.write_message(Go::To(Screen::Of(P::ID, Page::Pack))),
    }
}

//! Playing the player's own levels, and going on through a pack of them.

use bevy::prelude::*;

use super::own_file::OwnFile;
use super::picker::Picker;
use crate::interface::locale::{Locale, in_both_languages};
use crate::interface::notice::Notice;
use crate::interface::screen::{Go, Page, Screen};
use crate::platform::frames::Redraw;
use crate::platform::schedule::{Respond, Step};
use crate::platform::store::Store;
use crate::play::dealer::ready;
use crate::play::moves::GameChanged;
use crate::play::session::{Origin, Play};
use crate::play::sharing::given::given_game;
use crate::play::sharing::shareable::Shareable;
use crate::play::starting::{Open, Start};
use crate::tr;

/// The game that was just asked for, as it would be if none were under way on its board.
#[derive(Resource)]
struct Chosen<P: Shareable>(Play<P>);

pub(super) fn plugin<P: Shareable>(app: &mut App) {
    app.add_systems(Respond, (retitle::<P>, follow_pack::<P>).in_set(Step::Follow));
}

pub(super) fn play<P: Shareable>(file: &OwnFile<P>, place: usize, world: &mut World) {
    let Some(mut level) = file.level(place).cloned() else { return };
    let locale = world.resource::<Locale>().clone();
    let notes = level.reading_notes.iter().map(|note| locale.pick(note).to_owned());
    world.write_message_batch(notes.map(Notice::caution));
    level.name = file.title_of(place);
    let mut play = given_game(level, Origin::Given);
    if file.is_pack() {
        let (pack, number, count) = (file.title(), place + 1, file.entries.len());
        play.heading.subtitle = in_both_languages(|locale| {
            tr!(locale, "level-of", pack = locale.pick(&pack), number = number, count = count)
        });
        let is_last = next_level(file, place).is_none();
        play.origin = Origin::Pack { file: file.file_name(), place, is_last };
    }
    world.insert_resource(Chosen(play.clone()));
    let category = play.heading.category.clone();
    world.write_message(Open::Category(category, ready(play)));
}

fn next_level<P: Shareable>(file: &OwnFile<P>, place: usize) -> Option<usize> {
    (place + 1..file.entries.len()).find(|&next| file.level(next).is_some())
}

/// A game that is resumed may have been begun under another name, or in another pack.
fn retitle<P: Shareable>(
    mut changes: MessageReader<GameChanged<P>>,
    chosen: Option<Res<Chosen<P>>>,
    play: Option<ResMut<Play<P>>>,
    mut commands: Commands,
) {
    let has_begun = changes.read().any(|change| matches!(change, GameChanged::Began));
    if let Some((Chosen(chosen), mut play)) = chosen.as_deref().zip(play).filter(|_| has_begun) {
        if chosen.heading.category == play.heading.category {
            (play.heading, play.origin) = (chosen.heading.clone(), chosen.origin.clone());
        }
        commands.remove_resource::<Chosen<P>>();
    }
}

/// The pack is read again, since it may have changed while the game was put away.
fn follow_pack<P: Shareable>(
    mut starts: MessageReader<Start<P>>,
    present: Option<Res<Play<P>>>,
    store: Res<Store>,
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) {
    let wants_next = matches!(starts.read().last(), Some(Start::Next));
    let Some(present) = present.filter(|_| wants_next) else { return };
    let Origin::Pack { file, place, .. } = &present.origin else { return };
    let file = OwnFile::<P>::read(&store.levels_folder().join(file)).filter(OwnFile::is_pack);
    let place = file.as_ref().and_then(|file| file.find(&present.heading.category, *place));
    redraw.draw_again();
    commands.queue(move |world: &mut World| {
        let Some(file) = file else {
            world.write_message(Go::To(Screen::Of(P::ID, Page::Levels)));
            return;
        };
        world.resource_mut::<Picker<P>>().show_file(&file, place.unwrap_or(0));
        match place.and_then(|place| next_level(&file, place)) {
            Some(next) => play(&file, next, world),
            None => _ = world.write_message(Go::To(Screen::Of(P::ID, Page::Pack))),
        }
    });
}

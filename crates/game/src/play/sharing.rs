//! Copying a board or a game as a code, and taking in what is pasted or dropped.

use std::hash::{DefaultHasher, Hash, Hasher};

use bevy::prelude::*;
use puzzle_core::{Pack, ReadError};

use super::library::shelve;
use super::pages::picker::Picker;
use super::session::Play;
use super::starting::Start;
use super::{Playable, playing, under};
use crate::shell::exchange::Exchange;
use crate::shell::input::Input;
use crate::shell::keys::Shortcut;
use crate::shell::locale::{Locale, tr};
use crate::shell::notice::Notice;
use crate::shell::registry::Opener;
use crate::shell::screen::{Dialog, Go, Page, Screen};
use crate::shell::store::Store;
use crate::shell::ui::{Layer, Ui, button, dialog, paragraph};
use crate::shell::{Phase, Respond, Step};

pub(super) fn plugin<P: Playable>(app: &mut App) {
    app.add_systems(Respond, copy_on_shortcut::<P>.in_set(Step::Shortcuts).run_if(playing::<P>()))
        .add_systems(
            Update,
            show_choices::<P>.in_set(Phase::Describe).run_if(under::<P>(Page::Play, Dialog::Share)),
        );
}

/// A board or a game opens at once. A level file also joins the player's own levels.
pub(super) fn receive<P: Playable>(bytes: &[u8]) -> Result<Opener, ReadError> {
    let mut pack = Pack::<P>::read(bytes)?;
    let is_level_file = Pack::<P>::from_ron(bytes).is_ok();
    Ok(Box::new(move |world| {
        if is_level_file {
            keep(&pack, world);
        }
        if pack.levels.len() == 1 {
            world.write_message(Start::Given(pack.levels.remove(0)));
        } else {
            world.resource_mut::<Picker<P>>().show_own_levels();
            world.write_message(Go::To(Screen::Of(P::ID, Page::Levels)));
        }
    }))
}

fn keep<P: Playable>(pack: &Pack<P>, world: &mut World) {
    let contents = pack.to_ron();
    // Named by its hash, so that dropping a file twice keeps it once.
    let mut hasher = DefaultHasher::new();
    contents.hash(&mut hasher);
    let locale = world.resource::<Locale>();
    let notice = match shelve(
        &world.resource::<Store>().levels_folder(),
        hasher.finish(),
        contents.as_bytes(),
    ) {
        Ok(()) => Notice::news(tr!(locale, "saved-to-my-levels")),
        Err(error) => Notice::problem(locale.pick(&error).to_owned()),
    };
    world.write_message(notice);
}

fn copy_on_shortcut<P: Playable>(
    input: Res<Input>,
    play: Res<Play<P>>,
    mut exchange: MessageWriter<Exchange>,
) {
    if input.is(Shortcut::Copy) {
        exchange.write(Exchange::Copy(play.game.share_code()));
    }
}

fn show_choices<P: Playable>(play: Res<Play<P>>, mut ui: Ui) {
    let locale = &ui.locale;
    let copies = |label: String, code: fn(&P) -> String| {
        button(label).on_press(move |world| {
            let code = code(&world.resource::<Play<P>>().game);
            world.write_message(Exchange::Copy(code));
        })
    };
    let mut rows = vec![
        paragraph(tr!(locale, "share-why")).centred_text(),
        copies(tr!(locale, "copy-board"), |game| game.restarted().share_code()),
        copies(tr!(locale, "copy-game"), P::share_code),
        copies(tr!(locale, "copy-text"), P::board_text),
    ];
    if let Some((notation, code)) = play.game.outside_code() {
        rows.push(button(tr!(locale, "copy-as", notation = notation)).sends(Exchange::Copy(code)));
    }
    rows.push(button(tr!(locale, "paste")).sends(Exchange::Paste));
    rows.push(button(tr!(locale, "done")).accented(true).sends(Go::Back));
    let card = dialog(tr!(locale, "share"), 400.0, rows);
    ui.show(Layer::Dialog, card);
}

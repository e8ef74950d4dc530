//! Opening one of the player's own levels in the editor, and saving the draft among them.

use std::marker::PhantomData;

use bevy::prelude::*;
use puzzle_core::phrase;

use super::appraisal::Appraisal;
use super::editable::Editable;
use super::state::{Editor, Original};
use crate::interface::notice::Notice;
use crate::interface::screen::{Dialog, Go, Page, Screen};
use crate::interface::ui::{Layer, Ui, button};
use crate::platform::schedule::Phase;
use crate::play::board::conditions::under;
use crate::play::library::levels::arranging::{Change, Rewrite};
use crate::play::library::levels::dialogs::{EditLevel, HasEditor};
use crate::play::library::levels::history::OwnLevels;
use crate::play::library::levels::naming::{TypedName, name_dialog};
use crate::play::library::levels::picker::Picker;
use crate::tr;

/// Saves the draft under the name that has been typed, in place of its source or not.
#[derive(Event, Clone)]
struct SaveLevel<P> {
    replaces: bool,
    puzzle: PhantomData<P>,
}

pub(super) fn plugin<P: Editable>(app: &mut App) {
    app.insert_resource(HasEditor::<P>(PhantomData))
        .add_observer(edit_level::<P>)
        .add_observer(save_level::<P>)
        .add_systems(
            Update,
            ask_for_name::<P>
                .in_set(Phase::Describe)
                .run_if(under::<P>(Page::Editor, Dialog::NameLevel)),
        );
}

fn edit_level<P: Editable>(
    request: On<EditLevel<P>>,
    mut editor: ResMut<Editor<P>>,
    mut go: MessageWriter<Go>,
) {
    let EditLevel(file, place) = &*request;
    let Some(level) = file.level(*place) else { return };
    editor.open(&level.game);
    editor.source = Original::of(file, *place);
    go.write(Go::To(Screen::Of(P::ID, Page::Editor)));
}

fn ask_for_name<P: Editable>(editor: Res<Editor<P>>, mut ui: Ui) {
    let locale = &ui.locale;
    let saves = |label: &str, replaces| {
        button(tr!(locale, label)).triggers(SaveLevel::<P> { replaces, puzzle: PhantomData })
    };
    // Enter presses the first, which loses nothing.
    let (advice, buttons) = match &editor.source {
        Some(source) => {
            let name: String = locale.say(&source.title).chars().take(60).collect();
            (
                tr!(locale, "name-again", name),
                vec![saves("save-as-new", false), saves("replace", true).accented(true)],
            )
        }
        None => (tr!(locale, "name-why"), vec![saves("save", false).accented(true)]),
    };
    let card = name_dialog(tr!(locale, "name-level"), advice, buttons, locale);
    ui.show(Layer::Dialog, card);
}

fn save_level<P: Editable>(
    request: On<SaveLevel<P>>,
    (appraisal, typed): (Res<Appraisal<P>>, TypedName),
    (mut editor, mut picker): (ResMut<Editor<P>>, ResMut<Picker<P>>),
    mut levels: OwnLevels<P>,
) {
    levels.commands.write_message(Go::Back);
    let Some(mut level) = appraisal.level() else {
        levels.commands.write_message(Notice::problem(tr!(levels.locale, "unsolvable")));
        return;
    };
    level.name = typed.name();
    let name = if level.name.is_empty() { phrase!("untitled") } else { level.name.clone().into() };
    // A level that has gone since it was opened is saved anew.
    let (written, place) =
        match editor.source.as_ref().filter(|_| request.replaces).and_then(Original::find::<P>) {
            Some((file, place)) => {
                (levels.change(&file, Change::Replace(place, level), name), place)
            }
            None => (
                levels.commit(vec![Rewrite::new_level(&levels.home.levels_folder(), level)], name),
                0,
            ),
        };
    let Ok(Some(file)) = written else { return };
    editor.source = Original::of(&file, place);
    editor.elsewhere = Some(editor.draft.clone());
    picker.show_file(&file, place);
    levels.announce(if file.is_pack() {
        phrase!("saved-to-pack", pack = file.title())
    } else {
        phrase!("saved-to-my-levels")
    });
}

//! Keeping the draft between runs, and saving it by name among the player's own levels.

use bevy::prelude::*;
use puzzle_core::{Pack, Words};

use super::editable::Editable;
use super::judge::Judge;
use super::state::Editor;
use crate::interface::locale::{Locale, in_both_languages};
use crate::interface::notice::Notice;
use crate::interface::screen::Go;
use crate::interface::ui::{Layer, Ui, across, button, dialog, field, paragraph, typed};
use crate::platform::store::Store;
use crate::play::levels::picker::Picker;
use crate::play::levels::shelf::shelve;
use crate::tr;

const LONGEST_NAME: usize = 40;

fn file_name<P: Editable>() -> String {
    format!("draft-{}", P::ID)
}

pub(super) fn load_draft<P: Editable>(store: Res<Store>, mut editor: ResMut<Editor<P>>) {
    editor.draft = store.load(&file_name::<P>()).unwrap_or_default();
}

pub(super) fn keep_draft<P: Editable>(
    editor: Res<Editor<P>>,
    store: Res<Store>,
    mut kept: Local<Option<P::Draft>>,
) {
    let kept = kept.get_or_insert_with(|| editor.draft.clone());
    if editor.is_changed() && editor.stroke.is_none() && *kept != editor.draft {
        kept.clone_from(&editor.draft);
        store.save(&file_name::<P>(), editor.draft.clone());
    }
}

pub(super) fn ask_for_name<P: Editable>(editor: Res<Editor<P>>, mut ui: Ui) {
    let locale = &ui.locale;
    let advice = match &editor.saved_as {
        Some((name, _)) if !name.is_empty() => tr!(locale, "name-again", name = name),
        _ => tr!(locale, "name-why"),
    };
    let rows = [
        paragraph(advice).breaking_anywhere().width(396.0),
        field(LONGEST_NAME),
        across([
            button(tr!(locale, "save")).accented(true).on_press(save::<P>),
            button(tr!(locale, "cancel")).sends(Go::Back),
        ]),
    ];
    let card = dialog(tr!(locale, "name-level"), 440.0, rows);
    ui.show(Layer::Dialog, card);
}

fn save<P: Editable>(world: &mut World) {
    world.write_message(Go::Back);
    let name = puzzle_core::printable(&typed(world));
    let Some(mut level) = world.resource::<Judge<P>>().level() else {
        let notice = Notice::problem(tr!(world.resource::<Locale>(), "unsolvable"));
        world.write_message(notice);
        return;
    };
    level.name = match name.chars().any(|character| character >= '\u{2e80}') {
        _ if name.is_empty() => in_both_languages(|locale| tr!(locale, "untitled")),
        true => Words::new("", &name),
        false => Words::new(&name, ""),
    };
    // Only the same name, typed again, replaces a file.
    let last = world.resource::<Editor<P>>().saved_as.as_ref();
    let file = last
        .filter(|(last_name, _)| !name.is_empty() && *last_name == name)
        .map_or_else(rand::random, |&(_, file)| file);
    let contents = Pack::new(level.name.clone(), vec![level]).to_ron();
    let locale = world.resource::<Locale>().clone();
    match shelve(&world.resource::<Store>().levels_folder(), file, contents.as_bytes()) {
        Ok(()) => {
            world.resource_mut::<Editor<P>>().saved_as = Some((name, file));
            world.resource_mut::<Picker<P>>().show_own_levels();
            world.write_message(Notice::news(tr!(locale, "saved-to-my-levels")));
        }
        Err(error) => _ = world.write_message(Notice::problem(locale.pick(&error).to_owned())),
    }
}

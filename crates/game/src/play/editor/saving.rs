//! Keeping the draft between runs, and saving it by name among the player's own levels.

use bevy::prelude::*;

use super::editable::Editable;
use super::judge::Judge;
use super::state::{Editor, Source};
use crate::interface::locale::Locale;
use crate::interface::notice::Notice;
use crate::interface::screen::{Dialog, Go, Page, Screen};
use crate::interface::ui::{Layer, Ui, button};
use crate::platform::store::Store;
use crate::play::levels::arranging::{Change, Rewrite};
use crate::play::levels::history;
use crate::play::levels::naming::{ask, name_dialog, typed_name};
use crate::play::levels::own_file::OwnFile;
use crate::play::levels::picker::Picker;
use crate::tr;

pub(super) fn file_name<P: Editable>() -> String {
    format!("draft-{}", P::ID)
}

pub(super) fn load_draft<P: Editable>(store: Res<Store>, mut editor: ResMut<Editor<P>>) {
    if let Some(draft) = store.load(&file_name::<P>()) {
        editor.draft = draft;
    }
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

pub(super) fn edit_level<P: Editable>(file: &OwnFile<P>, place: usize, world: &mut World) {
    let Some(level) = file.level(place) else { return };
    let mut editor = world.resource_mut::<Editor<P>>();
    editor.open(&level.game);
    editor.source = Source::of(file, place);
    world.write_message(Go::To(Screen::Of(P::ID, Page::Editor)));
}

pub(super) fn begin_saving<P: Editable>(world: &mut World) {
    let name = world.resource::<Editor<P>>().source.as_ref().map(|source| source.name.clone());
    ask(Dialog::NameLevel, name.unwrap_or_default(), world);
}

pub(super) fn ask_for_name<P: Editable>(editor: Res<Editor<P>>, mut ui: Ui) {
    let locale = &ui.locale;
    let saves = |label: &str, replaces: bool| {
        button(tr!(locale, label)).on_press(move |world| save::<P>(replaces, world))
    };
    // Enter presses the first, which loses nothing.
    let (advice, buttons) = match &editor.source {
        Some(source) => {
            let name: String = locale.pick(&source.name).chars().take(60).collect();
            let buttons = vec![saves("save-as-new", false), saves("replace", true).accented(true)];
            (tr!(locale, "name-again", name = name), buttons)
        }
        None => (tr!(locale, "name-why"), vec![saves("save", false).accented(true)]),
    };
    let card = name_dialog(tr!(locale, "name-level"), advice, buttons, locale);
    ui.show(Layer::Dialog, card);
}

fn save<P: Editable>(replaces: bool, world: &mut World) {
    world.write_message(Go::Back);
    let Some(mut level) = world.resource::<Judge<P>>().level() else {
        let notice = Notice::problem(tr!(world.resource::<Locale>(), "unsolvable"));
        world.write_message(notice);
        return;
    };
    level.name = typed_name(world);
    // A level that has gone since it was opened is saved anew.
    let source = world.resource::<Editor<P>>().source.as_ref().filter(|_| replaces);
    let (written, place) = match source.and_then(Source::find::<P>) {
        Some((file, place)) => {
            (history::change(&file, Change::Replace(place, level), world), place)
        }
        None => {
            let new = Rewrite::new_level(&world.resource::<Store>().levels_folder(), level);
            (history::commit::<P>(vec![new], world), 0)
        }
    };
    let Ok(Some(file)) = written else { return };
    world.resource_mut::<Editor<P>>().source = Source::of(&file, place);
    world.resource_mut::<Picker<P>>().show_file(&file, place);
    let locale = world.resource::<Locale>();
    let news = match file.is_pack() {
        true => tr!(locale, "saved-to-pack", pack = locale.pick(&file.title())),
        false => tr!(locale, "saved-to-my-levels"),
    };
    world.write_message(Notice::news(news));
}

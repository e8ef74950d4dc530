//! The dialogs in which the player renames, copies, moves and deletes their levels and packs.

use std::marker::PhantomData;

use bevy::prelude::*;
use puzzle_core::{Pack, Phrase, Words, phrase};

use super::arranging::{Change, Destination};
use super::history::OwnLevels;
use super::naming::{AskForName, TypedName, name_dialog};
use super::own_file::OwnFile;
use super::picker::Picker;
use super::shelf::Shelf;
use crate::interface::locale::Locale;
use crate::interface::screen::{Dialog, Go, Page};
use crate::interface::theme::Role;
use crate::interface::ui::{
    Layer, PagesTurned, Ui, Widget, across, button, dialog, heading, paragraph, plate, row, stepper,
};
use crate::platform::exchange::{Exchange, Site};
use crate::platform::schedule::Phase;
use crate::play::board::conditions::under;
use crate::play::library::sharing::copying::copy_buttons;
use crate::play::library::sharing::shareable::Shareable;
use crate::tr;

const WIDTH: f32 = 440.0;
const PACKS_ON_A_PAGE: usize = 6;

/// The level that a dialog is about or, without a place, the pack.
#[derive(Resource, Clone)]
pub(crate) struct Selection<P: Shareable> {
    pub file: OwnFile<P>,
    pub place: Option<usize>,
}

/// Opens the dialog.
#[derive(Event, Clone)]
pub(super) struct Select<P: Shareable>(pub Selection<P>);

/// Opens the level at this place in the editor.
#[derive(Event, Clone)]
pub(crate) struct EditLevel<P: Shareable>(pub OwnFile<P>, pub usize);

/// Only a puzzle with an editor has this.
#[derive(Resource)]
pub(crate) struct HasEditor<P>(pub PhantomData<P>);

/// Closes the dialog, and says the text with this key if the change was made.
#[derive(Event, Clone)]
struct Conclude<P: Shareable>(Change<P>, &'static str);

/// The same, with the name that has been typed: a new one, or else that of a new pack.
#[derive(Event, Clone)]
struct ConcludeNaming<P>(Dialog, PhantomData<P>);

/// The dialog stays open, so that a level can go several places.
#[derive(Event, Clone)]
struct Shift<P>(isize, PhantomData<P>);

#[derive(Event, Clone)]
struct SaveToFile<P>(PhantomData<P>);

pub(super) fn plugin<P: Shareable>(app: &mut App) {
    let open = |dialog| under::<P>(Page::Pack, dialog);
    app.add_observer(select::<P>)
        .add_observer(conclude::<P>)
        .add_observer(conclude_naming::<P>)
        .add_observer(shift::<P>)
        .add_observer(save_to_file::<P>)
        .add_systems(
            Update,
            (
                show_actions::<P>.run_if(open(Dialog::OwnLevel)),
                show_destinations::<P>.run_if(open(Dialog::ChoosePack)),
                ask_for_name::<P>.run_if(open(Dialog::NameLevel).or_else(open(Dialog::NamePack))),
            )
                .in_set(Phase::Describe)
                .run_if(resource_exists::<Selection<P>>),
        );
}

impl<P: Shareable> Selection<P> {
    fn title(&self) -> Phrase {
        self.place.map_or_else(|| self.file.title(), |place| self.file.title_of(place))
    }

    /// As its author wrote it, which may be not at all.
    fn name(&self) -> Words {
        self.place.map_or_else(|| self.file.name.clone(), |place| self.file.name_of(place))
    }
}

fn select<P: Shareable>(selection: On<Select<P>>, mut commands: Commands) {
    commands.insert_resource(selection.0.clone());
    commands.write_message(Go::Open(Dialog::OwnLevel));
}

fn conclude<P: Shareable>(
    request: On<Conclude<P>>,
    selection: Res<Selection<P>>,
    mut levels: OwnLevels<P>,
) {
    let (Conclude(change, news), name) = (request.clone(), selection.title());
    levels.commands.write_message(Go::Open(Dialog::None));
    if let Ok(written) = levels.change(&selection.file, change, name.clone()) {
        let pack = written.map_or(name.clone(), |file| file.title());
        levels.announce(phrase!(news, name, pack));
    }
}

fn conclude_naming<P: Shareable>(
    request: On<ConcludeNaming<P>>,
    selection: Res<Selection<P>>,
    typed: TypedName,
    mut commands: Commands,
) {
    commands.trigger(match (request.0, selection.place, typed.name()) {
        (Dialog::NamePack, Some(place), name) => {
            Conclude::<P>(Change::Move(place, Destination::NewPack(name)), "moved-to-pack")
        }
        (_, Some(place), name) => Conclude(Change::Rename(place, name), "renamed"),
        (_, None, name) => Conclude(Change::RenameFile(name), "renamed"),
    });
}

fn shift<P: Shareable>(
    shift: On<Shift<P>>,
    mut selection: ResMut<Selection<P>>,
    mut levels: OwnLevels<P>,
    mut picker: ResMut<Picker<P>>,
) {
    let (file, Some(place)) = (&selection.file, selection.place) else { return };
    let Some(to) = place.checked_add_signed(shift.0).filter(|&to| to < file.entries.len()) else {
        return;
    };
    match levels.change(file, Change::Swap(place, to), selection.title()) {
        Ok(Some(file)) => {
            picker.show_file(&file, to);
            *selection = Selection { file, place: Some(to) };
        }
        _ => _ = levels.commands.write_message(Go::Back),
    }
}

fn save_to_file<P: Shareable>(
    _: On<SaveToFile<P>>,
    selection: Res<Selection<P>>,
    locale: Res<Locale>,
    mut commands: Commands,
) {
    let contents = match selection.place.and_then(|place| selection.file.level(place)) {
        Some(level) if selection.file.is_pack() => {
            Pack::new(level.name.clone(), vec![level.clone()]).to_ron().into_bytes()
        }
        _ => selection.file.bytes.as_deref().unwrap_or_default().to_vec(),
    };
    commands.write_message(Exchange::Save {
        name: format!("{}.ron", locale.say(&selection.title())),
        contents,
    });
    commands.write_message(Go::Back);
}

fn show_actions<P: Shareable>(
    selection: Res<Selection<P>>,
    (editor, site): (Option<Res<HasEditor<P>>>, Res<Site>),
    mut ui: Ui,
) {
    let (locale, Selection { file, place }) = (&ui.locale, &*selection);
    let (is_whole, is_read, room) =
        (file.is_whole(), file.bytes.is_some(), ui.layout.card_room(WIDTH));
    let changes = |label: &str, change: Change<P>, news| {
        button(tr!(locale, label)).triggers(Conclude(change, news))
    };
    let name = row([heading(&locale.say(&selection.title()), 22.0, room).centred_text()]).centred();
    let rename = button(tr!(locale, "rename"))
        .triggers(AskForName(Dialog::NameLevel, selection.name()))
        .enabled(is_whole);
    let export = button(tr!(locale, "save-to-file")).triggers(SaveToFile::<P>(PhantomData));
    let mut rows = vec![name.ink(Role::Highlight)];
    if !is_whole {
        let advice = paragraph(tr!(locale, "mend-first", file = file.file_name()));
        rows.push(advice.at_most(300).breaking_anywhere().width(room));
    }
    match *place {
        None => rows.extend([
            across([rename, export.enabled(is_read)]),
            changes("delete-pack", Change::DeleteFile, "deleted").enabled(is_read),
        ]),
        Some(place) => {
            let (is_level, count) = (file.level(place).is_some(), file.entries.len());
            let edit = editor.map(|_| {
                button(tr!(locale, "edit"))
                    .triggers(EditLevel(file.clone(), place))
                    .enabled(is_level)
            });
            let copy = changes("duplicate", Change::Copy(place), "duplicated").enabled(is_level);
            let gather = button(tr!(locale, "move-to-pack")).sends(Go::Open(Dialog::ChoosePack));
            let delete = changes("delete", Change::Delete(place), "deleted");
            rows.extend([
                across(edit.into_iter().chain([rename])),
                across([copy, gather.enabled(is_whole)]),
                across([
                    export.enabled(is_level),
                    delete.enabled(is_whole || count == 1 && is_read),
                ]),
            ]);
            rows.extend(file.level(place).map(|level| {
                let mut level = level.clone();
                level.name = file.name_of(place);
                across(copy_buttons(level, &site, locale))
            }));
            if is_whole && count > 1 {
                let words = tr!(locale, "place-in-pack", number = place + 1, count);
                rows.push(stepper(words, room, |by| Shift::<P>(by, PhantomData)));
            }
        }
    }
    rows.push(button(tr!(locale, "done")).accented(true).sends(Go::Back));
    let title = tr!(locale, if place.is_some() { "own-level" } else { "own-pack" });
    ui.show(Layer::Dialog, dialog(title, WIDTH, rows));
}

fn show_destinations<P: Shareable>(
    selection: Res<Selection<P>>,
    shelf: Res<Shelf<P>>,
    turned: Res<PagesTurned>,
    mut ui: Ui,
) {
    let (locale, Some(place)) = (&ui.locale, selection.place) else { return };
    let leads_to = |face: Widget, destination, news| {
        face.triggers(Conclude::<P>(Change::Move(place, destination), news))
    };
    let mut packs = shelf.packs();
    packs.retain(|pack| pack.path != selection.file.path && pack.is_whole());
    let (places, arrows) = turned.page(packs.len(), PACKS_ON_A_PAGE);
    let packs = packs[places].iter().map(|&pack| {
        let face =
            plate([heading(&locale.say(&pack.title()), 18.0, ui.layout.card_room(WIDTH) - 20.0)]);
        leads_to(face, Destination::Pack(pack.clone()), "moved-to-pack")
    });
    let new =
        button(tr!(locale, "new-pack")).triggers(AskForName(Dialog::NamePack, Words::default()));
    let out = (selection.file.is_pack())
        .then(|| leads_to(button(tr!(locale, "out-of-pack")), Destination::ByItself, "moved-out"));
    let cancel = button(tr!(locale, "cancel")).sends(Go::Back);
    let rows = packs
        .chain(arrows.map(|it| row([it]).centred()))
        .chain([across([new].into_iter().chain(out)), cancel]);
    let card = dialog(tr!(locale, "choose-pack"), WIDTH, rows);
    ui.show(Layer::Dialog, card);
}

fn ask_for_name<P: Shareable>(dialog: Res<State<Dialog>>, mut ui: Ui) {
    let (title, why) = if **dialog == Dialog::NamePack {
        ("name-pack", "name-pack-why")
    } else {
        ("new-name", "rename-why")
    };
    let save = button(tr!(ui.locale, "save"))
        .accented(true)
        .triggers(ConcludeNaming::<P>(**dialog, PhantomData));
    let card = name_dialog(tr!(ui.locale, title), tr!(ui.locale, why), [save], &ui.locale);
    ui.show(Layer::Dialog, card);
}

//! The dialogs in which the player renames, copies, moves and deletes their levels and packs.

use bevy::prelude::*;
use puzzle_core::{Pack, Words};

use super::arranging::{Change, Destination};
use super::history;
use super::naming::{ask, name_dialog, typed_name};
use super::own_file::OwnFile;
use super::picker::Picker;
use super::shelf::Shelf;
use crate::interface::locale::Locale;
use crate::interface::notice::Notice;
use crate::interface::screen::{Dialog, Go, Page};
use crate::interface::theme::Role;
use crate::interface::ui::{
    Layer, Ui, Widget, across, button, dialog, heading, paragraph, plate, row, stepper,
};
use crate::platform::exchange::Exchange;
use crate::platform::schedule::Phase;
use crate::play::conditions::under;
use crate::play::sharing::shareable::Shareable;
use crate::tr;

const WIDTH: f32 = 440.0;
const PACKS_ON_A_PAGE: usize = 6;

/// The level that a dialog is about or, without a place, the pack.
#[derive(Resource, Clone)]
pub(crate) struct Subject<P: Shareable> {
    pub file: OwnFile<P>,
    pub place: Option<usize>,
}

/// Opens a level in the editor. Only a puzzle with an editor has it.
#[derive(Resource)]
pub(crate) struct EditLevel<P: Shareable>(pub fn(&OwnFile<P>, usize, &mut World));

#[derive(Resource, Default)]
struct PageOfPacks(isize);

pub(super) fn plugin<P: Shareable>(app: &mut App) {
    let open = |dialog| under::<P>(Page::Pack, dialog);
    app.init_resource::<PageOfPacks>().add_systems(
        Update,
        (
            show_actions::<P>.run_if(open(Dialog::OwnLevel)),
            show_destinations::<P>.run_if(open(Dialog::ChoosePack)),
            ask_for_new_name::<P>.run_if(open(Dialog::NameLevel)),
            ask_for_pack_name::<P>.run_if(open(Dialog::NamePack)),
        )
            .in_set(Phase::Describe)
            .run_if(resource_exists::<Subject<P>>),
    );
}

impl<P: Shareable> Subject<P> {
    pub(super) fn manage(self, world: &mut World) {
        world.insert_resource(self);
        world.insert_resource(PageOfPacks(0));
        world.write_message(Go::Open(Dialog::OwnLevel));
    }

    fn title(&self) -> Words {
        self.place.map_or_else(|| self.file.title(), |place| self.file.title_of(place))
    }

    /// Closes the dialog, and says `news` of the subject if the change was made.
    fn conclude(change: Change<P>, news: &str, world: &mut World) {
        let subject = world.resource::<Self>().clone();
        world.write_message(Go::Back);
        if let Ok(written) = history::change(&subject.file, change, world) {
            let locale = world.resource::<Locale>();
            let pack = written.map(|file| file.title()).unwrap_or_default();
            let title = subject.title();
            let news = tr!(locale, news, name = locale.pick(&title), pack = locale.pick(&pack));
            world.write_message(Notice::news(news));
        }
    }

    /// The dialog stays open, so that a level can go several places.
    fn shift(world: &mut World, by: isize) {
        let Self { file, place: Some(place) } = world.resource::<Self>().clone() else { return };
        let Some(to) = place.checked_add_signed(by).filter(|&to| to < file.entries.len()) else {
            return;
        };
        match history::change(&file, Change::Swap(place, to), world) {
            Ok(Some(file)) => {
                world.resource_mut::<Picker<P>>().show_file(&file, to);
                world.insert_resource(Self { file, place: Some(to) });
            }
            _ => _ = world.write_message(Go::Back),
        }
    }

    fn export(world: &mut World) {
        let subject = world.resource::<Self>();
        let contents = match subject.place.and_then(|place| subject.file.level(place)) {
            Some(level) if subject.file.is_pack() => {
                Pack::new(level.name.clone(), vec![level.clone()]).to_ron().into_bytes()
            }
            _ => subject.file.bytes.as_deref().unwrap_or_default().to_vec(),
        };
        let name = format!("{}.ron", world.resource::<Locale>().pick(&subject.title()));
        world.write_message(Exchange::Save { name, contents });
        world.write_message(Go::Back);
    }
}

fn show_actions<P: Shareable>(
    subject: Res<Subject<P>>,
    editor: Option<Res<EditLevel<P>>>,
    mut ui: Ui,
) {
    let (locale, Subject { file, place }) = (&ui.locale, &*subject);
    let (title, is_whole, is_read) = (subject.title(), file.is_whole(), file.bytes.is_some());
    let changes = |label: &str, change: Change<P>, news: &'static str| {
        button(tr!(locale, label))
            .on_press(move |world| Subject::conclude(change.clone(), news, world))
    };
    let name = row([heading(locale.pick(&title), 22.0, ui.layout.card_room(WIDTH)).centred_text()])
        .centred();
    let rename = button(tr!(locale, "rename"))
        .on_press(move |world| ask(Dialog::NameLevel, title.clone(), world))
        .enabled(is_whole);
    let export = button(tr!(locale, "save-to-file")).on_press(Subject::<P>::export);

    let mut rows = vec![name.ink(Role::Highlight)];
    if !is_whole {
        let advice = paragraph(tr!(locale, "mend-first", file = file.file_name()));
        rows.push(advice.at_most(300).breaking_anywhere().width(ui.layout.card_room(WIDTH)));
    }
    match *place {
        None => rows.extend([
            across([rename, export.enabled(is_read)]),
            changes("delete-pack", Change::DeleteFile, "deleted").enabled(is_read),
        ]),
        Some(place) => {
            let (is_level, count) = (file.level(place).is_some(), file.entries.len());
            let edit = editor.map(|editor| {
                let (edit, file) = (editor.0, file.clone());
                let edit = move |world: &mut World| edit(&file, place, world);
                button(tr!(locale, "edit")).on_press(edit).enabled(is_level)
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
            if is_whole && count > 1 {
                let words = tr!(locale, "place-in-pack", number = place + 1, count = count);
                rows.push(stepper(words, ui.layout.card_room(WIDTH), Subject::<P>::shift));
            }
        }
    }
    rows.push(button(tr!(locale, "done")).accented(true).sends(Go::Back));
    let title = tr!(locale, if place.is_some() { "own-level" } else { "own-pack" });
    ui.show(Layer::Dialog, dialog(title, WIDTH, rows));
}

fn show_destinations<P: Shareable>(
    subject: Res<Subject<P>>,
    shelf: Res<Shelf<P>>,
    turned: Res<PageOfPacks>,
    mut ui: Ui,
) {
    let (locale, Some(place)) = (&ui.locale, subject.place) else { return };
    let leads_to = |face: Widget, destination: Destination<P>, news: &'static str| {
        face.on_press(move |world| {
            Subject::conclude(Change::Move(place, destination.clone()), news, world)
        })
    };
    let mut packs = shelf.packs();
    packs.retain(|pack| pack.path != subject.file.path && pack.is_whole());
    let pages = packs.len().div_ceil(PACKS_ON_A_PAGE).max(1);
    let page = turned.0.rem_euclid(pages as isize) as usize;
    let packs = packs.into_iter().skip(page * PACKS_ON_A_PAGE).take(PACKS_ON_A_PAGE).map(|pack| {
        let face =
            plate([heading(locale.pick(&pack.title()), 18.0, ui.layout.card_room(WIDTH) - 20.0)]);
        leads_to(face, Destination::Pack(pack.clone()), "moved-to-pack")
    });
    let pager = (pages > 1).then(|| {
        stepper(format!("{} / {pages}", page + 1), ui.layout.card_room(WIDTH), |world, by| {
            world.resource_mut::<PageOfPacks>().0 += by
        })
    });
    let new = button(tr!(locale, "new-pack"))
        .on_press(|world| ask(Dialog::NamePack, Words::default(), world));
    let out = (subject.file.is_pack())
        .then(|| leads_to(button(tr!(locale, "out-of-pack")), Destination::ByItself, "moved-out"));
    let cancel = button(tr!(locale, "cancel")).sends(Go::Back);
    let rows = packs.chain(pager).chain([across([new].into_iter().chain(out)), cancel]);
    let card = dialog(tr!(locale, "choose-pack"), WIDTH, rows);
    ui.show(Layer::Dialog, card);
}

fn ask_for_new_name<P: Shareable>(subject: Res<Subject<P>>, mut ui: Ui) {
    let (locale, place) = (&ui.locale, subject.place);
    let save = button(tr!(locale, "save")).accented(true).on_press(move |world| {
        let change = match (place, typed_name(world)) {
            (Some(place), name) => Change::<P>::Rename(place, name),
            (None, name) => Change::RenameFile(name),
        };
        Subject::conclude(change, "renamed", world);
    });
    let card = name_dialog(tr!(locale, "new-name"), tr!(locale, "rename-why"), [save], locale);
    ui.show(Layer::Dialog, card);
}

fn ask_for_pack_name<P: Shareable>(subject: Res<Subject<P>>, mut ui: Ui) {
    let (locale, Some(place)) = (&ui.locale, subject.place) else { return };
    let save = button(tr!(locale, "save")).accented(true).on_press(move |world| {
        let destination = Destination::<P>::NewPack(typed_name(world));
        Subject::conclude(Change::Move(place, destination), "moved-to-pack", world);
    });
    let card = name_dialog(tr!(locale, "name-pack"), tr!(locale, "name-pack-why"), [save], locale);
    ui.show(Layer::Dialog, card);
}

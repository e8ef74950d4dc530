//! Asking the player for the name of a level or a pack.

use bevy::prelude::*;
use bevy::text::{EditableText, TextEdit};
use puzzle_core::Words;

use crate::interface::locale::{Locale, in_both_languages};
use crate::interface::screen::{Dialog, Go};
use crate::interface::ui::{Widget, across, button, column, dialog, field, paragraph, typed};
use crate::platform::frames::Redraw;
use crate::platform::schedule::Phase;
use crate::tr;

const LONGEST_NAME: usize = 40;

/// The name that the field started with, and whether it is in the field yet.
#[derive(Resource, Default)]
struct Offered {
    name: Words,
    is_typed_in: bool,
}

/// Every puzzle shares it, so it may be asked for more than once.
pub(super) fn add_once(app: &mut App) {
    if !app.world().contains_resource::<Offered>() {
        app.init_resource::<Offered>().add_systems(Update, type_in.in_set(Phase::Gather));
    }
}

/// Opens `dialog` with `name` in its field, selected so that typing replaces it.
pub(crate) fn ask(dialog: Dialog, name: Words, world: &mut World) {
    world.insert_resource(Offered { is_typed_in: name.is_empty(), name });
    world.write_message(Go::Open(dialog));
}

/// Enter in the field presses the first of `buttons`.
pub(crate) fn name_dialog(
    title: String,
    advice: String,
    buttons: impl IntoIterator<Item = Widget>,
    locale: &Locale,
) -> Widget {
    let cancel = button(tr!(locale, "cancel")).sends(Go::Back);
    let advice = column([paragraph(advice).breaking_anywhere()]);
    dialog(
        title,
        480.0,
        [
            advice,
            field(LONGEST_NAME).named_by("spoken-name"),
            across(buttons.into_iter().chain([cancel])),
        ],
    )
}

/// A name that was left as it was offered keeps its translation.
pub(crate) fn typed_name(world: &mut World) -> Words {
    let name = puzzle_core::printable(&typed(world));
    let offered = world.resource::<Offered>();
    if name.is_empty() {
        in_both_languages(|locale| tr!(locale, "untitled"))
    } else if name == offered.shown(world.resource()).trim() {
        offered.name.clone()
    } else if name.chars().any(|character| character >= '\u{2e80}') {
        Words::new("", name)
    } else {
        Words::new(name, "")
    }
}

impl Offered {
    fn shown(&self, locale: &Locale) -> String {
        locale.pick(&self.name).chars().take(LONGEST_NAME).collect()
    }
}

fn type_in(
    mut offered: ResMut<Offered>,
    mut fields: Query<&mut EditableText>,
    locale: Res<Locale>,
    mut redraw: ResMut<Redraw>,
) {
    if offered.is_typed_in || offered.name.is_empty() {
        return;
    }
    for mut field in &mut fields {
        field.queue_edit(TextEdit::Insert(offered.shown(&locale).into()));
        field.queue_edit(TextEdit::SelectAll);
        offered.is_typed_in = true;
        redraw.draw_again();
    }
}

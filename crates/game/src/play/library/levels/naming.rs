//! Asking the player for the name of a level or a pack.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::text::{EditableText, TextEdit};
use puzzle_core::Words;

use crate::interface::locale::Locale;
use crate::interface::screen::{Dialog, Go};
use crate::interface::ui::{Typed, Widget, across, button, column, dialog, field, paragraph};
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
        app.init_resource::<Offered>()
            .add_observer(ask)
            .add_systems(Update, type_in.in_set(Phase::Gather));
    }
}

/// Opens this dialog with this name in its field, selected so that typing replaces it.
#[derive(Event, Clone)]
pub(crate) struct AskForName(pub Dialog, pub Words);

fn ask(request: On<AskForName>, mut offered: ResMut<Offered>, mut go: MessageWriter<Go>) {
    *offered = Offered { is_typed_in: request.1.is_empty(), name: request.1.clone() };
    go.write(Go::Open(request.0));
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

#[derive(SystemParam)]
pub(crate) struct TypedName<'w, 's> {
    typed: Typed<'w, 's>,
    offered: Res<'w, Offered>,
    locale: Res<'w, Locale>,
}

impl TypedName<'_, '_> {
    /// A name that was left as it was offered keeps its translation.
    pub fn name(&self) -> Words {
        let name = puzzle_core::printable(&self.typed.text());
        if name == self.offered.shown(&self.locale).trim() {
            self.offered.name.clone()
        } else {
            as_authored(name)
        }
    }
}

/// As the Chinese of a level file or as its English, by its script.
pub(super) fn as_authored(name: String) -> Words {
    match name.chars().any(|character| character >= '\u{2e80}') {
        true => Words::new("", name),
        false => Words::new(name, ""),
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

//! Widgets. In every frame a screen describes the widgets that it wants, and `patch` changes only
//! the entities that differ. So no label needs a system of its own to follow the game, the
//! language or the theme.

mod action;
mod adapting;
mod controls;
mod doors;
mod focus;
mod frames;
mod layers;
mod lists;
mod ornaments;
mod paging;
mod patch;
mod press;
mod pressable;
mod scroll;
mod slots;
mod spoken;
mod widget;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub(crate) use self::action::{Action, Question, Warning};
pub use self::controls::*;
pub use self::doors::Door;
pub(crate) use self::doors::door_size;
pub use self::frames::*;
pub use self::layers::{Layer, Ui};
pub(crate) use self::lists::{LIST_PICTURE, list_page, list_row, list_rows};
pub use self::ornaments::*;
pub(crate) use self::paging::PagesTurned;
pub(crate) use self::press::Activated;
pub(crate) use self::pressable::Pressable;
pub use self::slots::DoorKind;
pub(crate) use self::slots::{MenuItem, Slot};
pub(crate) use self::spoken::{Alias, Spoken};
pub use self::widget::{Widget, column, display, field, picture, row, text};

/// What the player has typed in the field that is showing.
#[derive(SystemParam)]
pub struct Typed<'w, 's>(Query<'w, 's, &'static bevy::text::EditableText>);

impl Typed<'_, '_> {
    /// Without any space around it.
    pub fn text(&self) -> String {
        self.0
            .iter()
            .next()
            .map(|field| field.value().to_string().trim().to_owned())
            .unwrap_or_default()
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((layers::plugin, patch::plugin, press::plugin, focus::plugin, scroll::plugin))
        .add_plugins(paging::plugin);
}

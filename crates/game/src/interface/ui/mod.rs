//! Widgets. In every frame a screen describes the widgets that it wants, and `patch` changes only
//! the entities that differ. So no label needs a system of its own to follow the game, the
//! language or the theme.

mod adapting;
mod controls;
mod focus;
mod frames;
mod layers;
mod ornaments;
mod patch;
mod press;
mod pressable;
mod scroll;
mod spoken;
mod widget;

use bevy::prelude::*;

pub use self::controls::*;
pub use self::frames::*;
pub(crate) use self::layers::Slot;
pub use self::layers::{Layer, Ui};
pub use self::ornaments::*;
pub(crate) use self::press::Activated;
pub(crate) use self::pressable::Pressable;
pub(crate) use self::spoken::{Alias, Spoken};
pub use self::widget::{Widget, column, display, field, picture, row, text};

/// What the player has typed in the field that is showing.
pub fn typed(world: &mut World) -> String {
    let mut fields = world.query::<&bevy::text::EditableText>();
    fields
        .iter(world)
        .next()
        .map(|field| field.value().to_string().trim().to_owned())
        .unwrap_or_default()
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((layers::plugin, patch::plugin, press::plugin, focus::plugin, scroll::plugin));
}

//! Widgets. In every frame a screen describes the widgets that it wants, and `patch` changes only
//! the entities that differ. So no label needs a system of its own to follow the game, the
//! language or the theme.

mod controls;
mod focus;
mod patch;
mod press;
mod widget;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub(crate) use self::controls::*;
#[cfg(test)]
pub(crate) use self::press::Pressable;
pub(crate) use self::widget::{Widget, column, field, picture, row, text};
use super::layout::Layout;
use super::locale::Locale;

/// From the back to the front.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layer {
    Page,
    Tooltip,
    Dialog,
    Notices,
    Debug,
}

impl Layer {
    const ALL: [Self; 5] = [Self::Page, Self::Tooltip, Self::Dialog, Self::Notices, Self::Debug];
}

/// The widgets that have been asked for in this frame, by layer.
#[derive(Resource, Default)]
struct Wanted([Vec<Widget>; Layer::ALL.len()]);

/// What a system needs to describe widgets.
#[derive(SystemParam)]
pub(crate) struct Ui<'w> {
    pub locale: Res<'w, Locale>,
    pub layout: Res<'w, Layout>,
    wanted: ResMut<'w, Wanted>,
}

impl Ui<'_> {
    /// Shows `widget` for this frame.
    pub fn show(&mut self, layer: Layer, widget: Widget) {
        self.wanted.0[layer as usize].push(widget);
    }
}

/// What the player has typed in the field that is showing.
pub(crate) fn typed(world: &mut World) -> String {
    let mut fields = world.query::<&bevy::text::EditableText>();
    fields
        .iter(world)
        .next()
        .map(|field| field.value().to_string().trim().to_owned())
        .unwrap_or_default()
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Wanted>().add_plugins((patch::plugin, press::plugin, focus::plugin));
}

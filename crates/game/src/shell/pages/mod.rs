//! The screens that belong to no puzzle.

mod settings;
mod title;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((settings::plugin, title::plugin));
}

//! The lowest layer: all that differs by system, and every workaround for Bevy.

pub(crate) mod accessibility;
pub(crate) mod bindings;
pub(crate) mod clock;
pub(crate) mod content;
pub(crate) mod engine;
pub(crate) mod exchange;
pub(crate) mod files;
pub(crate) mod frames;
pub(crate) mod graphics;
pub(crate) mod input;
pub(crate) mod job;
pub(crate) mod keys;
mod pad;
#[cfg(feature = "dev")]
mod reload;
pub(crate) mod schedule;
pub(crate) mod speaker;
pub(crate) mod store;
pub(crate) mod workarounds;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((schedule::plugin, frames::plugin, input::plugin, exchange::plugin))
        .add_plugins((store::plugin, speaker::plugin, graphics::plugin, workarounds::plugin));
    app.add_plugins((bindings::plugin, pad::plugin, accessibility::plugin));
    #[cfg(feature = "dev")]
    app.add_plugins(reload::plugin);
}

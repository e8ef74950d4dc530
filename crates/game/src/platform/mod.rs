//! The lowest layer: all that differs by system, and every workaround for Bevy.

pub(crate) mod accessibility;
pub(crate) mod bindings;
pub(crate) mod clock;
pub(crate) mod content;
mod cue;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod desktop;
pub(crate) mod engine;
pub(crate) mod exchange;
mod exchanged;
pub(crate) mod exported;
pub(crate) mod files;
pub(crate) mod format;
pub(crate) mod frames;
pub(crate) mod full_screen;
pub(crate) mod graphics;
pub(crate) mod home;
pub(crate) mod input;
pub(crate) mod job;
pub(crate) mod keys;
mod pad;
pub(crate) mod preferences;
#[cfg(feature = "dev")]
mod reload;
pub(crate) mod rows;
pub(crate) mod schedule;
pub(crate) mod speaker;
mod start_error;
pub(crate) mod store;
#[cfg(target_family = "wasm")]
pub(crate) mod web;
pub(crate) mod work;
pub(crate) mod workarounds;

use bevy::prelude::*;

/// Whether the game runs in a browser.
pub(crate) const IS_WEB: bool = cfg!(target_family = "wasm");

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((schedule::plugin, frames::plugin, input::plugin, exchange::plugin))
        .add_plugins((speaker::plugin, graphics::plugin, workarounds::plugin));
    app.add_plugins((bindings::plugin, pad::plugin, accessibility::plugin));
    #[cfg(feature = "dev")]
    app.add_plugins(reload::plugin);
}

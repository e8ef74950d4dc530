//! Screens, widgets, themes, art, sound and words. Nothing here knows a puzzle.

pub(crate) mod art;
pub(crate) mod assets;
pub(crate) mod audio;
#[cfg(target_family = "wasm")]
mod browser;
mod controls_page;
pub(crate) mod debug;
pub(crate) mod flourish;
pub(crate) mod geometry;
pub(crate) mod layout;
pub(crate) mod locale;
pub(crate) mod motion;
pub(crate) mod notice;
pub(crate) mod numerals;
pub(crate) mod prompts;
mod question;
pub(crate) mod reader;
mod reports;
mod scenery;
pub(crate) mod screen;
pub(crate) mod settings;
mod settings_page;
pub(crate) mod theme;
pub(crate) mod ui;
mod window;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((screen::plugin, settings::plugin, locale::plugin, assets::plugin))
        .add_plugins((window::plugin, layout::plugin, ui::plugin, art::plugin, audio::plugin))
        .add_plugins((motion::plugin, notice::plugin, reports::plugin, debug::plugin))
        .add_plugins((flourish::plugin, scenery::plugin, settings_page::plugin))
        .add_plugins((controls_page::plugin, question::plugin, reader::plugin));
    #[cfg(target_family = "wasm")]
    app.add_plugins(browser::plugin);
}

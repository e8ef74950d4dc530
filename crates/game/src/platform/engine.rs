//! Bevy itself, set up for this game, and what to say when it cannot start.

use bevy::app::PluginGroupBuilder;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::window::WindowResizeConstraints;

#[cfg(not(target_family = "wasm"))]
use super::desktop::start;
use super::graphics::Renderer;
#[cfg(target_family = "wasm")]
use super::web::start;

pub(crate) use super::start_error::StartError;

/// The least width and height of the window, in logical pixels.
pub(crate) const SMALLEST_SIDE: u32 = 360;

/// Bevy's plugins, with a window of `size`.
pub(crate) fn plugins(size: (u32, u32)) -> PluginGroupBuilder {
    let window = Window {
        title: "Popslide".into(),
        name: Some("popslide".into()),
        resolution: size.into(),
        resize_constraints: WindowResizeConstraints {
            min_width: SMALLEST_SIDE as f32,
            min_height: SMALLEST_SIDE as f32,
            ..default()
        },
        ..default()
    };
    start::plugins(window)
}

/// Adds Bevy's plugins, or says why they cannot start.
pub(crate) fn start(app: &mut App, size: (u32, u32)) -> Result<(), StartError> {
    start::add(app, plugins(size).disable::<RenderPlugin>().add_after::<RenderPlugin>(Renderer))
}

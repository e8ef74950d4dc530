//! Starting Bevy on the page's canvas.

use bevy::app::PluginGroupBuilder;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::window::WindowResizeConstraints;

use super::log;
use crate::platform::start_error::StartError;

pub(crate) fn plugins(window: Window) -> PluginGroupBuilder {
    let window = Window {
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        resize_constraints: WindowResizeConstraints::default(),
        // The page decides which keys stay the browser's, such as those that reload and paste.
        prevent_default_event_handling: false,
        ..window
    };
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .disable::<LogPlugin>()
}

pub(crate) fn add(app: &mut App, plugins: PluginGroupBuilder) -> Result<(), StartError> {
    log::to_console();
    app.add_plugins(plugins);
    Ok(())
}

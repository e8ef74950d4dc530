//! Bevy itself, set up for this game, and what to say when it cannot start.

use std::io::IsTerminal;
use std::panic::{self, AssertUnwindSafe};

use bevy::app::PluginGroupBuilder;
use bevy::log::{BoxedFmtLayer, LogPlugin, tracing_subscriber};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::window::WindowResizeConstraints;

use super::locale::{Locale, tr};
use super::settings::Settings;

/// Bevy's plugins. The embedded assets must be registered before they are added.
pub(crate) fn plugins(settings: &Settings) -> PluginGroupBuilder {
    let window = Window {
        title: "Popslide".into(),
        name: Some("popslide".into()),
        resolution: settings.window_size().into(),
        resize_constraints: WindowResizeConstraints {
            min_width: Settings::SMALLEST_SIDE as f32,
            min_height: Settings::SMALLEST_SIDE as f32,
            ..default()
        },
        ..default()
    };
    // Two threads even on a small machine, so that a hint need not wait for the coach's table.
    let mut task_pool_options = TaskPoolOptions::default();
    task_pool_options.async_compute.min_threads = 2;
    DefaultPlugins
        .set(TaskPoolPlugin { task_pool_options })
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin {
            level: bevy::log::Level::WARN,
            fmt_layer: plain_unless_on_a_terminal,
            ..default()
        })
        // The game draws only when something changes, so every frame has to be complete and fresh.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .disable::<PipelinedRenderingPlugin>()
}

/// Adds Bevy's plugins, which panic where there is no display or no graphics adapter.
pub(super) fn start(app: &mut App) -> Result<(), String> {
    let plugins = plugins(app.world().resource());
    let locale = app.world().resource::<Locale>().clone();
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        app.add_plugins(plugins);
    }));
    panic::set_hook(usual_hook);
    outcome.map_err(|payload| {
        let text = payload.downcast_ref::<String>().map(String::as_str);
        let detail = text.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default();
        if detail.contains("GPU") {
            tr!(locale, "no-adapter")
        } else if detail.contains("event loop") {
            tr!(locale, "no-display")
        } else {
            tr!(locale, "cannot-start", detail = detail)
        }
    })
}

/// Colour codes would only litter a log that is kept for a bug report.
fn plain_unless_on_a_terminal(_: &mut App) -> Option<BoxedFmtLayer> {
    let layer = tracing_subscriber::fmt::Layer::default().with_writer(std::io::stderr);
    Some(Box::new(layer.with_ansi(std::io::stderr().is_terminal())))
}

//! Starting Bevy on a desktop.

use std::io::IsTerminal;
use std::panic::{self, AssertUnwindSafe};

use bevy::app::PluginGroupBuilder;
use bevy::log::{BoxedFmtLayer, LogPlugin, tracing_subscriber};
use bevy::prelude::*;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;

use crate::platform::start_error::StartError;

pub(crate) fn plugins(window: Window) -> PluginGroupBuilder {
    // Two threads even on a small machine, so that a hint need not wait for the coach's table.
    let mut task_pool_options = TaskPoolOptions::default();
    task_pool_options.async_compute.min_threads = 2;
    // A search gives way to a frame. On Linux this is for one thread, and those that it starts.
    #[cfg(target_os = "linux")]
    {
        let give_way = || _ = rustix::process::nice(5);
        task_pool_options.async_compute.on_thread_spawn = Some(std::sync::Arc::new(give_way));
    }
    DefaultPlugins
        .set(TaskPoolPlugin { task_pool_options })
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin {
            level: bevy::log::Level::WARN,
            fmt_layer: plain_unless_on_a_terminal,
            ..default()
        })
        // A pipelined frame would show each change one frame late.
        .disable::<PipelinedRenderingPlugin>()
}

/// Adds Bevy's plugins, which panic where there is no display or no graphics adapter.
pub(crate) fn add(app: &mut App, plugins: PluginGroupBuilder) -> Result<(), StartError> {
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
            StartError::NoAdapter
        } else if detail.contains("event loop") {
            StartError::NoDisplay
        } else {
            StartError::Other(detail.to_owned())
        }
    })
}

/// Colour codes would only litter a log that is kept for a bug report.
fn plain_unless_on_a_terminal(_: &mut App) -> Option<BoxedFmtLayer> {
    let layer = tracing_subscriber::fmt::Layer::default().with_writer(std::io::stderr);
    Some(Box::new(layer.with_ansi(std::io::stderr().is_terminal())))
}

//! Choosing the graphics adapter, and outliving its errors.

use std::time::Duration;

use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::error_handler::{ErrorType, RenderError, RenderErrorHandler, RenderErrorPolicy};
use bevy::render::render_resource::PipelineCache;
use bevy::render::renderer::RenderAdapterInfo;
use bevy::render::settings::{Backends, PowerPreference, RenderCreation, WgpuSettings};
use bevy::render::{Render, RenderApp};
use web_time::Instant;

#[cfg(not(target_family = "wasm"))]
use super::desktop::adapter;
use super::frames::Redraw;
#[cfg(target_family = "wasm")]
use super::web::adapter;

/// A renderer that fails this often within [`PATIENCE`] will not be mended by another try.
const MOST_RESTARTS: usize = 4;
const PATIENCE: Duration = Duration::from_secs(20);

/// When the renderer was last made anew.
#[derive(Resource, Default)]
struct Restarts(Vec<Instant>);

/// The back ends that failed soon after they were started, and when the present one was.
#[derive(Resource)]
struct Trials {
    failed: Backends,
    since: Instant,
}

/// Stands in for Bevy's `RenderPlugin`, whose adapter can be chosen only once there is a display.
pub(super) struct Renderer;

impl Plugin for Renderer {
    fn build(&self, app: &mut App) {
        let render_creation = frugal_adapter(app.world(), Backends::empty());
        // The game draws only when something changes, so every frame has to be complete.
        app.add_plugins(RenderPlugin {
            render_creation,
            synchronous_pipeline_compilation: true,
            ..default()
        });
    }
}

/// A puzzle does not need a laptop's hungrier card. Every back end is allowed, so OpenGL stands in
/// where Vulkan is missing.
fn frugal_adapter(world: &World, shunned: Backends) -> RenderCreation {
    let power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::LowPower);
    adapter::choose(world, WgpuSettings { power_preference, ..default() }, shunned)
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Restarts>()
        .insert_resource(Trials { failed: Backends::empty(), since: Instant::now() })
        .insert_resource(RenderErrorHandler(recover));
    // An app that compiles its shaders in the background must be drawn again when they are done.
    // A browser compiles them at once, and has one of Bevy's waiting for ever, which nothing uses.
    let waker = app.world().resource::<Redraw>().waker();
    if let Some(renderer) = app.get_sub_app_mut(RenderApp).filter(|_| !cfg!(target_family = "wasm"))
    {
        renderer.add_systems(Render, move |pipelines: Res<PipelineCache>| {
            if pipelines.waiting_pipelines().next().is_some() {
                waker.wake();
            }
        });
    }
}

/// Bevy would end the program. Saves never depend on the renderer, so nothing is lost either way.
fn recover(error: &RenderError, world: &mut World, _: &mut World) -> RenderErrorPolicy {
    // One bad frame leaves the device as it was.
    if error.ty == ErrorType::Validation {
        return RenderErrorPolicy::Ignore;
    }
    let restarts = &mut world.resource_mut::<Restarts>().0;
    restarts.retain(|restart| restart.elapsed() < PATIENCE);
    restarts.push(Instant::now());
    if restarts.len() > MOST_RESTARTS {
        error!("the graphics device keeps failing; the game is saved");
        world.write_message(AppExit::error());
        return RenderErrorPolicy::StopRendering;
    }
    world.resource_mut::<Redraw>().warm_up();
    // The new device has none of the old one's textures, and only a changed asset is sent to it.
    world.resource_mut::<Assets<Image>>().iter_mut().for_each(drop);
    let present = world.resource::<RenderAdapterInfo>().backend;
    let mut trials = world.resource_mut::<Trials>();
    // A device that has served for long was lost to a sleep or a new driver, and is worth another try.
    if std::mem::replace(&mut trials.since, Instant::now()).elapsed() < PATIENCE {
        warn!("{present} has failed; trying another graphics back end");
        trials.failed |= present.into();
    }
    let shunned = trials.failed;
    RenderErrorPolicy::Recover(frugal_adapter(world, shunned))
}

//! Choosing the graphics adapter, and another back end when one fails.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::renderer::{
    RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper,
};
use bevy::render::settings::{Backends, RenderCreation, WgpuSettings};
use bevy::tasks::block_on;
use bevy::winit::DisplayHandleWrapper;

/// The best adapter that works, from a back end that is not `shunned` if there is one.
pub(crate) fn choose(world: &World, settings: WgpuSettings, shunned: Backends) -> RenderCreation {
    let allowed = settings.backends.unwrap_or(Backends::empty());
    let chosen = [allowed - shunned, allowed].into_iter().find_map(|backends| {
        first_that_works(backends, |backends| open(world, &settings, backends))
    });
    // Where there is no adapter, Bevy is left to say so.
    chosen.unwrap_or_else(|| settings.into())
}

/// `open` picks one of the back ends that it is given, and names it if it then fails.
fn first_that_works<T>(
    mut backends: Backends,
    open: impl Fn(Backends) -> Option<Result<T, Backends>>,
) -> Option<T> {
    while !backends.is_empty() {
        match open(backends)? {
            Ok(opened) => return Some(opened),
            Err(failed) => backends -= failed,
        }
    }
    None
}

/// Bevy would tell wgpu of no display, and OpenGL then cannot draw in any window.
fn open(
    world: &World,
    settings: &WgpuSettings,
    backends: Backends,
) -> Option<Result<RenderCreation, Backends>> {
    let display = Box::new(world.get_resource::<DisplayHandleWrapper>()?.0.clone());
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
        backends,
        flags: settings.instance_flags,
        ..wgpu::InstanceDescriptor::new_with_display_handle(display)
    });
    let adapter = block_on(instance.request_adapter(&wgpu::RequestAdapterOptions {
        power_preference: settings.power_preference,
        ..default()
    }))
    .ok()?;
    let about = adapter.get_info();
    let opened = block_on(adapter.request_device(&wgpu::DeviceDescriptor {
        required_features: settings.features & adapter.features(),
        required_limits: adapter.limits(),
        ..default()
    }));
    let (device, queue) = match opened {
        Ok(opened) => opened,
        Err(error) => {
            warn!("{} cannot be used: {error}", about.backend);
            return Some(Err(about.backend.into()));
        }
    };
    info!("{about:?}");
    Some(Ok(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(about)),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    )))
}

#[test]
fn each_back_end_is_tried_until_one_works() {
    let order = [Backends::DX12, Backends::VULKAN, Backends::GL];
    let with_working = |working: Backends| {
        first_that_works(Backends::all(), |left| {
            let best = order.into_iter().find(|&backend| left.contains(backend))?;
            Some(if working.contains(best) { Ok(best) } else { Err(best) })
        })
    };
    assert_eq!(with_working(Backends::all()), Some(Backends::DX12));
    assert_eq!(with_working(Backends::GL), Some(Backends::GL));
    assert_eq!(with_working(Backends::empty()), None);
}

//! A browser has one back end, WebGL 2, and picks the adapter itself.

use bevy::prelude::*;
use bevy::render::settings::{Backends, RenderCreation, WgpuSettings};

pub(crate) fn choose(_: &World, settings: WgpuSettings, _: Backends) -> RenderCreation {
    settings.into()
}

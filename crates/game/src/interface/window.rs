//! The window: its camera, icon, size and full-screen mode.

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{Monitor, WindowResized};

use super::art::Canvas;
use super::assets::{GameAssets, Svg};
use super::screen::Screen;
use super::settings::Settings;
use super::theme::{Role, Theme};
use crate::platform::engine::SMALLEST_SIDE;
use crate::platform::full_screen;
use crate::platform::input::Input;
use crate::platform::keys::Shortcut;
use crate::platform::schedule::{Phase, Respond, Step};
use crate::platform::workarounds::set_window_icon;

/// What a title bar and a task bar take, in logical pixels.
const ROOM_FOR_BARS: Vec2 = Vec2::new(0.0, 88.0);

pub(super) fn plugin(app: &mut App) {
    let theme = *app.world().resource::<Theme>();
    app.insert_resource(ClearColor(theme.colour(Role::Edge)))
        .add_systems(
            Startup,
            (spawn_camera, fit_to_monitor.run_if(|| !cfg!(target_family = "wasm"))),
        )
        .add_systems(OnEnter(Screen::Loaded), set_icon)
        .add_systems(Respond, toggle_full_screen.in_set(Step::Shortcuts))
        .add_systems(Update, remember_size.in_set(Phase::Gather))
        .add_systems(Update, apply_mode.in_set(Phase::Describe));
}

fn spawn_camera(mut commands: Commands) {
    // The art is anti-aliased as it is painted, and a software renderer pays dearly for the rest.
    commands.spawn((
        Name::new("Camera"),
        Camera2d,
        Msaa::Off,
        Tonemapping::None,
        DebandDither::Disabled,
    ));
}

fn set_icon(assets: Res<GameAssets>, drawings: Res<Assets<Svg>>, main_thread: NonSendMarker) {
    const SIDE: u32 = 128;
    if let Some(drawing) = drawings.get(&assets.icon) {
        set_window_icon(Canvas::rgba_of(drawing, SIDE), SIDE, main_thread);
    }
}

fn toggle_full_screen(input: Res<Input>, mut settings: ResMut<Settings>) {
    if input.is(Shortcut::FullScreen) {
        settings.full_screen = !settings.full_screen;
    }
}

fn apply_mode(
    mut settings: ResMut<Settings>,
    window: Single<&mut Window>,
    mut before: Local<Option<bool>>,
) {
    let is_full = full_screen::follow(settings.full_screen, *before, window.into_inner());
    settings.reborrow().map_unchanged(|it| &mut it.full_screen).set_if_neq(is_full);
    *before = Some(is_full);
}

/// The first size, or one stored beside a larger monitor, may not fit on this one.
fn fit_to_monitor(monitors: Query<&Monitor>, mut window: Single<&mut Window>) {
    let sizes = monitors.iter().map(|it| it.physical_size().as_vec2() / it.scale_factor as f32);
    let Some(monitor) = sizes.max_by(|a, b| a.element_product().total_cmp(&b.element_product()))
    else {
        return;
    };
    let size = window.size().min(monitor - ROOM_FOR_BARS).max(Vec2::splat(SMALLEST_SIDE as f32));
    if size != window.size() {
        window.resolution.set(size.x, size.y);
    }
}

fn remember_size(mut resizes: MessageReader<WindowResized>, mut settings: ResMut<Settings>) {
    let Some(resized) = resizes.read().last() else { return };
    let size = (resized.width as u32, resized.height as u32);
    if !settings.full_screen && size.0.min(size.1) > 0 && settings.window != size {
        settings.window = size;
    }
}

//! The window: its camera, icon, size and full-screen mode.

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{WindowMode, WindowResized};

use super::art::Canvas;
use super::assets::{GameAssets, Svg};
use super::screen::Screen;
use super::settings::Settings;
use super::theme::{Role, Theme};
use crate::platform::input::Input;
use crate::platform::keys::Shortcut;
use crate::platform::schedule::{Phase, Respond, Step};
use crate::platform::workarounds::set_window_icon;

pub(super) fn plugin(app: &mut App) {
    let theme = *app.world().resource::<Theme>();
    app.insert_resource(ClearColor(theme.colour(Role::Edge)))
        .add_systems(Startup, spawn_camera)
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

fn apply_mode(settings: Res<Settings>, mut window: Single<&mut Window>) {
    let mode = match settings.full_screen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
    if window.mode != mode {
        window.mode = mode;
    }
}

fn remember_size(mut resizes: MessageReader<WindowResized>, mut settings: ResMut<Settings>) {
    let Some(resized) = resizes.read().last() else { return };
    let size = (resized.width as u32, resized.height as u32);
    if !settings.full_screen && size.0.min(size.1) > 0 && settings.window != size {
        settings.window = size;
    }
}

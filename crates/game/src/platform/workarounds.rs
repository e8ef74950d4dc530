//! Where Bevy 0.19 does not do what this game needs, each with its reason.

use std::time::Duration;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::time::TimeReceiver;
use bevy::transform::systems::StaticTransformOptimizations;
use bevy::window::OnMonitor;
use bevy::winit::WINIT_WINDOWS;

pub(super) fn plugin(app: &mut App) {
    // The renderer dates each frame by the end of the one before, which may be a long sleep ago.
    app.world_mut().remove_resource::<TimeReceiver>();
    // Otherwise the first frame after a sleep would run a new tween to its end.
    app.insert_resource(Time::<Virtual>::from_max_delta(Duration::from_millis(50)))
        // The search for still transforms waits for the compute pool, and so for the solver.
        .insert_resource(StaticTransformOptimizations::Disabled)
        .add_observer(unlink_from_monitor);
}

/// Our systems are too short to repay handing them to other threads, which the solver may be
/// keeping from their cores. Call it once every schedule exists.
pub(crate) fn run_on_one_thread(app: &mut App) {
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}

/// A window is despawned with the monitor that it is linked to, as on undocking (Bevy issue 24867).
fn unlink_from_monitor(linked: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(linked.entity).try_remove::<OnMonitor>();
}

/// Bevy has no setting for the icon, so it goes to winit's window, which lives on the main thread.
pub(crate) fn set_window_icon(rgba: Vec<u8>, side: u32, _main_thread: NonSendMarker) {
    let icon = winit::window::Icon::from_rgba(rgba, side, side).ok();
    WINIT_WINDOWS.with_borrow(|windows| {
        windows.windows.values().for_each(|window| window.set_window_icon(icon.clone()));
    });
}

/// Bevy derives `TypePath` only where a type's parameters have it too, and a puzzle's rules know no Bevy.
macro_rules! type_path_by_name {
    ($name:ident<P: $bound:ident>) => {
        impl<P: $bound> bevy::reflect::TypePath for $name<P> {
            fn type_path() -> &'static str {
                std::any::type_name::<Self>()
            }

            fn short_type_path() -> &'static str {
                Self::type_path()
            }
        }
    };
}
pub(crate) use type_path_by_name;

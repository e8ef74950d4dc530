//! Everything that knows no puzzle, and the order in which a frame runs.

pub(crate) mod art;
pub(crate) mod assets;
pub(crate) mod audio;
pub(crate) mod debug;
pub(crate) mod engine;
pub(crate) mod exchange;
pub(crate) mod idle;
pub(crate) mod input;
pub(crate) mod job;
pub(crate) mod keys;
pub(crate) mod launch;
pub(crate) mod layout;
pub(crate) mod locale;
pub(crate) mod motion;
pub(crate) mod notice;
mod pages;
pub(crate) mod registry;
pub(crate) mod screen;
pub(crate) mod settings;
pub(crate) mod store;
pub(crate) mod theme;
pub(crate) mod ui;
mod window;

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;
use bevy::transform::systems::StaticTransformOptimizations;

/// Runs once for each input, in the order they came, and once more in every frame.
///
/// Several keys and clicks can arrive within one frame, and each must see the board that the one
/// before it left.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Respond;

/// The steps of [`Respond`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Step {
    /// Widgets take the input that is theirs.
    Widgets,
    /// Keys that mean the same for every puzzle become requests.
    Shortcuts,
    /// What is left becomes moves.
    Controls,
    /// Codes go to the clipboard, and what was pasted or dropped becomes a request.
    Exchange,
    /// Moves and requests change the core game.
    Apply,
    /// The view, the coach, saves and records follow the change.
    Follow,
}

/// The steps of [`Update`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Phase {
    /// The window, the clock and the files are read.
    Gather,
    /// [`Respond`] runs.
    Respond,
    /// Settings take effect, and background work is started and collected.
    Think,
    /// Screens say which widgets and marks they want.
    Describe,
    /// The widget entities are brought into line.
    Patch,
}

pub(crate) fn plugin(app: &mut App) {
    app.configure_sets(
        Respond,
        (Step::Widgets, Step::Shortcuts, Step::Controls, Step::Exchange, Step::Apply, Step::Follow)
            .chain(),
    )
    .configure_sets(
        Update,
        (Phase::Gather, Phase::Respond, Phase::Think, Phase::Describe, Phase::Patch)
            .chain()
            .run_if(not(in_state(screen::Screen::Loading))),
    )
    .add_plugins((screen::plugin, store::plugin, settings::plugin, assets::plugin))
    .add_plugins((window::plugin, layout::plugin, idle::plugin, input::plugin, ui::plugin))
    .add_plugins((art::plugin, audio::plugin, motion::plugin, notice::plugin, debug::plugin))
    .add_plugins((exchange::plugin, launch::plugin, pages::plugin));

    // These systems are too short to repay handing them to other threads, which the solver may
    // be keeping from their cores.
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
    // So is the search for still transforms, which always waits for the compute pool.
    app.insert_resource(StaticTransformOptimizations::Disabled);
}

//! The debug overlay's switch, and its frame times. Boards add their logical grid.

use std::time::Duration;

use bevy::prelude::*;
use web_time::Instant;

use super::theme::Role;
use super::ui::{Layer, Ui, column, text};
use crate::platform::input::Input;
use crate::platform::keys::Shortcut;
use crate::platform::schedule::{Phase, Respond, Step};
use crate::tr;

#[derive(Resource, Default)]
pub(crate) struct DebugOverlay {
    pub is_on: bool,
    frame_began: Option<Instant>,
    /// From `First` to `Last`: everything but rendering.
    last_update: Duration,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DebugOverlay>()
        .add_systems(First, begin_frame)
        .add_systems(Last, end_frame)
        .add_systems(Respond, toggle.in_set(Step::Shortcuts))
        .add_systems(Update, show_times.in_set(Phase::Describe).run_if(is_on));
}

pub(crate) fn is_on(overlay: Res<DebugOverlay>) -> bool {
    overlay.is_on
}

fn toggle(input: Res<Input>, mut overlay: ResMut<DebugOverlay>) {
    overlay.is_on ^= input.is(Shortcut::Debug);
}

fn begin_frame(mut overlay: ResMut<DebugOverlay>) {
    overlay.frame_began = Some(Instant::now());
}

fn end_frame(mut overlay: ResMut<DebugOverlay>) {
    overlay.last_update = overlay.frame_began.map(|began| began.elapsed()).unwrap_or_default();
    debug!(target: "frames", update_us = overlay.last_update.as_micros(), "frame");
}

fn show_times(overlay: Res<DebugOverlay>, time: Res<Time<Real>>, entities: Query<()>, mut ui: Ui) {
    let milliseconds = |time: Duration| format!("{:.1}", time.as_secs_f32() * 1000.0);
    let line = tr!(
        ui.locale,
        "debug-times",
        frame = milliseconds(time.delta()),
        update = milliseconds(overlay.last_update),
        entities = entities.iter().len(),
    );
    let label = column([text(line, 14.0)]).fill(Role::Well).padding(8.0, 2.0);
    ui.show(Layer::Debug, label.pinned(Vec2::ZERO));
}

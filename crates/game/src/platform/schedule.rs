//! The order in which a frame runs.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

/// Runs once for each input, in the order they came, and once more in every frame.
///
/// Several keys and clicks can arrive within one frame, and each must see the board that the one
/// before it left.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Respond;

/// The steps of [`Respond`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Step {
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
#[non_exhaustive]
pub enum Phase {
    /// The window, the clock and the files are read.
    Gather,
    /// [`Respond`] runs.
    Respond,
    /// Settings take effect, and background work is started and collected.
    Think,
    /// Screens say which widgets and marks they want.
    Describe,
    /// Shared pages put together what the puzzle and its optional parts have described.
    Compose,
    /// The widget entities are brought into line.
    Patch,
}

impl Phase {
    pub(crate) const ALL: [Self; 6] =
        [Self::Gather, Self::Respond, Self::Think, Self::Describe, Self::Compose, Self::Patch];
}

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        Respond,
        (Step::Widgets, Step::Shortcuts, Step::Controls, Step::Exchange, Step::Apply, Step::Follow)
            .chain(),
    )
    .configure_sets(
        Update,
        (
            Phase::Gather,
            Phase::Respond,
            Phase::Think,
            Phase::Describe,
            Phase::Compose,
            Phase::Patch,
        )
            .chain(),
    );
}

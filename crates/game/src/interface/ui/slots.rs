//! The menus that optional parts add their buttons to, and the order of each.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    Home,
    /// The tabs of the Learn door.
    Learn,
    /// The row under the packs of levels.
    Levels,
    Pause,
    /// The round buttons at the foot of the pause menu.
    PauseFoot,
    Share,
    Settings,
    Panel,
    /// The round buttons at the foot of the panel.
    Round,
    Ending,
}

/// In the order in which they stand, wherever they meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum MenuItem {
    Door(DoorKind),
    Lessons,
    Training,
    Undo,
    Redo,
    Hint,
    Restart,
    Way,
    Menu,
    Review,
    Keep,
    Editor,
    Share,
    Settings,
    Leave,
    Coach,
    Choice(&'static str),
}

/// The doors of a puzzle's home, in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum DoorKind {
    /// The levels, the player's own among them, and the editor.
    Levels,
    /// The day's board.
    Daily,
    /// Fresh boards. A puzzle that offers none gets one that deals its usual board.
    FreePlay,
    /// Lessons and training.
    Learn,
    /// A board from elsewhere.
    Solve,
    /// The player's games and achievements.
    Progress,
}

//! The menus that optional parts add their buttons to, and the order of each.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    Home,
    Pause,
    Panel,
    /// The round buttons at the foot of the panel.
    Round,
    Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MenuItem {
    BringBack,
    Calendar,
    Coach,
    CopyResult,
    Daily,
    Editor,
    Help,
    Hint,
    Lessons,
    Levels,
    Menu,
    Method,
    Modes,
    Next,
    PastGames,
    Play,
    Records,
    Redo,
    Restart,
    Review,
    Settings,
    Share,
    Solution,
    Solver,
    Statistics,
    Title,
    Training,
    Undo,
    Unfinished,
}

impl Slot {
    pub(super) fn order(self) -> &'static [MenuItem] {
        use MenuItem::*;
        match self {
            Self::Home => &[
                Play, Unfinished, Levels, Lessons, Training, Daily, Calendar, Modes, Editor,
                Records, Statistics, PastGames, Help,
            ],
            Self::Pause => &[
                Restart, Next, Coach, Method, BringBack, Review, Solution, Share, Editor, Records,
                Help, Settings, Levels, Title,
            ],
            Self::Panel => &[Solver],
            Self::Round => &[Undo, Redo, Hint, Restart, Menu],
            Self::Ending => &[Review, CopyResult, Calendar],
        }
    }
}

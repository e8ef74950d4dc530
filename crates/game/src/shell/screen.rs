//! Which screen is showing, which dialog covers it, and the way back from each.

use bevy::prelude::*;

use super::input::Input;
use super::keys::Shortcut;
use super::registry::PuzzleId;
use super::{Respond, Step};

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Screen {
    #[default]
    Loading,
    /// The assets are in, and the first screen is being opened.
    Loaded,
    Title,
    Of(PuzzleId, Page),
}

/// The screens that every puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Page {
    Home,
    Levels,
    Setup,
    Records,
    Play,
    Review,
    Editor,
}

/// What covers the screen, and takes all input while it does.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Dialog {
    #[default]
    None,
    Pause,
    Settings,
    Help(PuzzleId),
    Share,
    NameLevel,
    WhichPuzzle,
}

impl Screen {
    pub fn puzzle(self) -> Option<PuzzleId> {
        if let Self::Of(puzzle, _) = self { Some(puzzle) } else { None }
    }

    /// Whether the arrow keys belong to a board rather than to the buttons.
    pub fn has_board(self) -> bool {
        matches!(self, Self::Of(_, Page::Play | Page::Review | Page::Editor))
    }
}

/// Asks for another screen or dialog.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) enum Go {
    To(Screen),
    Open(Dialog),
    Back,
}

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_state::<Dialog>().add_message::<Go>().add_systems(
        Respond,
        (go_back_on_escape.in_set(Step::Shortcuts), navigate.in_set(Step::Follow)),
    );
}

fn go_back_on_escape(input: Res<Input>, mut go: MessageWriter<Go>) {
    if input.is(Shortcut::Back) {
        go.write(Go::Back);
    }
}

fn navigate(
    mut requests: MessageReader<Go>,
    (screen, dialog): (Res<State<Screen>>, Res<State<Dialog>>),
    (mut next_screen, mut next_dialog): (ResMut<NextState<Screen>>, ResMut<NextState<Dialog>>),
) {
    for &request in requests.read() {
        let (to_screen, to_dialog) = match request {
            Go::To(screen) => (screen, Dialog::None),
            Go::Open(dialog) => (**screen, dialog),
            Go::Back => back_from(**screen, **dialog),
        };
        next_screen.as_mut().set_if_neq(to_screen);
        next_dialog.as_mut().set_if_neq(to_dialog);
    }
}

fn back_from(screen: Screen, dialog: Dialog) -> (Screen, Dialog) {
    match (screen, dialog) {
        (
            Screen::Of(_, Page::Play),
            Dialog::None | Dialog::Settings | Dialog::Help(_) | Dialog::Share,
        ) => (screen, Dialog::Pause),
        (Screen::Of(_, Page::Home), Dialog::None) => (Screen::Title, Dialog::None),
        (Screen::Of(puzzle, Page::Review), Dialog::None) => {
            (Screen::Of(puzzle, Page::Play), Dialog::None)
        }
        (Screen::Of(puzzle, _), Dialog::None) => (Screen::Of(puzzle, Page::Home), Dialog::None),
        _ => (screen, Dialog::None),
    }
}

/// Whether another screen or dialog has been asked for.
pub(super) fn change_is_due(world: &World) -> bool {
    !matches!(world.resource::<NextState<Screen>>(), NextState::Unchanged)
        || !matches!(world.resource::<NextState<Dialog>>(), NextState::Unchanged)
}

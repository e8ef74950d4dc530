//! Which screen is showing, which dialog covers it, and the way back from each.

use bevy::prelude::*;

use crate::platform::frames::Redraw;
use crate::platform::input::{Input, InputQueue};
use crate::platform::keys::Shortcut;
use crate::platform::schedule::{Phase, Respond, Step};

/// A puzzle's name in files and on the command line, and the prefix of its translations.
pub(crate) type PuzzleId = &'static str;

/// What fills the window.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Screen {
    /// Nothing yet.
    #[default]
    Loading,
    /// The assets are in, and the first screen is being opened.
    Loaded,
    /// The choice of puzzle.
    Title,
    /// A page of the puzzle with this id.
    Of(PuzzleId, Page),
}

/// The screens of one puzzle.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Page {
    /// Its menu.
    Home,
    /// The packs of levels.
    Levels,
    /// The levels of one pack.
    Pack,
    /// The unfinished games.
    Games,
    /// The tables of records.
    Records,
    /// The daily boards of a month.
    Calendar,
    /// The totals and the achievements.
    Statistics,
    /// A game.
    Play,
    /// Going back over a game.
    Review,
    /// The finished games.
    Finished,
    /// The list of lessons.
    Lessons,
    /// An exercise: of a lesson, a drill or training.
    Practice,
    /// The level editor.
    Editor,
    /// The deleted levels and the replaced drafts.
    Bin,
    /// A page that the puzzle describes itself, under a name of its own.
    Own(&'static str),
}

/// What covers the screen, and takes all input while it does.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Dialog {
    /// Nothing does.
    #[default]
    None,
    /// The menu over a game.
    Pause,
    /// The settings.
    Settings,
    /// The keys and buttons.
    Controls,
    /// How to play the puzzle with this id.
    Help(PuzzleId),
    /// The ways to copy a game.
    Share,
    /// The question before a level is saved or renamed.
    NameLevel,
    /// What can be done to one of the player's own levels or packs.
    OwnLevel,
    /// The packs that a level can be moved to.
    ChoosePack,
    /// The question before a pack is made.
    NamePack,
    /// The choice for a board that several puzzles can read.
    WhichPuzzle,
    /// Exporting and merging all progress.
    Transfer,
    /// What an action would cost, before it is taken.
    Question,
}

impl Screen {
    pub(crate) fn puzzle(self) -> Option<PuzzleId> {
        if let Self::Of(puzzle, _) = self { Some(puzzle) } else { None }
    }

    /// Whether the arrow keys belong to a board rather than to the buttons.
    pub(crate) fn has_board(self) -> bool {
        matches!(self, Self::Of(_, Page::Play | Page::Review | Page::Practice | Page::Editor))
    }
}

/// Asks for another screen or dialog.
#[derive(Message, Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Go {
    /// To this screen, closing any dialog.
    To(Screen),
    /// Opens a dialog over the screen.
    Open(Dialog),
    /// Wherever Escape leads.
    Back,
}

pub(super) fn plugin(app: &mut App) {
    let is_starting = in_state(Screen::Loading).or_else(in_state(Screen::Loaded));
    app.init_state::<Screen>()
        .init_state::<Dialog>()
        .add_message::<Go>()
        .add_systems(
            Respond,
            (go_back_on_escape.in_set(Step::Shortcuts), navigate.in_set(Step::Follow)),
        )
        .add_systems(
            PostUpdate,
            (|mut redraw: ResMut<Redraw>| redraw.warm_up()).run_if(is_starting),
        );
    app.add_systems(PostUpdate, log_screen.run_if(state_changed::<Screen>));
    for phase in Phase::ALL {
        app.configure_sets(Update, phase.run_if(not(in_state(Screen::Loading))));
    }
}

/// For the scripts that measure frames.
fn log_screen(screen: Res<State<Screen>>) {
    debug!(target: "frames", screen = ?**screen);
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
    mut queue: ResMut<InputQueue>,
) {
    for &request in requests.read() {
        let (to_screen, to_dialog) = match request {
            Go::To(screen) => (screen, Dialog::None),
            Go::Open(dialog) => (**screen, dialog),
            Go::Back => back_from(**screen, **dialog),
        };
        next_screen.as_mut().set_if_neq(to_screen);
        next_dialog.as_mut().set_if_neq(to_dialog);
        queue.await_transition();
    }
}

fn back_from(screen: Screen, dialog: Dialog) -> (Screen, Dialog) {
    match (screen, dialog) {
        (_, Dialog::Controls) => (screen, Dialog::Settings),
        (
            Screen::Of(_, Page::Play),
            Dialog::None | Dialog::Settings | Dialog::Help(_) | Dialog::Share,
        ) => (screen, Dialog::Pause),
        (Screen::Of(_, Page::Home), Dialog::None) => (Screen::Title, Dialog::None),
        (Screen::Of(puzzle, Page::Review), Dialog::None) => {
            (Screen::Of(puzzle, Page::Play), Dialog::None)
        }
        (Screen::Of(puzzle, Page::Pack | Page::Bin), Dialog::None) => {
            (Screen::Of(puzzle, Page::Levels), Dialog::None)
        }
        (Screen::Of(puzzle, _), Dialog::None) => (Screen::Of(puzzle, Page::Home), Dialog::None),
        _ => (screen, Dialog::None),
    }
}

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
    /// The game to continue, and the doors.
    Home,
    /// The packs of levels.
    Levels,
    /// The levels of one pack.
    Pack,
    /// The level editor.
    Editor,
    /// The deleted levels and the replaced drafts.
    Bin,
    /// A day's board, the calendar and the streak.
    Daily,
    /// The list of lessons.
    Lessons,
    /// The training's rating, and the positions that were missed.
    Training,
    /// Entering a board from elsewhere, by hand.
    Enter,
    /// Checking a board against the picture that it was read from.
    Picture,
    /// The player's trend.
    Overview,
    /// The finished games.
    Finished,
    /// The tables of records.
    Records,
    /// The totals and the achievements.
    Achievements,
    /// A game.
    Play,
    /// Following the solver's answer, a move at a time.
    Way,
    /// Going back over a game.
    Review,
    /// A move of that game beside a better one.
    Mistake,
    /// An exercise: of a lesson, a drill or training.
    Practice,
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
    /// The unfinished games.
    Unfinished,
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

    /// Whether what it shows is gone once the player has left it for `to`, so that Back passes it.
    fn is_passing_to(self, to: Self) -> bool {
        match self {
            Self::Of(_, Page::Practice) => true,
            Self::Of(_, Page::Way | Page::Review | Page::Mistake) => !to.is_study(),
            _ => false,
        }
    }

    /// Whether it is a review, or something that a review leads to and waits behind.
    pub(crate) fn is_study(self) -> bool {
        matches!(self, Self::Of(_, Page::Review | Page::Mistake | Page::Practice))
    }

    /// Whether the arrow keys belong to a board rather than to the buttons.
    pub(crate) fn has_board(self) -> bool {
        matches!(
            self,
            Self::Of(
                _,
                Page::Play
                    | Page::Way
                    | Page::Review
                    | Page::Practice
                    | Page::Editor
                    | Page::Enter
                    | Page::Picture
            )
        )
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
    /// To this screen in the present one's place, as from one tab to another.
    Instead(Screen),
    /// Wherever Escape leads: out of a dialog, into a game's pause, or else as [`Go::Leave`].
    Back,
    /// To the screen that the player came from.
    Leave,
}

/// The screens and the dialogs that the player has come through, the latest last.
#[derive(Resource, Default)]
pub(crate) struct Trail {
    screens: Vec<Screen>,
    dialogs: Vec<Dialog>,
}

impl Trail {
    /// How many times Back would lead somewhere.
    #[cfg(target_family = "wasm")]
    pub fn depth(&self) -> usize {
        self.screens.len() + self.dialogs.len()
    }

    pub fn passes(&self, screen: Screen) -> bool {
        self.screens.contains(&screen)
    }

    /// Where `request` leads from here.
    fn follow(&mut self, request: Go, (screen, dialog): (Screen, Dialog)) -> (Screen, Dialog) {
        let to = match (request, screen) {
            (Go::Open(wanted), _) => {
                self.dialogs.push(dialog);
                self.dialogs.truncate(self.dialogs.iter().take_while(|&&it| it != wanted).count());
                return (screen, wanted);
            }
            (Go::Back, _) if dialog != Dialog::None => {
                return (screen, self.dialogs.pop().unwrap_or_default());
            }
            (Go::Back, Screen::Of(_, Page::Play)) => {
                return self.follow(Go::Open(Dialog::Pause), (screen, dialog));
            }
            (Go::Back | Go::Leave, _) => self.screens.last().copied().unwrap_or(screen),
            (Go::Instead(to), _) => to,
            (Go::To(to @ Screen::Of(puzzle, _)), _)
                if screen != Screen::Title && screen.puzzle() != Some(puzzle) =>
            {
                // The player came from outside: the command line, a link or another puzzle.
                self.screens = vec![Screen::Title, Screen::Of(puzzle, Page::Home)];
                to
            }
            (Go::To(to), _) => {
                // Another game has taken the place of any that the player came through.
                let is_new_game =
                    matches!(to, Screen::Of(_, Page::Play)) && !screen.is_passing_to(to);
                self.screens.retain(|&it| !is_new_game || it != to);
                self.screens.extend((to == screen || !screen.is_passing_to(to)).then_some(screen));
                to
            }
        };
        self.screens.truncate(
            self.screens.iter().take_while(|&&it| it != to && to != Screen::Title).count(),
        );
        self.dialogs.clear();
        (to, Dialog::None)
    }
}

pub(super) fn plugin(app: &mut App) {
    let is_starting = in_state(Screen::Loading).or_else(in_state(Screen::Loaded));
    app.init_state::<Screen>()
        .init_state::<Dialog>()
        .init_resource::<Trail>()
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
    mut trail: ResMut<Trail>,
    mut queue: ResMut<InputQueue>,
) {
    let mut place = (**screen, **dialog);
    for &request in requests.read() {
        place = trail.follow(request, place);
        next_screen.as_mut().set_if_neq(place.0);
        next_dialog.as_mut().set_if_neq(place.1);
        queue.await_transition();
    }
}

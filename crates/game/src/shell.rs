//! The plugin that puts the layers together.

use bevy::prelude::*;

use crate::interface::assets::{add_shell_content, publish_assets};
use crate::interface::locale::learn_words;
use crate::interface::screen::{Go, Page, PuzzleId, Screen};
use crate::interface::settings::{Settings, load_settings};
use crate::interface::ui::Action;
use crate::platform::content::{Content, ContentEdited};
use crate::play::board::registry::Puzzles;
use crate::play::progress::documents::Revision;
use crate::play::progress::journal::Journal;
use crate::{interface, platform, play};

/// All of the game but its puzzles, for an `App` of your own. Add it after `DefaultPlugins`.
///
/// It brings a 2D camera, and has the app draw only when something changes. With one puzzle it
/// opens a board, and with several the title screen.
///
/// ```no_run
/// use bevy::prelude::*;
///
/// App::new().add_plugins((DefaultPlugins, game::ShellPlugin, game::KlotskiPlugin)).run();
/// ```
pub struct ShellPlugin;

/// What to do once the assets have loaded, where the command line has a wish.
#[derive(Resource)]
pub(crate) enum FirstScreen {
    LastGame,
    Opened(Action),
    Reloaded { puzzle: PuzzleId, was_in_game: bool },
}

impl Plugin for ShellPlugin {
    fn build(&self, app: &mut App) {
        if !app.world().contains_resource::<Settings>() {
            load_settings_and_words(app);
        }
        app.add_message::<ContentEdited>()
            .add_plugins((platform::plugin, interface::plugin, play::plugin))
            .add_systems(OnEnter(Screen::Loaded), open_first_screen);
    }

    /// Puzzles may be added after the shell, and bring their files with them.
    fn finish(&self, app: &mut App) {
        learn_words(app.world().resource());
        publish_assets(app.world().resource(), app.world().resource());
    }
}

pub(crate) fn load_settings_and_words(app: &mut App) {
    let mut content = app.world_mut().get_resource_or_init::<Content>();
    add_shell_content(&mut content);
    learn_words(&content);
    load_settings(app);
}

fn open_first_screen(
    wanted: Option<Res<FirstScreen>>,
    (puzzles, journal): (Res<Puzzles>, Res<Journal>),
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let opener = match (wanted.as_deref(), &puzzles[..]) {
        (Some(FirstScreen::Opened(opener)), _) => Some(opener),
        (Some(FirstScreen::LastGame), _) => {
            journal.last_played(&puzzles).map(|(puzzle, _)| &puzzle.resume)
        }
        (Some(&FirstScreen::Reloaded { puzzle, was_in_game }), _) => {
            // A game that had ended is not replaced by some other that was left long ago.
            let is_latest = |(game, _): (Revision, _)| {
                journal.of(puzzle).past.all().next().is_none_or(|ended| ended.at < game.at)
            };
            let resumes = was_in_game && journal.of(puzzle).latest_game().is_some_and(is_latest);
            let Some(entry) = puzzles.iter().find(|it| it.id == puzzle && resumes) else {
                commands.write_message(Go::To(Screen::Of(puzzle, Page::Home)));
                return;
            };
            Some(&entry.resume)
        }
        (None, [only]) => Some(&only.resume),
        (None, _) => None,
    };
    match opener {
        Some(opener) => opener.take(&mut commands),
        None => next.set(Screen::Title),
    }
}

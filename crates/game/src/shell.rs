//! The plugin that puts the layers together.

use bevy::prelude::*;

use crate::interface::assets::{add_shell_content, publish_assets};
use crate::interface::locale::learn_words;
use crate::interface::screen::Screen;
use crate::interface::settings::{Settings, load_settings};
use crate::platform::content::{Content, ContentEdited};
use crate::play::registry::{Opener, Puzzles};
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
pub(crate) struct FirstScreen(pub Opener);

impl Plugin for ShellPlugin {
    fn build(&self, app: &mut App) {
        if !app.world().contains_resource::<Settings>() {
            load_settings_and_words(app.world_mut());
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

pub(crate) fn load_settings_and_words(world: &mut World) {
    load_words(world);
    load_settings(world);
}

pub(crate) fn load_words(world: &mut World) {
    let mut content = world.get_resource_or_init::<Content>();
    add_shell_content(&mut content);
    learn_words(&content);
}

fn open_first_screen(world: &mut World) {
    match (world.remove_resource::<FirstScreen>(), &world.resource::<Puzzles>()[..]) {
        (Some(FirstScreen(open)), _) => open(world),
        (None, [only]) => (only.resume)(world),
        (None, _) => world.resource_mut::<NextState<Screen>>().set(Screen::Title),
    }
}

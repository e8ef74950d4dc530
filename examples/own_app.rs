//! The shell and a puzzle as ordinary plugins, in an `App` of your own.

use bevy::prelude::*;

fn main() -> AppExit {
    let window = Window { title: "Popslide in an app of your own".into(), ..default() };
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }))
        .add_plugins((game::ShellPlugin, game::KlotskiPlugin))
        .run()
}

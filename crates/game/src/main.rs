//! Popslide, with every puzzle.

// Windows would open a console behind the game.
#![windows_subsystem = "windows"]

fn main() -> bevy::app::AppExit {
    game::run((game::StarPopPlugin, game::KlotskiPlugin, game::NumbersPlugin))
}

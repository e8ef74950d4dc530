//! Popslide, with every puzzle.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() -> bevy::app::AppExit {
    game::run((game::StarPopPlugin, game::KlotskiPlugin))
}

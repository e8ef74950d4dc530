//! Popslide, with every puzzle.

fn main() -> bevy::app::AppExit {
    game::run((game::StarPopPlugin, game::KlotskiPlugin, game::NumbersPlugin))
}

//! Numbers alone. With one puzzle to choose from, the shell goes straight to its board.

fn main() -> bevy::app::AppExit {
    game::run(game::NumbersPlugin)
}

//! The Popslide game, in three layers.
//!
//! - `shell` is the window, input, widgets, languages, sound and files. It knows no puzzle.
//! - `play` is all that a game of any puzzle needs: history, hints, saves, review and the editor.
//! - `klotski` and `star_pop` each give `play` their rules, their view and their controls.

mod klotski;
mod play;
mod shell;
mod star_pop;
#[cfg(test)]
mod tests;

pub use klotski::KlotskiPlugin;
pub use shell::launch::run;
pub use star_pop::StarPopPlugin;

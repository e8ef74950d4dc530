//! The Popslide game, as Bevy plugins.
//!
//! [`run`] plays any puzzles from the command line, and [`ShellPlugin`] plays them in an `App` of
//! your own. To write a puzzle, start at the [`prelude`].
//!
//! Inside are four layers, each of which uses only those before it: `platform`, `interface`, `play`
//! and `puzzles`.

// The tests include an example, which knows this crate by its name.
#[cfg(test)]
extern crate self as game;

mod interface;
mod launch;
mod platform;
mod play;
pub mod prelude;
#[cfg(not(target_family = "wasm"))]
mod progress_command;
mod puzzles;
mod shell;
#[cfg(test)]
mod tests;

pub use launch::run;
pub use puzzles::klotski::KlotskiPlugin;
pub use puzzles::numbers::NumbersPlugin;
pub use puzzles::star_pop::StarPopPlugin;
pub use shell::ShellPlugin;

//! Why Bevy could not start.

/// In a browser the page itself finds these out, before it loads the game.
#[cfg_attr(target_family = "wasm", allow(dead_code))]
#[derive(Debug)]
pub(crate) enum StartError {
    NoAdapter,
    NoDisplay,
    Other(String),
}

//! What the game asks of the system, and what comes of it.

use std::io;

use bevy::prelude::*;

/// Asks the system for something.
#[derive(Message, Clone, Debug)]
pub(crate) enum Exchange {
    Copy(String),
    Paste,
    Open,
    /// Asks where to write a file, suggesting `name`, which may be any text with an extension.
    Save {
        name: String,
        contents: Vec<u8>,
    },
}

/// What came of an [`Exchange`], or of a drop.
#[derive(Message, Debug)]
pub(crate) enum Exchanged {
    Copied(String),
    NotCopied(String),
    Pasted(String),
    /// The address that the page was opened at, which ends in `#` and a code.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    Link(String),
    /// A picture from the clipboard: its size, and its pixels as RGBA.
    #[cfg_attr(target_family = "wasm", allow(dead_code))]
    Pixels([u32; 2], Vec<u8>),
    NothingToPaste,
    File {
        name: String,
        contents: io::Result<Vec<u8>>,
    },
    /// The file dialog closed with no choice, or never opened.
    NoFile,
    #[cfg_attr(target_family = "wasm", allow(dead_code))]
    Saved {
        name: String,
        outcome: io::Result<()>,
    },
    /// A browser was given this file, and does not say whether it kept it.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    Downloaded(String),
    /// The dialog for saving closed with no choice, or never opened.
    #[cfg_attr(target_family = "wasm", allow(dead_code))]
    NotSaved,
}

//! The keys and pad buttons that the player can change, and the device that they are using.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::format::Stored;
use super::preferences::{Preferences, keep};

/// What a key or a button can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Command {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
    NextFocus,
    PreviousFocus,
    Hint,
    Undo,
    Redo,
    Restart,
    New,
    Solver,
    Coach,
    ReadBoard,
}

/// A pad's button, by its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum PadButton {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    LeftStick,
    RightStick,
    Select,
}

/// Where there is `None`, the command has a fixed key or button, or needs none.
const USUAL: [(Command, Option<&str>, Option<PadButton>); 16] = [
    (Command::Up, Some("W"), None),
    (Command::Down, Some("S"), None),
    (Command::Left, Some("A"), None),
    (Command::Right, Some("D"), None),
    (Command::Confirm, Some("Space"), Some(PadButton::South)),
    (Command::Back, None, Some(PadButton::East)),
    (Command::NextFocus, None, Some(PadButton::RightBumper)),
    (Command::PreviousFocus, None, Some(PadButton::LeftBumper)),
    (Command::Hint, Some("H"), Some(PadButton::North)),
    (Command::Undo, Some("Ctrl+Z"), Some(PadButton::West)),
    (Command::Redo, Some("Ctrl+Y"), Some(PadButton::RightTrigger)),
    (Command::Restart, Some("R"), Some(PadButton::LeftTrigger)),
    (Command::New, Some("N"), Some(PadButton::Select)),
    (Command::Solver, Some("P"), Some(PadButton::RightStick)),
    (Command::Coach, Some("C"), Some(PadButton::LeftStick)),
    (Command::ReadBoard, Some("B"), None),
];

impl Command {
    pub fn all() -> impl Iterator<Item = Self> {
        USUAL.iter().map(|&(command, ..)| command)
    }
}

/// What the player has changed. Keys are named as they are shown, such as `Ctrl+Z`.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Bindings {
    keys: BTreeMap<Command, String>,
    buttons: BTreeMap<Command, PadButton>,
}

impl Stored for Bindings {
    const VERSION: u32 = 1;
}

impl Preferences for Bindings {
    const FILE: &str = "controls";

    /// As a whole, since one key may have been exchanged for another.
    fn applied_to(&self, before: &Self, stored: Self) -> Self {
        if self == before { stored } else { self.clone() }
    }
}

impl Bindings {
    pub fn key(&self, command: Command) -> Option<&str> {
        self.keys.get(&command).map(String::as_str).or(USUAL[command as usize].1)
    }

    pub fn button(&self, command: Command) -> Option<PadButton> {
        self.buttons.get(&command).copied().or(USUAL[command as usize].2)
    }

    pub fn of_key(&self, key: &str) -> Option<Command> {
        Command::all().find(|&command| self.key(command) == Some(key))
    }

    pub fn of_button(&self, button: PadButton) -> Option<Command> {
        Command::all().find(|&command| self.button(command) == Some(button))
    }

    /// A command that had the key takes this one's, so that none is left without.
    pub fn bind_key(&mut self, command: Command, key: String) {
        let exchange = self.of_key(&key).zip(self.key(command).map(str::to_owned));
        self.keys.extend(exchange.into_iter().chain([(command, key)]));
    }

    /// Like [`bind_key`](Self::bind_key).
    pub fn bind_button(&mut self, command: Command, button: PadButton) {
        let exchange = self.of_button(button).zip(self.button(command));
        self.buttons.extend(exchange.into_iter().chain([(command, button)]));
    }
}

/// The command that the next key or button is for.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Rebinding {
    #[default]
    None,
    Key {
        command: Command,
        /// Whether the player has tried a key whose meaning is fixed.
        was_refused: bool,
    },
    Button(Command),
}

/// What the player touched last.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Device {
    #[default]
    Keyboard,
    Touch,
    Pad(Lettering),
}

/// How a pad's buttons are marked.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Lettering {
    #[default]
    Xbox,
    PlayStation,
    Nintendo,
}

pub(super) fn plugin(app: &mut App) {
    keep::<Bindings>(app);
    app.init_resource::<Rebinding>().init_resource::<Device>();
}

//! What each key means.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use puzzle_core::Direction;

use super::bindings::{Bindings, Command};

/// What a key or a pad's button asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shortcut {
    /// An arrow, one of WASD, or a push of the pad.
    Arrow(Direction),
    /// Space or Enter.
    Confirm {
        /// The two differ in a text field and in a review.
        by_enter: bool,
    },
    /// Leave this screen, or pause.
    Back,
    /// Go to the next widget.
    NextFocus,
    /// Go to the widget before.
    PreviousFocus,
    /// Show a hint, or more of it.
    Hint,
    /// Start or stop the solver's own play.
    Solver,
    /// Turn the coach on or off.
    Coach,
    /// Take a move back.
    Undo,
    /// Make an undone move again.
    Redo,
    /// Play this board from its start.
    Restart,
    /// Go to the next board.
    New,
    /// Have the screen reader read the whole board.
    ReadBoard,
    /// Copy the game's code.
    Copy,
    /// Open what is on the clipboard.
    Paste,
    /// Choose a file to open.
    Open,
    /// Fill the screen, or stop doing so.
    FullScreen,
    /// Show or hide the debug overlay.
    Debug,
    /// 1 to 9.
    Digit(usize),
    /// The key 0, unless the player has given it a command.
    Zero,
    /// Any other key, which still stops the solver's play.
    Other,
}

impl Shortcut {
    pub(super) fn of(command: Command) -> Self {
        match command {
            Command::Up => Self::Arrow(Direction::Up),
            Command::Down => Self::Arrow(Direction::Down),
            Command::Left => Self::Arrow(Direction::Left),
            Command::Right => Self::Arrow(Direction::Right),
            Command::Confirm => Self::Confirm { by_enter: false },
            Command::Back => Self::Back,
            Command::NextFocus => Self::NextFocus,
            Command::PreviousFocus => Self::PreviousFocus,
            Command::Hint => Self::Hint,
            Command::Undo => Self::Undo,
            Command::Redo => Self::Redo,
            Command::Restart => Self::Restart,
            Command::New => Self::New,
            Command::Solver => Self::Solver,
            Command::Coach => Self::Coach,
            Command::ReadBoard => Self::ReadBoard,
        }
    }

    /// Whether holding its key or button asks again.
    pub(super) fn repeats(self) -> bool {
        matches!(self, Self::Arrow(_) | Self::Undo | Self::Redo)
    }
}

/// These cannot be rebound, so that no choice of keys shuts the player out of the menus.
const FIXED: &[(&str, Shortcut)] = &[
    ("ArrowUp", Shortcut::Arrow(Direction::Up)),
    ("ArrowDown", Shortcut::Arrow(Direction::Down)),
    ("ArrowLeft", Shortcut::Arrow(Direction::Left)),
    ("ArrowRight", Shortcut::Arrow(Direction::Right)),
    ("Enter", Shortcut::Confirm { by_enter: true }),
    ("Escape", Shortcut::Back),
    ("Tab", Shortcut::NextFocus),
    ("Shift+Tab", Shortcut::PreviousFocus),
    ("Ctrl+Shift+Z", Shortcut::Redo),
    ("Ctrl+C", Shortcut::Copy),
    ("Ctrl+V", Shortcut::Paste),
    ("Ctrl+O", Shortcut::Open),
    ("F11", Shortcut::FullScreen),
    ("F3", Shortcut::Debug),
];

/// The key that always gives `command`, if one does.
pub(crate) fn fixed_key(command: Command) -> Option<&'static str> {
    FIXED.iter().find(|&&(_, fixed)| fixed == Shortcut::of(command)).map(|&(name, _)| name)
}

/// A key with its modifiers, by name. ⌘ counts as Ctrl.
pub(crate) struct Chord {
    exact: String,
    /// Shift is ignored wherever it has no meaning of its own.
    pub unshifted: String,
}

impl Chord {
    pub fn fixed_meaning(&self) -> Option<Shortcut> {
        let named = |name: &String| FIXED.iter().find(|(fixed, _)| fixed == name).map(|it| it.1);
        let digit = self.unshifted.parse().ok().filter(|&digit| digit > 0).map(Shortcut::Digit);
        named(&self.exact).or_else(|| named(&self.unshifted)).or(digit)
    }

    pub fn meaning(&self, bindings: &Bindings) -> Shortcut {
        let bound = || bindings.of_key(&self.unshifted).map(Shortcut::of);
        self.fixed_meaning().or_else(bound).unwrap_or(if self.unshifted == "0" {
            Shortcut::Zero
        } else {
            Shortcut::Other
        })
    }
}

/// The modifier keys, followed event by event: a whole Ctrl+Z can come and go within one frame.
///
/// Each is let go by its place, since under another modifier it may be released by another name.
#[derive(Default)]
pub(crate) struct Modifiers(Vec<(KeyCode, Key)>);

impl Modifiers {
    /// While the player `is_typing` in a field, letters are not shortcuts.
    pub fn read(&mut self, key: &KeyboardInput, is_typing: bool) -> Option<Chord> {
        let has_place = !matches!(key.key_code, KeyCode::Unidentified(_));
        self.0.retain(
            |(place, held)| {
                if has_place { *place != key.key_code } else { *held != key.logical_key }
            },
        );
        match key.logical_key {
            _ if !key.state.is_pressed() => {}
            Key::Control | Key::Super | Key::Shift | Key::Alt | Key::Meta => {
                self.0.push((key.key_code, key.logical_key.clone()))
            }
            Key::Character(_) if is_typing => {}
            _ if self.holds(&[Key::Alt, Key::Meta]) => {}
            _ => return Some(self.chord(key)),
        }
        None
    }

    fn holds(&self, any_of: &[Key]) -> bool {
        self.0.iter().any(|(_, held)| any_of.contains(held))
    }

    fn chord(&self, key: &KeyboardInput) -> Chord {
        let name = match (character(key), &key.logical_key) {
            (Some(character), _) => character.to_ascii_uppercase().to_string(),
            (None, Key::Character(text)) => text.to_string(),
            (None, Key::Unidentified(_) | Key::Dead(_)) => format!("{:?}", key.key_code),
            (None, named) => format!("{named:?}"),
        };
        let control = if self.holds(&[Key::Control, Key::Super]) { "Ctrl+" } else { "" };
        let shift = if self.holds(&[Key::Shift]) { "Shift+" } else { "" };
        Chord { exact: format!("{control}{shift}{name}"), unshifted: format!("{control}{name}") }
    }
}

/// The letter or digit on the key, or else the one that a US keyboard has in its place.
///
/// AZERTY has its digits under Shift, and Cyrillic layouts have no Latin letters. Punctuation in a
/// letter's place, as on Dvorak, is no letter: that layout has the letter elsewhere.
fn character(key: &KeyboardInput) -> Option<char> {
    let Key::Character(text) = &key.logical_key else { return None };
    let typed = text.chars().next()?;
    // Key codes are named as the W3C names them: `KeyA`, `Digit1`.
    let in_place = |kind: &str| format!("{:?}", key.key_code).strip_prefix(kind)?.chars().next();
    match typed {
        _ if typed.is_ascii_alphanumeric() => Some(typed),
        _ if typed.is_ascii() => in_place("Digit"),
        _ => in_place("Digit").or_else(|| in_place("Key")),
    }
}

//! What each key means.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use puzzle_core::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shortcut {
    Arrow(Direction),
    /// Space or Enter, which differ only in a text field.
    Confirm {
        by_enter: bool,
    },
    Back,
    NextFocus,
    PreviousFocus,
    Hint,
    Solver,
    Coach,
    Undo,
    Redo,
    Restart,
    New,
    Copy,
    Paste,
    FullScreen,
    Debug,
    /// 1 to 9.
    Digit(usize),
    /// Any other key, which still stops the solver's play.
    Other,
}

/// The modifier keys, followed event by event: a whole Ctrl+Z can come and go within one frame.
#[derive(Default)]
pub(super) struct Modifiers {
    command: bool,
    shift: bool,
    alt: bool,
}

impl Modifiers {
    /// While the player `is_typing` in a field, letters are not shortcuts.
    pub fn read(&mut self, key: &KeyboardInput, is_typing: bool) -> Option<Shortcut> {
        let pressed = key.state.is_pressed();
        match key.logical_key {
            Key::Control | Key::Super => self.command = pressed,
            Key::Shift => self.shift = pressed,
            Key::Alt | Key::Meta => self.alt = pressed,
            Key::Character(_) if is_typing => {}
            _ if pressed && !self.alt => {
                let shortcut = self.meaning(key);
                let repeats =
                    matches!(shortcut, Shortcut::Arrow(_) | Shortcut::Undo | Shortcut::Redo);
                return (repeats || !key.repeat).then_some(shortcut);
            }
            _ => {}
        }
        None
    }

    fn meaning(&self, key: &KeyboardInput) -> Shortcut {
        match (self.command, &key.logical_key, character(key)) {
            (true, _, Some('z')) if self.shift => Shortcut::Redo,
            (true, _, Some('z')) => Shortcut::Undo,
            (true, _, Some('y')) => Shortcut::Redo,
            (true, _, Some('c')) => Shortcut::Copy,
            (true, _, Some('v')) => Shortcut::Paste,
            (true, ..) => Shortcut::Other,
            (_, Key::ArrowUp, _) | (_, _, Some('w')) => Shortcut::Arrow(Direction::Up),
            (_, Key::ArrowDown, _) | (_, _, Some('s')) => Shortcut::Arrow(Direction::Down),
            (_, Key::ArrowLeft, _) | (_, _, Some('a')) => Shortcut::Arrow(Direction::Left),
            (_, Key::ArrowRight, _) | (_, _, Some('d')) => Shortcut::Arrow(Direction::Right),
            (_, Key::Space | Key::Enter, _) => {
                Shortcut::Confirm { by_enter: key.logical_key == Key::Enter }
            }
            (_, Key::Escape, _) => Shortcut::Back,
            (_, Key::Tab, _) if self.shift => Shortcut::PreviousFocus,
            (_, Key::Tab, _) => Shortcut::NextFocus,
            (_, Key::F11, _) => Shortcut::FullScreen,
            (_, Key::F3, _) => Shortcut::Debug,
            (_, _, Some('h')) => Shortcut::Hint,
            (_, _, Some('p')) => Shortcut::Solver,
            (_, _, Some('c')) => Shortcut::Coach,
            (_, _, Some('r')) => Shortcut::Restart,
            (_, _, Some('n')) => Shortcut::New,
            (_, _, Some(digit @ '1'..='9')) => Shortcut::Digit(digit as usize - '0' as usize),
            _ => Shortcut::Other,
        }
    }
}

/// The letter or digit on the key or, in a layout without Latin letters, at its place.
fn character(key: &KeyboardInput) -> Option<char> {
    let Key::Character(text) = &key.logical_key else { return None };
    let typed = text.chars().next().filter(char::is_ascii_alphanumeric);
    typed.map(|typed| typed.to_ascii_lowercase()).or(match key.key_code {
        KeyCode::KeyA => Some('a'),
        KeyCode::KeyC => Some('c'),
        KeyCode::KeyD => Some('d'),
        KeyCode::KeyH => Some('h'),
        KeyCode::KeyN => Some('n'),
        KeyCode::KeyP => Some('p'),
        KeyCode::KeyR => Some('r'),
        KeyCode::KeyS => Some('s'),
        KeyCode::KeyV => Some('v'),
        KeyCode::KeyW => Some('w'),
        KeyCode::KeyY => Some('y'),
        KeyCode::KeyZ => Some('z'),
        _ => None,
    })
}

//! What each key means.

use self::Trigger::{Command, Letter, Named, ShiftCommand, Shifted};
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use puzzle_core::Direction;

/// What a key asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shortcut {
    /// An arrow, or one of WASD.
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
    /// Any other key, which still stops the solver's play.
    Other,
}

#[derive(Debug)]
enum Trigger {
    Named(Key),
    Shifted(Key),
    Letter(char),
    /// With Ctrl, or ⌘.
    Command(char),
    ShiftCommand(char),
}

/// The first that fits a key is its meaning.
const BINDINGS: &[(Trigger, Shortcut)] = &[
    (ShiftCommand('z'), Shortcut::Redo),
    (Command('z'), Shortcut::Undo),
    (Command('y'), Shortcut::Redo),
    (Command('c'), Shortcut::Copy),
    (Command('v'), Shortcut::Paste),
    (Command('o'), Shortcut::Open),
    (Named(Key::ArrowUp), Shortcut::Arrow(Direction::Up)),
    (Named(Key::ArrowDown), Shortcut::Arrow(Direction::Down)),
    (Named(Key::ArrowLeft), Shortcut::Arrow(Direction::Left)),
    (Named(Key::ArrowRight), Shortcut::Arrow(Direction::Right)),
    (Letter('w'), Shortcut::Arrow(Direction::Up)),
    (Letter('s'), Shortcut::Arrow(Direction::Down)),
    (Letter('a'), Shortcut::Arrow(Direction::Left)),
    (Letter('d'), Shortcut::Arrow(Direction::Right)),
    (Named(Key::Space), Shortcut::Confirm { by_enter: false }),
    (Named(Key::Enter), Shortcut::Confirm { by_enter: true }),
    (Named(Key::Escape), Shortcut::Back),
    (Shifted(Key::Tab), Shortcut::PreviousFocus),
    (Named(Key::Tab), Shortcut::NextFocus),
    (Named(Key::F11), Shortcut::FullScreen),
    (Named(Key::F3), Shortcut::Debug),
    (Letter('h'), Shortcut::Hint),
    (Letter('p'), Shortcut::Solver),
    (Letter('c'), Shortcut::Coach),
    (Letter('r'), Shortcut::Restart),
    (Letter('n'), Shortcut::New),
];

/// The modifier keys, followed event by event: a whole Ctrl+Z can come and go within one frame.
///
/// Each is let go by its place, since under another modifier it may be released by another name.
#[derive(Default)]
pub(crate) struct Modifiers(Vec<(KeyCode, Key)>);

impl Modifiers {
    /// While the player `is_typing` in a field, letters are not shortcuts.
    pub fn read(&mut self, key: &KeyboardInput, is_typing: bool) -> Option<Shortcut> {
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
            _ => {
                let shortcut = self.meaning(key);
                let repeats =
                    matches!(shortcut, Shortcut::Arrow(_) | Shortcut::Undo | Shortcut::Redo);
                return (repeats || !key.repeat).then_some(shortcut);
            }
        }
        None
    }

    fn holds(&self, any_of: &[Key]) -> bool {
        self.0.iter().any(|(_, held)| any_of.contains(held))
    }

    fn meaning(&self, key: &KeyboardInput) -> Shortcut {
        let (command, shift) = (self.holds(&[Key::Control, Key::Super]), self.holds(&[Key::Shift]));
        let typed = character(key);
        let fits = |trigger: &Trigger| match trigger {
            Named(name) => !command && key.logical_key == *name,
            Shifted(name) => !command && shift && key.logical_key == *name,
            Letter(letter) => !command && typed == Some(*letter),
            Command(letter) => command && typed == Some(*letter),
            ShiftCommand(letter) => command && shift && typed == Some(*letter),
        };
        let digit = typed.and_then(|typed| typed.to_digit(10)).filter(|&it| it > 0 && !command);
        let bound = BINDINGS.iter().find(|(trigger, _)| fits(trigger)).map(|&(_, bound)| bound);
        bound.or(digit.map(|digit| Shortcut::Digit(digit as usize))).unwrap_or(Shortcut::Other)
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
    let found = match typed {
        _ if typed.is_ascii_alphanumeric() => Some(typed),
        _ if typed.is_ascii() => in_place("Digit"),
        _ => in_place("Digit").or_else(|| in_place("Key")),
    };
    found.map(|found| found.to_ascii_lowercase())
}

//! The names of keys and buttons, for the device that the player is using.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::locale::Locale;
use crate::platform::bindings::{Bindings, Command, Device, Lettering, PadButton};
use crate::platform::keys::fixed_key;
use crate::tr;

#[derive(SystemParam)]
pub(crate) struct Prompts<'w> {
    pub device: Res<'w, Device>,
    pub bindings: Res<'w, Bindings>,
    locale: Res<'w, Locale>,
}

impl Prompts<'_> {
    /// What to press for `command`. There is nothing to press on a touch screen.
    pub fn of(&self, command: Command) -> String {
        match *self.device {
            Device::Keyboard => self.key(command),
            Device::Pad(_) => self.button(command).unwrap_or_default(),
            Device::Touch => String::new(),
        }
    }

    pub fn key(&self, command: Command) -> String {
        match self.bindings.key(command).or(fixed_key(command)).unwrap_or_default() {
            "Space" => tr!(self.locale, "space-key"),
            "Escape" => "Esc".to_owned(),
            name => name.to_owned(),
        }
    }

    pub fn button(&self, command: Command) -> Option<String> {
        let lettering =
            if let Device::Pad(lettering) = *self.device { lettering } else { default() };
        Some(markings(self.bindings.button(command)?)[lettering as usize].to_owned())
    }

    /// The text of `key`, which may choose by `$device` and name the `$confirm` key or button.
    pub fn text(&self, key: &str) -> String {
        let device = match *self.device {
            Device::Keyboard => "keys",
            Device::Touch => "touch",
            Device::Pad(_) => "pad",
        };
        tr!(self.locale, key, device = device, confirm = self.of(Command::Confirm))
    }

    /// `H Hint · R Restart`, for those of `commands` that the device can give.
    pub fn legend(&self, commands: impl IntoIterator<Item = Command>) -> String {
        let entries = commands.into_iter().filter_map(|command| {
            let prompt = Some(self.of(command)).filter(|prompt| !prompt.is_empty())?;
            Some(format!("{prompt}\u{a0}{}", self.name(command)))
        });
        entries.collect::<Vec<_>>().join(" · ")
    }

    pub fn name(&self, command: Command) -> String {
        tr!(self.locale, format!("command-{command:?}").to_lowercase())
    }
}

/// In the order of [`Lettering`].
fn markings(button: PadButton) -> [&'static str; Lettering::Nintendo as usize + 1] {
    match button {
        PadButton::South => ["A", "×", "B"],
        PadButton::East => ["B", "○", "A"],
        PadButton::West => ["X", "□", "Y"],
        PadButton::North => ["Y", "△", "X"],
        PadButton::LeftBumper => ["LB", "L1", "L"],
        PadButton::RightBumper => ["RB", "R1", "R"],
        PadButton::LeftTrigger => ["LT", "L2", "ZL"],
        PadButton::RightTrigger => ["RT", "R2", "ZR"],
        PadButton::LeftStick => ["LS", "L3", "LS"],
        PadButton::RightStick => ["RS", "R3", "RS"],
        PadButton::Select => ["View", "Share", "−"],
    }
}

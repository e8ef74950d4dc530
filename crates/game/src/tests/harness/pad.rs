//! A gamepad, as Bevy's own reader of pads would report it.

use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
    RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::prelude::*;

use super::Player;

impl Player {
    pub fn plug_in(&mut self, vendor_id: Option<u16>) -> Entity {
        let pad = self.app.world_mut().spawn_empty().id();
        let name = "A pad".to_owned();
        let connection = GamepadConnection::Connected { name, vendor_id, product_id: None };
        self.send(GamepadConnectionEvent::new(pad, connection));
        pad
    }

    pub fn unplug(&mut self, pad: Entity) {
        self.send(GamepadConnectionEvent::new(pad, GamepadConnection::Disconnected));
    }

    pub fn tap(&mut self, pad: Entity, buttons: &[GamepadButton]) {
        for (&button, value) in buttons.iter().flat_map(|button| [(button, 1.0), (button, 0.0)]) {
            self.send(RawGamepadEvent::from(RawGamepadButtonChangedEvent::new(pad, button, value)));
        }
    }

    pub fn tilt(&mut self, pad: Entity, axis: GamepadAxis, value: f32) {
        self.send(RawGamepadEvent::from(RawGamepadAxisChangedEvent::new(pad, axis, value)));
    }
}

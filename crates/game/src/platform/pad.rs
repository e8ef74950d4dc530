//! Gamepads. Their buttons become the same shortcuts as keys, so no screen knows of them.

use std::time::Duration;

use bevy::input::InputSystems;
use bevy::input::gamepad::GamepadButtonStateChangedEvent;
use bevy::prelude::*;
use puzzle_core::Direction;

use super::bindings::{Bindings, Device, Lettering, PadButton, Rebinding};
use super::frames::Redraw;
use super::input::{Input, InputQueue};
use super::keys::Shortcut;

const FIRST_REPEAT: Duration = Duration::from_millis(380);
const LATER_REPEATS: Duration = Duration::from_millis(120);
/// A stick must go past the first to push, and back within the second to let go.
const STICK_PUSH: f32 = 0.6;
const STICK_RELEASE: f32 = 0.35;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, queue_pad_events.after(InputSystems));
    #[cfg(not(target_family = "wasm"))]
    app.add_systems(Startup, wake_for_pads);
    // A browser has no events for a pad's buttons.
    #[cfg(target_family = "wasm")]
    app.add_systems(
        Update,
        (|mut redraw: ResMut<Redraw>| redraw.draw_again())
            .run_if(any_with_component::<Gamepad>.and_then(super::frames::in_front)),
    );
}

/// Bevy reads pads once a frame, and a pad causes none. So a second reader waits for them.
#[cfg(not(target_family = "wasm"))]
fn wake_for_pads(redraw: Res<Redraw>, window: Option<Res<bevy::winit::EventLoopProxyWrapper>>) {
    /// Where pads are polled, Bevy's reader may hear of an event this much later than ours.
    const LAG: Duration = Duration::from_millis(20);
    let waker = redraw.waker();
    let wait = move || {
        // Bevy has logged why, if pads cannot be read.
        let Ok(mut pads) = gilrs::GilrsBuilder::new().with_force_feedback(false).build() else {
            return;
        };
        loop {
            if pads.next_event_blocking(None).is_some() && waker.is_in_front() {
                waker.wake();
                std::thread::sleep(LAG);
                while pads.next_event().is_some() {}
                waker.wake();
            }
        }
    };
    if window.is_some() {
        std::thread::spawn(wait);
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Control {
    Button(GamepadButton),
    Stick(Direction),
}

/// The control that is down, and when it next repeats.
#[derive(Default)]
struct Held(Option<(Entity, Control, Shortcut, Duration)>);

fn queue_pad_events(
    mut events: MessageReader<GamepadButtonStateChangedEvent>,
    pads: Query<(Entity, &Gamepad)>,
    (mut bindings, mut rebinding): (ResMut<Bindings>, ResMut<Rebinding>),
    (mut device, mut queue): (ResMut<Device>, ResMut<InputQueue>),
    (time, mut redraw): (Res<Time<Real>>, ResMut<Redraw>),
    mut stick: Local<Option<(Entity, Direction)>>,
    (mut held, mut was_in_front): (Local<Held>, Local<bool>),
) {
    let now = time.elapsed();
    let presses = events.read().filter(|event| event.state.is_pressed());
    let mut presses: Vec<_> = presses.map(|it| (it.entity, Control::Button(it.button))).collect();
    let pushed = pads.iter().find_map(|(entity, pad)| {
        let before = stick.filter(|&(pushed, _)| pushed == entity).map(|(_, way)| way);
        Some((entity, push_of(pad.left_stick(), before)?))
    });
    if std::mem::replace(&mut *stick, pushed) != pushed {
        presses.extend(pushed.map(|(entity, way)| (entity, Control::Stick(way))));
    }

    // Only Windows keeps a pad from a window that is not in front.
    // What was pressed meanwhile is read in the frame that brings the window back.
    if !(std::mem::replace(&mut *was_in_front, redraw.is_in_front()) && redraw.is_in_front()) {
        held.0 = None;
        return;
    }

    for (entity, control) in presses {
        let vendor = pads.get(entity).ok().and_then(|(_, pad)| pad.vendor_id());
        *device = Device::Pad(lettering(vendor));
        match (std::mem::take(&mut *rebinding), movable(control)) {
            (Rebinding::None, _) => {
                let shortcut = meaning(control, &bindings);
                queue.push(Input::Key(shortcut));
                held.0 =
                    shortcut.repeats().then_some((entity, control, shortcut, now + FIRST_REPEAT));
            }
            (Rebinding::Button(command), Some(button)) => bindings.bind_button(command, button),
            _ => {}
        }
    }

    let is_down = |entity, control| match control {
        Control::Button(button) => pads.get(entity).is_ok_and(|(_, pad)| pad.pressed(button)),
        Control::Stick(way) => *stick == Some((entity, way)),
    };
    held.0.take_if(|&mut (entity, control, ..)| !is_down(entity, control));
    if let Some((.., shortcut, due)) = &mut held.0 {
        if *due <= now {
            queue.push(Input::Key(*shortcut));
            *due = now + LATER_REPEATS;
        }
        redraw.wake_in(*due - now);
    }
    if matches!(*device, Device::Pad(_)) && pads.is_empty() {
        *device = Device::Keyboard;
    }
}

/// The way that a stick points. It keeps to the way `before` until it is well out of that.
fn push_of(stick: Vec2, before: Option<Direction>) -> Option<Direction> {
    let along = |way: &Direction| match way {
        Direction::Up => stick.y,
        Direction::Down => -stick.y,
        Direction::Left => -stick.x,
        Direction::Right => stick.x,
    };
    let strongest = Direction::ALL.into_iter().max_by(|a, b| along(a).total_cmp(&along(b)));
    let kept = before.filter(|way| along(way) > STICK_RELEASE);
    kept.or(strongest.filter(|way| along(way) > STICK_PUSH))
}

fn meaning(control: Control, bindings: &Bindings) -> Shortcut {
    match control {
        Control::Stick(way) => Shortcut::Arrow(way),
        Control::Button(GamepadButton::DPadUp) => Shortcut::Arrow(Direction::Up),
        Control::Button(GamepadButton::DPadDown) => Shortcut::Arrow(Direction::Down),
        Control::Button(GamepadButton::DPadLeft) => Shortcut::Arrow(Direction::Left),
        Control::Button(GamepadButton::DPadRight) => Shortcut::Arrow(Direction::Right),
        Control::Button(GamepadButton::Start) => Shortcut::Back,
        other => movable(other)
            .and_then(|it| bindings.of_button(it))
            .map_or(Shortcut::Other, Shortcut::of),
    }
}

/// The button, if it is one that can be rebound.
fn movable(control: Control) -> Option<PadButton> {
    let Control::Button(button) = control else { return None };
    Some(match button {
        GamepadButton::South => PadButton::South,
        GamepadButton::East => PadButton::East,
        GamepadButton::West => PadButton::West,
        GamepadButton::North => PadButton::North,
        GamepadButton::LeftTrigger => PadButton::LeftBumper,
        GamepadButton::RightTrigger => PadButton::RightBumper,
        GamepadButton::LeftTrigger2 => PadButton::LeftTrigger,
        GamepadButton::RightTrigger2 => PadButton::RightTrigger,
        GamepadButton::LeftThumb => PadButton::LeftStick,
        GamepadButton::RightThumb => PadButton::RightStick,
        GamepadButton::Select => PadButton::Select,
        _ => return None,
    })
}

fn lettering(usb_vendor: Option<u16>) -> Lettering {
    match usb_vendor {
        Some(0x054c) => Lettering::PlayStation,
        Some(0x057e) => Lettering::Nintendo,
        _ => Lettering::Xbox,
    }
}

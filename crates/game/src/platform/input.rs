//! Keys, mouse and touch as one ordered queue, answered one at a time.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::input::keyboard::KeyboardInput;
use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::window::WindowEvent;

use super::bindings::{Bindings, Device, Rebinding};
use super::frames::Redraw;
use super::keys::{Chord, Modifiers, Shortcut};
use super::schedule::{Phase, Respond};

const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(300);
const DOUBLE_CLICK_DISTANCE: f32 = 5.0;
const PIXELS_IN_A_LINE: f32 = 48.0;

/// The input that this run of [`Respond`] answers. Whoever uses it up leaves `None`.
///
/// Positions are in logical pixels from the window's top left.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Input {
    /// There is no input, or it has been used.
    #[default]
    None,
    /// A key or a pad's button, by what it means.
    Key(Shortcut),
    /// The pointer has moved here.
    Point(Vec2),
    /// The button or a finger has gone down.
    Press {
        /// Where.
        at: Vec2,
        /// Whether this is the second press of a double click.
        again: bool,
    },
    /// The button or the finger has come up here.
    Release(Vec2),
    /// The wheel has turned.
    Scroll {
        /// Where the pointer is.
        at: Vec2,
        /// How far down to go.
        by: f32,
    },
    /// The pointer points at nothing now, and any press is abandoned.
    Leave,
}

impl Input {
    /// Whether it is a key or a fresh press, either of which skips a ceremony.
    pub fn is_deliberate(&self) -> bool {
        matches!(self, Self::Key(_) | Self::Press { again: false, .. })
    }

    pub(crate) fn is(&self, shortcut: Shortcut) -> bool {
        *self == Self::Key(shortcut)
    }
}

#[derive(Resource, Default)]
pub(crate) struct InputQueue {
    waiting: VecDeque<Input>,
    held: bool,
    awaits_transition: bool,
}

impl InputQueue {
    /// Keeps the rest of the input for the next frame, because what it is aimed at is not ready.
    pub fn hold(&mut self) {
        self.held = true;
    }

    /// Has the states that were just asked for entered before any more input is answered.
    pub fn await_transition(&mut self) {
        self.awaits_transition = true;
    }

    pub fn push(&mut self, input: Input) {
        self.waiting.push_back(input);
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    fn next(&mut self) -> Option<Input> {
        if self.held { None } else { self.waiting.pop_front() }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Input>()
        .init_resource::<InputQueue>()
        .add_systems(PreUpdate, queue_window_events)
        .add_systems(Update, respond.in_set(Phase::Respond));
}

/// The mouse, or the finger that came down last.
#[derive(Default)]
struct Pointer {
    at: Vec2,
    is_down: bool,
    finger: Option<u64>,
    first_click: Option<(Vec2, Duration)>,
}

impl Pointer {
    fn press(&mut self, now: Duration) -> Input {
        let again = self.first_click.take().is_some_and(|(at, then)| {
            at.distance(self.at) <= DOUBLE_CLICK_DISTANCE && now - then <= DOUBLE_CLICK_TIME
        });
        self.first_click = (!again).then_some((self.at, now));
        self.is_down = true;
        Input::Press { at: self.at, again }
    }

    fn release(&mut self) -> Option<Input> {
        std::mem::take(&mut self.is_down).then_some(Input::Release(self.at))
    }

    fn touch(&mut self, touch: &TouchInput, now: Duration) -> Vec<Input> {
        let is_new = touch.phase == TouchPhase::Started;
        if !is_new && self.finger != Some(touch.id) {
            return Vec::new();
        }
        // With two thumbs the next is down before the last is up, and both are taps.
        let lifted = is_new.then(|| self.release()).flatten();
        self.at = touch.position;
        self.finger =
            matches!(touch.phase, TouchPhase::Started | TouchPhase::Moved).then_some(touch.id);
        match touch.phase {
            TouchPhase::Started => {
                lifted.into_iter().chain([Input::Point(self.at), self.press(now)]).collect()
            }
            TouchPhase::Moved => vec![Input::Point(self.at)],
            TouchPhase::Ended => self.release().into_iter().chain([Input::Leave]).collect(),
            TouchPhase::Canceled => {
                self.is_down = false;
                vec![Input::Leave]
            }
        }
    }
}

fn queue_window_events(
    mut events: MessageReader<WindowEvent>,
    mut queue: ResMut<InputQueue>,
    time: Res<Time<Real>>,
    focus: Res<InputFocus>,
    fields: Query<(), With<EditableText>>,
    (mut bindings, mut rebinding): (ResMut<Bindings>, ResMut<Rebinding>),
    mut device: ResMut<Device>,
    mut pointer: Local<Pointer>,
    mut modifiers: Local<Modifiers>,
) {
    let is_typing = focus.get().is_some_and(|entity| fields.contains(entity));
    let queue = &mut queue.waiting;
    for event in events.read() {
        match event {
            WindowEvent::KeyboardInput(key) => {
                pointer.first_click = None;
                let Some(chord) = modifiers.read(key, is_typing) else { continue };
                *device = Device::Keyboard;
                queue.extend(use_key(chord, key, &mut bindings, &mut rebinding).map(Input::Key));
            }
            WindowEvent::KeyboardFocusLost(_) => *modifiers = default(),
            WindowEvent::CursorMoved(moved) if pointer.finger.is_none() => {
                pointer.at = moved.position;
                // A drag needs its whole way; a hover needs only where it ended.
                if !pointer.is_down && matches!(queue.back(), Some(Input::Point(_))) {
                    queue.pop_back();
                }
                queue.push_back(Input::Point(pointer.at));
            }
            WindowEvent::CursorLeft(_) if !pointer.is_down => queue.push_back(Input::Leave),
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left => {
                *device = Device::Keyboard;
                match click.state.is_pressed() {
                    true => queue.push_back(pointer.press(time.elapsed())),
                    false => queue.extend(pointer.release()),
                }
            }
            WindowEvent::MouseWheel(wheel) => {
                let unit = if wheel.unit == MouseScrollUnit::Line { PIXELS_IN_A_LINE } else { 1.0 };
                queue.push_back(Input::Scroll { at: pointer.at, by: -wheel.y * unit });
            }
            WindowEvent::TouchInput(touch) => {
                *device = Device::Touch;
                queue.extend(pointer.touch(touch, time.elapsed()));
            }
            _ => {}
        }
    }
}

/// What the key asks for, unless it is being chosen for a command.
fn use_key(
    chord: Chord,
    key: &KeyboardInput,
    bindings: &mut ResMut<Bindings>,
    rebinding: &mut Rebinding,
) -> Option<Shortcut> {
    *rebinding = match (*rebinding, chord.fixed_meaning()) {
        (Rebinding::None, _) => {
            return Some(chord.meaning(bindings)).filter(|it| it.repeats() || !key.repeat);
        }
        _ if key.repeat => return None,
        (Rebinding::Button(_), _) | (_, Some(Shortcut::Back)) => Rebinding::None,
        (Rebinding::Key { command, .. }, Some(_)) => Rebinding::Key { command, was_refused: true },
        (Rebinding::Key { command, .. }, None) => {
            bindings.bind_key(command, chord.unshifted);
            Rebinding::None
        }
    };
    None
}

fn respond(world: &mut World) {
    // The first run has no input: it is for the solver's moves and for work that has finished.
    let mut next = Some(Input::None);
    while let Some(input) = next {
        *world.resource_mut::<Input>() = input;
        world.run_schedule(Respond);
        if std::mem::take(&mut world.resource_mut::<InputQueue>().awaits_transition) {
            world.run_schedule(StateTransition);
            world.resource_mut::<InputQueue>().hold();
            // What leaving and entering have changed is followed before anything is drawn.
            next = Some(Input::None);
        } else {
            // Bevy puts typed letters in their field at the end of the frame, and Enter must find them there.
            let is_typing = world
                .query::<&EditableText>()
                .iter(world)
                .any(|field| !field.pending_edits.is_empty());
            next = (!is_typing).then(|| world.resource_mut::<InputQueue>().next()).flatten();
        }
    }
    let mut queue = world.resource_mut::<InputQueue>();
    queue.held = false;
    if !queue.is_empty() {
        world.resource_mut::<Redraw>().draw_again();
    }
}

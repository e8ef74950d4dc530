//! Keys, clicks and drags. They are queued until the next frame, so a test can put many in one.

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::mouse::MouseButtonInput;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use puzzle_core::Cell;

use super::Player;
use crate::interface::geometry::centre;
use crate::interface::screen::Dialog;
use crate::interface::ui::{Layer, Pressable};
use crate::play::board::stage::BoardRoot;

impl Player {
    pub fn event(&mut self, event: impl FnOnce(Entity) -> WindowEvent) {
        let event = event(self.window().0);
        self.app.world_mut().write_message(event);
    }

    /// Chords apart by spaces, such as `"up space ctrl+z"`.
    pub fn queue_keys(&mut self, chords: &str) {
        for chord in chords.split_whitespace() {
            let presses = chord.split('+').map(|name| (name, ButtonState::Pressed));
            for (name, state) in
                presses.chain(chord.rsplit('+').map(|name| (name, ButtonState::Released)))
            {
                let (key_code, logical_key) =
                    (KeyCode::Unidentified(NativeKeyCode::Unidentified), key_named(name));
                self.event(|window| {
                    KeyboardInput {
                        key_code,
                        logical_key,
                        state,
                        text: None,
                        repeat: false,
                        window,
                    }
                    .into()
                });
            }
        }
    }

    pub fn keys(&mut self, chords: &str) {
        self.queue_keys(chords);
        self.answer();
    }

    pub fn point(&mut self, position: Vec2) {
        self.event(|window| CursorMoved { window, position, delta: None }.into());
    }

    pub fn button(&mut self, state: ButtonState) {
        self.event(|window| MouseButtonInput { button: MouseButton::Left, state, window }.into());
    }

    /// Presses at the first point and lets go at the last.
    pub fn queue_stroke(&mut self, points: &[Vec2]) {
        self.point(points[0]);
        self.button(ButtonState::Pressed);
        points[1..].iter().for_each(|&point| self.point(point));
        self.button(ButtonState::Released);
    }

    /// The middle of a cell of the board that is showing, in the window.
    pub fn cell(&mut self, row: usize, column: usize) -> Vec2 {
        let root = self.app.world_mut().query::<&BoardRoot>().single(self.app.world()).unwrap();
        root.0.to_window(centre(Cell::new(row, column)))
    }

    /// A click on one cell, or a drag through several, too long after the last to be a double.
    pub fn stroke(&mut self, cells: &[(usize, usize)]) {
        self.frames(7);
        self.stroke_at_once(cells);
    }

    pub fn stroke_at_once(&mut self, cells: &[(usize, usize)]) {
        let points: Vec<Vec2> = cells.iter().map(|&(row, column)| self.cell(row, column)).collect();
        self.queue_stroke(&points);
        self.answer();
    }

    /// Every text that is showing, with the middle of its button if that can be pressed now.
    pub fn texts(&mut self) -> Vec<(String, Option<Vec2>)> {
        let top = if self.dialog() == Dialog::None { Layer::Page } else { Layer::Dialog };
        let mut texts = self.app.world_mut().query::<(Entity, &Text)>();
        let world = self.app.world();
        let describe = |(entity, text): (Entity, &Text)| {
            let ancestors = || {
                std::iter::successors(Some(entity), |&child| {
                    Some(world.get::<ChildOf>(child)?.parent())
                })
            };
            let is_on_top = ancestors().any(|entity| world.get::<Layer>(entity) == Some(&top));
            let button =
                ancestors().find(|&entity| is_on_top && world.get::<Pressable>(entity).is_some());
            (
                text.0.clone(),
                button.and_then(|button| Some(world.get::<UiGlobalTransform>(button)?.translation)),
            )
        };
        texts.iter(world).map(describe).collect()
    }

    pub fn shows(&mut self, words: &str) -> bool {
        self.texts().iter().any(|(text, _)| text.contains(words))
    }

    /// The middle of the button that a screen reader would call by this name.
    pub fn place_named(&mut self, name: &str) -> Vec2 {
        self.listen();
        let buttons =
            self.spoken_nodes().filter(|(_, node)| node.supports_action(accesskit::Action::Click));
        let buttons =
            Vec::from_iter(buttons.filter_map(|(_, node)| Some((node.label()?, node.bounds()?))));
        let is_named = |label: &str| label == name || label.split(',').next() == Some(name);
        let found = buttons.iter().find(|(label, _)| is_named(label));
        let (_, area) = found.unwrap_or_else(|| panic!("no button {name} among {buttons:?}"));
        vec2((area.x0 + area.x1) as f32, (area.y0 + area.y1) as f32) / 2.0
    }

    pub fn press_named(&mut self, name: &str) {
        self.frames(10);
        let place = self.place_named(name);
        self.queue_stroke(&[place]);
        self.answer();
    }

    pub fn press(&mut self, label: &str) {
        self.frames(10);
        let texts = self.texts();
        let button =
            texts.iter().find_map(|(text, button)| button.filter(|_| text.starts_with(label)));
        self.queue_stroke(&[button.unwrap_or_else(|| panic!("no button {label} among {texts:?}"))]);
        self.answer();
    }
}

fn key_named(name: &str) -> Key {
    match name {
        "up" => Key::ArrowUp,
        "down" => Key::ArrowDown,
        "left" => Key::ArrowLeft,
        "right" => Key::ArrowRight,
        "space" => Key::Space,
        "enter" => Key::Enter,
        "esc" => Key::Escape,
        "tab" => Key::Tab,
        "ctrl" => Key::Control,
        "shift" => Key::Shift,
        "f3" => Key::F3,
        letter => Key::Character(letter.into()),
    }
}

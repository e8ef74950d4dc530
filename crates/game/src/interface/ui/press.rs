//! Pressing widgets with a pointer.
//!
//! Bevy's picking looks once a frame at where the pointer ended up. Here each press is tested
//! where it was made, in its turn among the keys and the presses on the board.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::input_focus::{FocusCause, InputFocus, InputFocusVisible};
use bevy::prelude::*;

use super::layers::Layer;
use super::pressable::{Pressable, Response};
use crate::interface::audio::Sound;
use crate::interface::layout::Layout;
use crate::interface::screen::{Dialog, Screen};
use crate::platform::input::{Input, InputQueue};
use crate::platform::schedule::{Respond, Step};

/// A tap this soon after another, and this near it in logical pixels, was aimed at what was there.
const SECOND_TAP: (Duration, f32) = (Duration::from_millis(450), 44.0);

/// A widget has been pressed, by pointer or by key.
#[derive(EntityEvent)]
pub(crate) struct Activated {
    pub entity: Entity,
    /// How far across it the pointer was, from 0 to 1.
    pub across: f32,
}

fn run_action(
    activated: On<Activated>,
    pressables: Query<&Pressable>,
    mut queue: ResMut<InputQueue>,
    mut commands: Commands,
) {
    let Ok(Pressable { response, is_enabled: true, .. }) = pressables.get(activated.entity) else {
        return;
    };
    match response {
        Response::Scrub(action) => return action(activated.across).take(&mut commands),
        Response::Press(action) => action.take(&mut commands),
        Response::None => {}
    }
    commands.write_message(Sound::Click);
    // The widgets may change, and the next input must find them as they will be.
    queue.hold();
}

#[derive(Resource, Default)]
pub(super) struct Pointing {
    pub hovered: Option<Entity>,
    pressed: Option<Entity>,
    /// Where and when the last press was, and on which widget.
    last_press: Option<(Vec2, Duration, Option<Entity>)>,
}

/// The widgets that can be pressed now: the dialog's if one is open, or else the page's.
#[derive(SystemParam)]
pub(super) struct Targets<'w, 's> {
    layers: Query<'w, 's, (Entity, &'static Layer)>,
    children: Query<'w, 's, &'static Children>,
    pressables:
        Query<'w, 's, (&'static Pressable, &'static ComputedNode, &'static UiGlobalTransform)>,
    clips: Query<'w, 's, &'static CalculatedClip>,
    layout: Res<'w, Layout>,
    screen: Res<'w, State<Screen>>,
    dialog: Res<'w, State<Dialog>>,
}

#[derive(Clone, Copy)]
pub(super) struct Target<'a> {
    pub entity: Entity,
    pub pressable: &'a Pressable,
    /// In logical pixels.
    pub area: Rect,
}

impl Targets<'_, '_> {
    /// Those that cannot be pressed too, in reading order.
    pub fn widgets(&self) -> impl Iterator<Item = Entity> {
        let top = if **self.dialog == Dialog::None { Layer::Page } else { Layer::Dialog };
        let roots = self.layers.iter().filter(move |&(_, &layer)| layer == top);
        roots.flat_map(|(root, _)| self.children.iter_descendants_depth_first(root))
    }

    /// In reading order.
    pub fn all(&self) -> Vec<Target<'_>> {
        let target = |entity| {
            let (pressable, node, place) = self.pressables.get(entity).ok()?;
            let density = self.layout.density;
            Some(Target {
                entity,
                pressable,
                area: Rect::from_center_size(place.translation / density, node.size / density),
            })
        };
        self.widgets().filter_map(target).collect()
    }

    /// Whether `at` is on a part of `target` that has not been scrolled away.
    fn is_on(&self, target: &Target, at: Vec2) -> bool {
        let clip = self.clips.get(target.entity).ok();
        target.area.contains(at) && clip.is_none_or(|it| it.clip.contains(at * self.layout.density))
    }

    /// Whether keys go to a board unless the player tabs to the buttons.
    pub fn board_has_keys(&self) -> bool {
        self.screen.has_board() && **self.dialog == Dialog::None
    }
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Pressing;

pub(super) fn plugin(app: &mut App) {
    let is_pointer = |input: Res<Input>| !matches!(*input, Input::None | Input::Key(_));
    app.init_resource::<Pointing>().add_observer(run_action).add_systems(
        Respond,
        press_widgets.in_set(Step::Widgets).in_set(Pressing).run_if(is_pointer),
    );
}

fn press_widgets(
    mut input: ResMut<Input>,
    targets: Targets,
    time: Res<Time<Real>>,
    mut pointing: ResMut<Pointing>,
    mut focus: ResMut<InputFocus>,
    mut focus_is_visible: ResMut<InputFocusVisible>,
    mut commands: Commands,
) {
    let (Input::Point(at) | Input::Press { at, .. } | Input::Release(at)) = *input else {
        (pointing.hovered, pointing.pressed) = (None, None);
        return;
    };
    let all = targets.all();
    let under = all.iter().rfind(|target| targets.is_on(target, at));
    pointing.hovered = under.map(|target| target.entity);

    if let Input::Press { again, .. } = *input {
        let (now, hovered) = (time.elapsed(), pointing.hovered);
        if let Some((before, then, entity)) = pointing.last_press.replace((at, now, hovered)) {
            let is_second = now - then < SECOND_TAP.0 && before.distance(at) < SECOND_TAP.1;
            let is_new = under.is_some_and(|target| {
                target.pressable.face.1 >= then && !target.pressable.scrubs()
            });
            if is_second && is_new || again && entity != hovered {
                *input = Input::None;
                return;
            }
        }
        pointing.pressed = pointing.hovered;
        focus_is_visible.0 = false;
        match pointing.pressed {
            _ if targets.board_has_keys() => focus.clear(),
            Some(entity) => focus.set(entity, FocusCause::Pressed),
            None => {}
        }
    }

    let is_release = matches!(*input, Input::Release(_));
    if let Some(Target { entity, pressable, area }) =
        all.iter().find(|target| Some(target.entity) == pointing.pressed)
    {
        if pressable.scrubs() || (is_release && area.contains(at)) {
            let across = ((at.x - area.min.x) / area.width()).clamp(0.0, 1.0);
            commands.trigger(Activated { entity: *entity, across });
        } else if let Some(carry) =
            pressable.carry.as_ref().filter(|_| pressable.is_enabled && !area.contains(at))
        {
            carry(at, is_release).take(&mut commands);
        }
        *input = Input::None;
    }
    if is_release {
        pointing.pressed = None;
    }
}

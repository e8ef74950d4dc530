//! Scrolling what does not fit: by a drag, by the wheel, and after the focus.

use bevy::ecs::system::SystemParam;
use bevy::input_focus::{InputFocus, InputFocusVisible};
use bevy::prelude::*;

use super::layers::{Layer, Ui};
use super::press::{Pressing, Targets};
use super::widget::row;
use crate::interface::layout::Layout;
use crate::interface::theme::Role;
use crate::platform::frames::Redraw;
use crate::platform::input::Input;
use crate::platform::schedule::{Phase, Respond, Step};

/// How far a press must travel, in logical pixels, to become a scroll.
const SLOP: f32 = 10.0;

/// What is kept in view around the focus, in canvas units.
const MARGIN: f32 = 24.0;

/// Scrolls by this share of the view, where the arrows have no further button to go to.
#[derive(Event)]
pub(super) struct Nudge(pub f32);

/// A widget whose contents are longer than it. Lengths are in canvas units.
#[derive(Clone, Copy, PartialEq)]
struct Scroller {
    entity: Entity,
    area: Rect,
    offset: f32,
    /// The greatest offset.
    overflow: f32,
}

#[derive(SystemParam)]
struct Scrollers<'w, 's> {
    targets: Targets<'w, 's>,
    nodes: Query<'w, 's, (&'static Node, &'static ComputedNode, &'static UiGlobalTransform)>,
}

impl Scrollers<'_, '_> {
    fn all(&self) -> impl Iterator<Item = Scroller> {
        self.targets.widgets().filter_map(|entity| {
            let (node, computed, place) = self.nodes.get(entity).ok()?;
            let unit = computed.inverse_scale_factor;
            let overflow = (computed.content_size.y - computed.size.y) * unit;
            (node.overflow.y == OverflowAxis::Scroll && overflow > 2.0).then(|| Scroller {
                entity,
                area: Rect::from_center_size(place.translation * unit, computed.size * unit),
                offset: computed.scroll_position.y * unit,
                overflow,
            })
        })
    }
}

pub(super) fn plugin(app: &mut App) {
    let is_pointer = |input: Res<Input>| !matches!(*input, Input::None | Input::Key(_));
    app.add_systems(
        Respond,
        follow_pointer.in_set(Step::Widgets).before(Pressing).run_if(is_pointer),
    )
    .add_observer(nudge)
    .add_systems(Update, (follow_focus, show_thumbs).in_set(Phase::Compose))
    .add_systems(PostUpdate, draw_thumbs_again.after(bevy::ui::UiSystems::Layout));
}

struct Drag {
    from: Scroller,
    pressed_at: f32,
    has_moved: bool,
}

fn follow_pointer(
    mut input: ResMut<Input>,
    scrollers: Scrollers,
    layout: Res<Layout>,
    mut positions: Query<&mut ScrollPosition>,
    mut drag: Local<Option<Drag>>,
) {
    let under = |at: Vec2| scrollers.all().find(|it| it.area.contains(at / layout.scale));
    let mut scroll = |scroller: Scroller, to: &dyn Fn(f32) -> f32| {
        if let Ok(mut position) = positions.get_mut(scroller.entity) {
            position.y = to(position.y.min(scroller.overflow)).clamp(0.0, scroller.overflow);
        }
    };
    match (*input, &mut *drag) {
        (Input::Scroll { at, by }, _) => {
            under(at).into_iter().for_each(|it| scroll(it, &|now| now + by / layout.scale))
        }
        (Input::Press { at, .. }, _) => {
            *drag = under(at).map(|from| Drag { from, pressed_at: at.y, has_moved: false })
        }
        (Input::Point(at), Some(drag)) => {
            let travel = drag.pressed_at - at.y;
            drag.has_moved |= travel.abs() > SLOP;
            if drag.has_moved {
                scroll(drag.from, &|_| drag.from.offset + travel / layout.scale);
                // So that the button under the finger is not pressed.
                *input = Input::Leave;
            }
        }
        (Input::Release(_) | Input::Leave, _) => *drag = None,
        _ => {}
    }
}

fn nudge(nudge: On<Nudge>, scrollers: Scrollers, mut positions: Query<&mut ScrollPosition>) {
    for Scroller { entity, area, offset, overflow } in scrollers.all() {
        if let Ok(mut position) = positions.get_mut(entity) {
            position.y = (offset + nudge.0 * area.height()).clamp(0.0, overflow);
        }
    }
}

/// Brings what the keys have reached into view.
fn follow_focus(
    (focus, is_visible): (Res<InputFocus>, Res<InputFocusVisible>),
    scrollers: Scrollers,
    parents: Query<&ChildOf>,
    mut positions: Query<&mut ScrollPosition>,
    mut followed: Local<Option<Entity>>,
) {
    let Some(entity) = focus.get().filter(|&entity| Some(entity) != *followed) else { return };
    let Ok((_, node, place)) = scrollers.nodes.get(entity) else { return };
    *followed = (!node.is_empty()).then_some(entity);
    let holds_it = |it: &Scroller| parents.iter_ancestors(entity).any(|parent| parent == it.entity);
    if let Some(scroller) = scrollers.all().find(holds_it).filter(|_| is_visible.0)
        && let Ok(mut position) = positions.get_mut(scroller.entity)
    {
        let below = place.translation.y * node.inverse_scale_factor - scroller.area.center().y;
        let height = node.size.y * node.inverse_scale_factor;
        let slack = ((scroller.area.height() - height) / 2.0 - MARGIN).max(0.0);
        position.y =
            (scroller.offset + below - below.clamp(-slack, slack)).clamp(0.0, scroller.overflow);
    }
}

/// The bars that tell that there is more to see.
fn show_thumbs(scrollers: Scrollers, mut ui: Ui) {
    for Scroller { area, offset, overflow, .. } in scrollers.all() {
        let share = area.height() / (area.height() + overflow);
        let (top, right) = (area.min.y + offset * share, area.max.x);
        let thumb = Rect::new(right - 3.0, top, right, top + area.height() * share);
        ui.show(Layer::Notices, row([]).fill(Role::Muted).radius(1.5).at(thumb));
    }
}

/// The thumbs are described from the last frame's layout.
fn draw_thumbs_again(
    scrollers: Scrollers,
    mut last: Local<Vec<Scroller>>,
    mut redraw: ResMut<Redraw>,
) {
    if !scrollers.all().eq(last.iter().copied()) {
        *last = scrollers.all().collect();
        redraw.draw_again();
    }
}

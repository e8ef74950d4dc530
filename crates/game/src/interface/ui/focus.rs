//! Reaching and pressing widgets by keyboard.

use bevy::input_focus::directional_navigation::FocusableArea;
use bevy::input_focus::navigator::find_best_candidate;
use bevy::input_focus::{FocusCause, InputFocus, InputFocusVisible};
use bevy::math::CompassOctant;
use bevy::prelude::*;
use bevy::text::EditableText;
use puzzle_core::Direction;

use super::patch::Patching;
use super::press::{Activated, Target, Targets};
use super::scroll::Nudge;
use crate::interface::geometry::unit;
use crate::platform::frames::Redraw;
use crate::platform::input::Input;
use crate::platform::keys::Shortcut;
use crate::platform::schedule::{Phase, Respond, Step};

pub(super) fn plugin(app: &mut App) {
    let is_key = |input: Res<Input>| matches!(*input, Input::Key(_));
    app.insert_resource(InputFocusVisible(true))
        .add_systems(Respond, follow_keys.in_set(Step::Widgets).run_if(is_key))
        .add_systems(Update, keep_a_focus.in_set(Phase::Patch).after(Patching));
}

/// Gives a menu a focused widget as soon as it opens, and lets go of one that has gone.
///
/// The preferred widget may have to wait for a job. The first one stands in for it until it comes,
/// or until the player moves the focus.
fn keep_a_focus(
    targets: Targets,
    mut focus: ResMut<InputFocus>,
    mut stand_in: Local<Option<Entity>>,
    mut redraw: ResMut<Redraw>,
) {
    let all = targets.all();
    let preferred = all.iter().find(|target| target.pressable.is_preferred);
    *stand_in = stand_in.filter(|&entity| focus.get() == Some(entity));
    let gives_way = stand_in.is_some() && preferred.is_some();
    if !gives_way && all.iter().any(|target| Some(target.entity) == focus.get()) {
        return;
    }
    match preferred.or(all.first()).filter(|_| !targets.board_has_keys()) {
        Some(target) => {
            *stand_in = preferred.is_none().then_some(target.entity);
            focus.set(target.entity, FocusCause::Navigated);
            redraw.draw_again();
        }
        None if focus.get().is_some() => focus.clear(),
        None => {}
    }
}

fn follow_keys(
    mut input: ResMut<Input>,
    targets: Targets,
    fields: Query<&EditableText>,
    mut focus: ResMut<InputFocus>,
    mut focus_is_visible: ResMut<InputFocusVisible>,
    mut commands: Commands,
) {
    let Input::Key(key) = *input else { return };
    let mut all = targets.all();
    all.retain(|target| !target.pressable.scrubs());
    let index = all.iter().position(|target| Some(target.entity) == focus.get());
    let field = focus.get().and_then(|entity| fields.get(entity).ok());
    let next = match (key, index) {
        (Shortcut::NextFocus, _) => all.get(index.map_or(0, |index| index + 1)),
        (Shortcut::PreviousFocus, _) => {
            index.unwrap_or(all.len()).checked_sub(1).and_then(|index| all.get(index))
        }
        (Shortcut::Back, Some(_)) if targets.board_has_keys() => None,
        (Shortcut::Back | Shortcut::FullScreen, _) | (_, None) => return,
        // Enter in a field presses the button after it; Bevy gives the field its other keys.
        (Shortcut::Confirm { by_enter: true }, Some(index))
            if field.is_some_and(|it| !it.is_composing()) =>
        {
            all.get(index + 1).inspect(|button| {
                commands.trigger(Activated { entity: button.entity, across: 0.0 })
            })
        }
        (_, Some(index))
            if field.is_some()
                && !matches!(key, Shortcut::Arrow(Direction::Up | Direction::Down)) =>
        {
            all.get(index)
        }
        (Shortcut::Confirm { .. }, Some(index)) => all
            .get(index)
            .inspect(|target| commands.trigger(Activated { entity: target.entity, across: 0.0 })),
        (Shortcut::Arrow(direction), Some(index)) => {
            nearest(&all, &all[index], direction).or_else(|| {
                commands.trigger(Nudge(unit(direction).y / 2.0));
                all.get(index)
            })
        }
        _ => return,
    };
    // Tabbing off either end goes back to the board, or round where there is none.
    let round = if key == Shortcut::PreviousFocus { all.last() } else { all.first() };
    match next.or(round.filter(|_| !targets.board_has_keys())) {
        Some(target) if Some(target.entity) == focus.get() => {}
        Some(target) => focus.set(target.entity, FocusCause::Navigated),
        None => focus.clear(),
    }
    focus_is_visible.0 = true;
    *input = Input::None;
}

/// The closest target in `direction`, favouring those in line with `from`.
fn nearest<'a>(
    all: &'a [Target<'a>],
    from: &Target,
    direction: Direction,
) -> Option<&'a Target<'a>> {
    let area = |target: &Target| FocusableArea {
        entity: target.entity,
        position: target.area.center(),
        size: target.area.size(),
    };
    let towards = match direction {
        Direction::Up => CompassOctant::North,
        Direction::Down => CompassOctant::South,
        Direction::Left => CompassOctant::West,
        Direction::Right => CompassOctant::East,
    };
    // Bevy also counts a neighbour in the same row as below, if its centre is a little lower.
    let forward = unit(direction);
    let is_clear = |target: &&Target| {
        let reach = (target.area.half_size() + from.area.half_size()).dot(forward.abs());
        (target.area.center() - from.area.center()).dot(forward) > reach - 1.0
    };
    let ahead: Vec<FocusableArea> = all.iter().filter(is_clear).map(area).collect();
    let best = find_best_candidate(&area(from), towards, &ahead, &default())?;
    all.iter().find(|target| target.entity == best)
}

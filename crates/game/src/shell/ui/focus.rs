//! Reaching and pressing widgets by keyboard.

use bevy::input_focus::{FocusCause, InputFocus, InputFocusVisible};
use bevy::prelude::*;
use bevy::text::EditableText;
use puzzle_core::Direction;

use super::patch::Patching;
use super::press::{Target, Targets};
use crate::shell::idle::Pace;
use crate::shell::input::Input;
use crate::shell::keys::Shortcut;
use crate::shell::{Phase, Respond, Step};

pub(super) fn plugin(app: &mut App) {
    let is_key = |input: Res<Input>| matches!(*input, Input::Key(_));
    app.insert_resource(InputFocusVisible(true))
        .add_systems(Respond, follow_keys.in_set(Step::Widgets).run_if(is_key))
        .add_systems(Update, keep_a_focus.in_set(Phase::Patch).after(Patching));
}

/// Gives a menu a focused widget as soon as it opens, and lets go of one that has gone.
fn keep_a_focus(targets: Targets, mut focus: ResMut<InputFocus>, mut pace: ResMut<Pace>) {
    let all = targets.all();
    if all.iter().any(|target| Some(target.entity) == focus.get()) {
        return;
    }
    let first = all.iter().find(|target| target.pressable.is_preferred).or(all.first());
    match first.filter(|_| !targets.board_has_keys()) {
        Some(target) => {
            focus.set(target.entity, FocusCause::Navigated);
            pace.draw_again();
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
    all.retain(|target| !target.pressable.scrubs);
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
            all.get(index + 1).inspect(|button| button.pressable.activate(0.0, &mut commands))
        }
        (_, Some(index))
            if field.is_some()
                && !matches!(key, Shortcut::Arrow(Direction::Up | Direction::Down)) =>
        {
            all.get(index)
        }
        (Shortcut::Confirm { .. }, Some(index)) => {
            all.get(index).inspect(|target| target.pressable.activate(0.0, &mut commands))
        }
        (Shortcut::Arrow(direction), Some(index)) => {
            nearest(&all, all[index].area, direction).or(all.get(index))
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

/// The closest target that lies wholly in `direction`, favouring those in line with `from`.
fn nearest<'a>(all: &'a [Target<'a>], from: Rect, direction: Direction) -> Option<&'a Target<'a>> {
    let forward = crate::shell::layout::unit(direction);
    let (along, aside) = (forward.abs(), forward.perp().abs());
    let distance = |area: Rect| {
        let offset = area.center() - from.center();
        let gaps = offset.abs() - area.half_size() - from.half_size();
        let is_ahead = offset.dot(forward) > 0.0 && gaps.dot(along) > -1.0;
        is_ahead.then(|| {
            gaps.dot(along)
                + 4.0 * (gaps.dot(aside) + 1.0).max(0.0)
                + 0.01 * offset.abs().dot(aside)
        })
    };
    let ahead = all.iter().filter_map(|target| Some((target, distance(target.area)?)));
    ahead.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(target, _)| target)
}

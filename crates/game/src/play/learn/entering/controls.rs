//! Presses, drags and keys on the board that is being entered.

use bevy::prelude::*;
use puzzle_core::Cell;

use super::entry::BoardEntry;
use super::entry::Enterable;
use super::state::{Edit, Entering, is_entering};
use crate::interface::audio::Sound;
use crate::interface::layout::Layout;
use crate::interface::screen::Dialog;
use crate::platform::input::Input;
use crate::platform::keys::Shortcut;
use crate::platform::schedule::{Respond, Step};
use crate::play::session::cursor::Cursor;

pub(super) fn plugin<P: Enterable>(app: &mut App) {
    app.add_systems(
        Respond,
        follow_input::<P>
            .in_set(Step::Controls)
            .run_if(is_entering::<P>.and_then(in_state(Dialog::None))),
    );
}

fn follow_input<P: Enterable>(
    (input, layout): (Res<Input>, Res<Layout>),
    mut entering: ResMut<Entering<P>>,
    mut cursor: ResMut<Cursor>,
    mut stroke: Local<Vec<Cell>>,
    mut commands: Commands,
) {
    let size = entering.entry.size();
    let geometry = layout.fit(size, P::BORDER);
    if !size.contains(cursor.cell) || !cursor.is_visible {
        cursor.cell = entering.entry.caret().unwrap_or_default();
    }
    let shown = cursor.is_visible.then_some(cursor.cell);
    let mut touch = |entering: &mut Entering<P>, cells: &[Cell]| {
        entering.change(|entry| entry.stroked(cells));
        entering.doubtful.retain(|cell| !cells.contains(cell));
        commands.write_message(Sound::Knock);
    };
    match *input {
        Input::Press { at, .. } => {
            (*stroke, cursor.is_visible) = (Vec::from_iter(geometry.cell_at(at)), false)
        }
        Input::Point(at) if !stroke.is_empty() => {
            let cell = geometry.cell_at(at).filter(|cell| stroke.last() != Some(cell));
            stroke.extend(cell);
            if stroke.len() > 1 {
                entering.try_out(|entry| entry.stroked(&stroke));
            }
        }
        Input::Release(_) if !stroke.is_empty() => {
            touch(&mut entering, &std::mem::take(&mut *stroke))
        }
        Input::Leave => {
            stroke.clear();
            entering.change(Clone::clone);
        }
        Input::Key(Shortcut::Arrow(direction)) if cursor.is_visible => cursor.step(direction, size),
        Input::Key(Shortcut::Arrow(_)) => cursor.is_visible = true,
        Input::Key(Shortcut::Confirm { by_enter: true })
            if entering.game().is_ok() && shown.is_none() =>
        {
            commands.trigger(Edit::<P>::Solve)
        }
        Input::Key(Shortcut::Confirm { .. }) if cursor.is_visible => {
            touch(&mut entering, &[cursor.cell])
        }
        Input::Key(Shortcut::Confirm { .. }) => entering.change(|entry| entry.typed(None, None)),
        Input::Key(Shortcut::Digit(digit)) => type_in(digit, shown, &mut entering, &mut cursor),
        Input::Key(Shortcut::Zero) => type_in(0, shown, &mut entering, &mut cursor),
        Input::Key(Shortcut::Undo) => commands.trigger(Edit::<P>::Undo),
        Input::Key(Shortcut::Restart) => commands.trigger(Edit::<P>::Empty),
        Input::Key(Shortcut::New | Shortcut::Solver) => commands.trigger(Edit::<P>::Solve),
        _ => {}
    }
}

fn type_in<P: Enterable>(
    digit: usize,
    shown: Option<Cell>,
    entering: &mut Entering<P>,
    cursor: &mut Cursor,
) {
    entering.change(|entry| entry.typed(Some(digit), shown));
    entering.doubtful.retain(|&cell| Some(cell) != shown);
    // The caret goes on from there.
    cursor.is_visible = false;
}

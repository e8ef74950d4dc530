//! The level editor. A puzzle brings a `Draft`; strokes, undo, checking and saving are here.

mod appraisal;
mod drafts;
pub(crate) mod editable;
mod panel;
mod saving;
pub(crate) mod state;

use std::marker::PhantomData;

use bevy::prelude::*;

use self::appraisal::{Appraisal, Appraise};
use self::editable::{Draft, Editable};
use self::state::Editor;
use crate::interface::geometry::{cell_of, extent};
use crate::interface::layout::Layout;
use crate::interface::locale::Locale;
use crate::interface::reader::SpokenBoard;
use crate::interface::screen::{Dialog, Go, Page, Screen};
use crate::interface::ui::{MenuItem, Slot, Ui, button};
use crate::platform::accessibility::is_read_aloud;
use crate::platform::exchange::Exchange;
use crate::platform::input::Input;
use crate::platform::keys::Shortcut;
use crate::platform::schedule::{Phase, Respond, Step};
use crate::platform::work::register;
use crate::play::board::conditions::{on_page, under};
use crate::play::board::stage::{Stage, Staging};
use crate::play::hud::speech::spoken_grid;
use crate::play::session::cursor::Cursor;
use crate::play::session::shown::Play;
use crate::tr;

/// Opens the board of the player's game in the editor.
#[derive(Event, Clone)]
struct EditBoard<P>(PhantomData<P>);

pub(crate) fn plugin<P: Editable>(app: &mut App) {
    let screen = Screen::Of(P::ID, Page::Editor);
    let is_in_menu = on_page::<P>(Page::Levels).or_else(under::<P>(Page::Play, Dialog::Share));
    register::<Appraise<P>>();
    app.init_resource::<Editor<P>>()
        .add_systems(Update, offer::<P>.in_set(Phase::Describe).run_if(is_in_menu))
        .init_resource::<Appraisal<P>>()
        .add_plugins((drafts::plugin::<P>, saving::plugin::<P>))
        .add_observer(edit_board::<P>)
        .add_observer(panel::use_control::<P>)
        .add_systems(OnEnter(screen), |editor: Res<Editor<P>>, mut cursor: ResMut<Cursor>| {
            cursor.reset(editor.draft.size())
        })
        .add_systems(OnExit(screen), |mut editor: ResMut<Editor<P>>| editor.end_stroke())
        .add_systems(
            Respond,
            edit::<P>.in_set(Step::Controls).run_if(under::<P>(Page::Editor, Dialog::None)),
        )
        .add_systems(
            Update,
            (
                show_draft::<P>.in_set(Staging::Build),
                appraisal::appraise::<P>.in_set(Phase::Think),
                panel::show::<P>.in_set(Phase::Describe),
                describe::<P>.in_set(Phase::Describe).run_if(is_read_aloud),
            )
                .run_if(on_page::<P>(Page::Editor)),
        );
}

fn offer<P: Editable>(mut ui: Ui) {
    let go = Go::To(Screen::Of(P::ID, Page::Editor));
    let fresh = button(tr!(ui.locale, "editor")).accented(true).sends(go);
    ui.offer(Slot::Levels, MenuItem::Editor, fresh);
    let present = button(tr!(ui.locale, "edit-board")).triggers(EditBoard::<P>(PhantomData));
    ui.offer(Slot::Share, MenuItem::Editor, present);
}

fn edit_board<P: Editable>(
    _: On<EditBoard<P>>,
    play: Res<Play<P>>,
    mut editor: ResMut<Editor<P>>,
    mut go: MessageWriter<Go>,
) {
    editor.open(&play.game.restarted());
    go.write(Go::To(Screen::Of(P::ID, Page::Editor)));
}

fn edit<P: Editable>(
    input: Res<Input>,
    layout: Res<Layout>,
    mut editor: ResMut<Editor<P>>,
    mut cursor: ResMut<Cursor>,
    mut exchange: MessageWriter<Exchange>,
) {
    let size = editor.draft.size();
    let geometry = layout.fit(size, P::BORDER);
    if !size.contains(cursor.cell) {
        cursor.reset(size);
    }
    let is_stroking = editor.stroke.is_some();
    match *input {
        Input::Press { at, .. } => {
            editor.end_stroke();
            geometry.cell_at(at).into_iter().for_each(|cell| editor.stroke_to(cell));
        }
        // With the cursor showing, the stroke is the keyboard's.
        Input::Point(at) if is_stroking && !cursor.is_visible => {
            let on_board = geometry.to_board(at).clamp(Vec2::ZERO, extent(size) - 0.5);
            cell_of(on_board).into_iter().for_each(|cell| editor.stroke_to(cell));
        }
        Input::Release(_) | Input::Leave if !cursor.is_visible => editor.end_stroke(),
        Input::Key(Shortcut::Arrow(direction)) => {
            cursor.step(direction, size);
            if is_stroking {
                editor.stroke_to(cursor.cell);
            }
        }
        Input::Key(Shortcut::Confirm { .. }) => {
            editor.stroke_to(cursor.cell);
            if is_stroking || !P::Draft::is_dragged(P::Draft::TOOLS[editor.tool]) {
                editor.end_stroke();
            }
        }
        Input::Key(Shortcut::Digit(digit)) => editor.choose_tool(digit - 1),
        Input::Key(Shortcut::Undo) => editor.undo(),
        Input::Key(Shortcut::Redo) => editor.redo(),
        Input::Key(Shortcut::Copy) => {
            _ = exchange
                .write_batch(editor.draft.game().map(|game| Exchange::Copy(game.share_code())))
        }
        _ => {}
    }
}

fn show_draft<P: Editable>(
    editor: Res<Editor<P>>,
    mut shown: Local<Option<P::Draft>>,
    mut stage: Stage,
) {
    let geometry = stage.layout.fit(editor.draft.size(), P::BORDER);
    if let Some(root) = stage.renew_for(&editor.draft, &mut shown, geometry) {
        editor.draft.build_view(&mut stage, root);
    }
}

fn describe<P: Editable>(
    editor: Res<Editor<P>>,
    cursor: Res<Cursor>,
    (locale, layout): (Res<Locale>, Res<Layout>),
    mut board: ResMut<SpokenBoard>,
) {
    let geometry = layout.fit(editor.draft.size(), P::BORDER);
    *board = spoken_grid(
        geometry,
        cursor.cell,
        |cell| editor.draft.spoken_cell(cell, &locale),
        (&locale, &layout),
    );
}

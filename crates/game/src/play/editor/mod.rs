//! The level editor. A puzzle brings a [`Draft`]; strokes, undo, checking and saving are here.

mod judge;
mod panel;
pub(crate) mod rows;
mod saving;

use bevy::prelude::*;
use puzzle_core::{BoardError, Cell, Size};

use self::judge::Judge;
use super::cursor::Cursor;
use super::stage::{Root, Stage, Staging};
use super::{Playable, on, under};
use crate::shell::exchange::Exchange;
use crate::shell::input::Input;
use crate::shell::keys::Shortcut;
use crate::shell::layout::{Layout, cell_of, extent};
use crate::shell::locale::Locale;
use crate::shell::screen::{Dialog, Page, Screen};
use crate::shell::store::Stored;
use crate::shell::ui::Widget;
use crate::shell::{Phase, Respond, Step};

/// A board being edited, which need not be valid. It is kept between runs.
pub(crate) trait Draft: Stored + Clone + PartialEq + Default + Sync {
    type Puzzle;
    type Tool: Copy + PartialEq + Send + Sync + 'static;

    /// In the order of their buttons and their number keys.
    const TOOLS: &[Self::Tool];
    const TOOLS_IN_A_ROW: usize;

    fn of(game: &Self::Puzzle) -> Self;
    fn game(&self) -> Result<Self::Puzzle, BoardError>;
    fn size(&self) -> Size;
    fn resized(&self, size: Size) -> Self;
    /// After `tool` has been drawn over `cells`, each of which adjoins the one before.
    fn stroked(&self, tool: Self::Tool, cells: &[Cell]) -> Self;
    /// Whether the keyboard must start and end a stroke, rather than dab one cell.
    fn is_dragged(tool: Self::Tool) -> bool;
    fn tool_face(tool: Self::Tool, locale: &Locale) -> Widget;
    fn tool_tip(tool: Self::Tool, locale: &Locale) -> String;
    /// Further buttons, each with the change that it makes.
    fn options(&self, locale: &Locale) -> Vec<(String, fn(&Self) -> Self)>;
    fn build_view(&self, stage: &mut Stage, root: Root);
}

#[derive(Resource)]
pub(crate) struct Editor<P: Playable> {
    pub draft: P::Draft,
    earlier: Vec<P::Draft>,
    undone: Vec<P::Draft>,
    tool: usize,
    /// The draft before the stroke that is under way, and the cells of that stroke.
    stroke: Option<(P::Draft, Vec<Cell>)>,
    /// The name and file that it was last saved under.
    saved_as: Option<(String, u64)>,
}

impl<P: Playable> Default for Editor<P> {
    fn default() -> Self {
        Self {
            draft: default(),
            earlier: Vec::new(),
            undone: Vec::new(),
            tool: 0,
            stroke: None,
            saved_as: None,
        }
    }
}

impl<P: Playable> Editor<P> {
    /// Takes a board to edit. Undo brings back the draft that was there.
    pub fn open(&mut self, game: &P) {
        self.change(|_| P::Draft::of(game));
        self.saved_as = None;
    }

    fn change(&mut self, change: impl FnOnce(&P::Draft) -> P::Draft) {
        self.end_stroke();
        let changed = change(&self.draft);
        let before = std::mem::replace(&mut self.draft, changed);
        self.remember(before);
    }

    fn remember(&mut self, before: P::Draft) {
        if before != self.draft {
            self.earlier.push(before);
            self.undone.clear();
        }
    }

    fn undo(&mut self) {
        self.end_stroke();
        self.undone
            .extend(self.earlier.pop().map(|draft| std::mem::replace(&mut self.draft, draft)));
    }

    fn redo(&mut self) {
        self.end_stroke();
        self.earlier
            .extend(self.undone.pop().map(|draft| std::mem::replace(&mut self.draft, draft)));
    }

    fn choose_tool(&mut self, tool: usize) {
        self.end_stroke();
        self.tool = tool.min(P::Draft::TOOLS.len() - 1);
    }

    /// Starts a stroke at `cell`, or draws the one under way on to it.
    fn stroke_to(&mut self, cell: Cell) {
        let (before, cells) = self.stroke.get_or_insert_with(|| (self.draft.clone(), vec![cell]));
        // A fast pointer skips cells.
        while let Some(&last) = cells.last().filter(|&&last| last != cell) {
            let closer = |from: usize, to: usize| if from < to { from + 1 } else { from - 1 };
            cells.push(match last.row.abs_diff(cell.row) > last.column.abs_diff(cell.column) {
                true => Cell::new(closer(last.row, cell.row), last.column),
                false => Cell::new(last.row, closer(last.column, cell.column)),
            });
        }
        self.draft = before.stroked(P::Draft::TOOLS[self.tool], cells);
    }

    fn end_stroke(&mut self) {
        if let Some((before, _)) = self.stroke.take() {
            self.remember(before);
        }
    }
}

pub(super) fn plugin<P: Playable>(app: &mut App) {
    let screen = Screen::Of(P::ID, Page::Editor);
    app.init_resource::<Editor<P>>()
        .init_resource::<Judge<P>>()
        .add_systems(Startup, saving::load_draft::<P>)
        .add_systems(Last, saving::keep_draft::<P>)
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
                judge::judge::<P>.in_set(Phase::Think),
                panel::show::<P>.in_set(Phase::Describe),
            )
                .run_if(on::<P>(Page::Editor)),
        )
        .add_systems(
            Update,
            saving::ask_for_name::<P>
                .in_set(Phase::Describe)
                .run_if(under::<P>(Page::Editor, Dialog::NameLevel)),
        );
}

fn edit<P: Playable>(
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

fn show_draft<P: Playable>(
    editor: Res<Editor<P>>,
    mut shown: Local<Option<P::Draft>>,
    mut stage: Stage,
) {
    if stage.root().is_none() || shown.as_ref() != Some(&editor.draft) {
        let root = stage.renew(stage.layout.fit(editor.draft.size(), P::BORDER));
        editor.draft.build_view(&mut stage, root);
        *shown = Some(editor.draft.clone());
    }
}

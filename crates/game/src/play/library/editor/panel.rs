//! The editor's panel.

use bevy::prelude::*;
use puzzle_core::Size;

use super::appraisal::Appraisal;
use super::editable::{Draft, DraftOption, Editable};
use super::state::Editor;
use crate::interface::screen::Dialog;
use crate::interface::ui::{
    Layer, PANEL_ROOM, Ui, Widget, across, board_title, caption, choice, column, compact_panel,
    heading, in_columns, narrow_stepper, note, panel, plate, row, stepper, text,
};
use crate::platform::exchange::{Exchange, Site};
use crate::play::games::starting::Open;
use crate::play::library::levels::naming::AskForName;
use crate::play::library::sharing::given::given_game;
use crate::play::session::origin::Origin;
use crate::tr;

/// Its buttons are many, so they are lower than the usual.
fn compact(button: Widget) -> Widget {
    button.padding(2.0, 0.0).with_node(|node| node.min_height = px(34))
}

#[derive(Event, Clone)]
pub(super) enum Control<P: Editable> {
    Tool(usize),
    /// By so many columns and rows.
    Resize(isize, isize),
    Change(fn(&P::Draft) -> P::Draft),
    Step(fn(&P::Draft, isize) -> P::Draft, isize),
    Undo,
    Redo,
    TestPlay,
    CopyCode,
    Save,
}

pub(super) fn use_control<P: Editable>(
    control: On<Control<P>>,
    mut editor: ResMut<Editor<P>>,
    (appraisal, site): (Res<Appraisal<P>>, Res<Site>),
    mut commands: Commands,
) {
    match (&*control, appraisal.level()) {
        (&Control::Tool(index), _) => editor.choose_tool(index),
        (&Control::Resize(columns, rows), _) => {
            let size = editor.draft.size();
            if let Ok(size) = Size::new(
                size.width().saturating_add_signed(columns),
                size.height().saturating_add_signed(rows),
            ) {
                editor.change(|draft| draft.resized(size));
            }
        }
        (Control::Change(change), _) => editor.change(change),
        (&Control::Step(step, by), _) => editor.change(|draft| step(draft, by)),
        (Control::Undo, _) => editor.undo(),
        (Control::Redo, _) => editor.redo(),
        (_, None) => {}
        (Control::TestPlay, Some(level)) => {
            _ = commands.write_message(Open::Game(Box::new(given_game(
                &level,
                Origin::Editor,
                None,
            ))))
        }
        (Control::CopyCode, Some(mut level)) => {
            level.name =
                editor.source.as_ref().map(|source| source.name.clone()).unwrap_or_default();
            let address = site.0.as_ref().map(|address| format!("{address}#"));
            commands
                .write_message(Exchange::Copy(address.unwrap_or_default() + &level.share_code()));
        }
        (Control::Save, Some(_)) => {
            let name = editor.source.as_ref().map(|source| source.name.clone());
            commands.trigger(AskForName(Dialog::NameLevel, name.unwrap_or_default()));
        }
    }
}

fn edits<P: Editable>(button: Widget, control: Control<P>) -> Widget {
    compact(button).triggers(control)
}

fn side_stepper<P: Editable>(label: String, side: usize, along: (isize, isize)) -> Widget {
    choice(
        label,
        stepper(side.to_string(), 130.0, |by| Control::<P>::Resize(by * along.0, by * along.1)),
    )
}

pub(super) fn show<P: Editable>(editor: Res<Editor<P>>, appraisal: Res<Appraisal<P>>, mut ui: Ui) {
    let (locale, draft) = (&ui.locale, &editor.draft);
    let (verdict, ink) = appraisal.verdict(draft, locale);
    let tools: Vec<_> = P::Draft::TOOLS.iter().copied().enumerate().collect();
    let tool_rows = tools.chunks(P::Draft::TOOLS_IN_A_ROW).map(|tools| {
        across(tools.iter().map(|&(index, tool)| {
            let face = plate([P::Draft::tool_face(tool, locale)]).chosen(index == editor.tool);
            edits::<P>(face, Control::Tool(index)).height(38.0)
        }))
        .gap(4.0)
    });
    let verdict = text(verdict, 16.0).ink(ink).at_most(80).live();
    let facts = vec![
        column(tool_rows).gap(4.0).padding(0.0, 2.0),
        side_stepper::<P>(tr!(locale, "width"), draft.size().width(), (1, 0)),
        side_stepper::<P>(tr!(locale, "height"), draft.size().height(), (0, 1)),
    ];

    let small = |label: String| plate([heading(&label, 16.0, 106.0)]);
    let (mut plain, mut buttons) = (Vec::new(), Vec::new());
    for option in draft.options(locale) {
        match option {
            DraftOption::Button(label, change) => {
                plain.push(edits::<P>(small(label), Control::Change(change)))
            }
            DraftOption::Stepper(value, step) => buttons.push(
                row([narrow_stepper(&value, PANEL_ROOM, |by| Control::<P>::Step(step, by))])
                    .centred(),
            ),
        }
    }
    buttons.extend(in_columns(2, plain));
    let with_level =
        |label, control| edits::<P>(small(label), control).enabled(appraisal.level().is_some());
    buttons.extend([
        across([
            edits::<P>(small(tr!(locale, "undo")), Control::Undo)
                .enabled(!editor.earlier.is_empty()),
            edits::<P>(small(tr!(locale, "redo")), Control::Redo)
                .enabled(!editor.undone.is_empty()),
        ]),
        across([
            with_level(tr!(locale, "test-play"), Control::TestPlay),
            with_level(tr!(locale, "copy-code"), Control::CopyCode),
        ]),
    ]);
    let leaving =
        with_level(tr!(locale, "save"), Control::Save).accented(appraisal.level().is_some());
    let (layout, tip) = (*ui.layout, P::Draft::tool_tip(P::Draft::TOOLS[editor.tool], locale));
    let title = board_title(&layout, &tr!(locale, "editor"), None);
    ui.show(Layer::Page, title);
    if layout.is_compact {
        let parts = facts.into_iter().chain([verdict, note(tip)]).chain(buttons);
        return ui.show(Layer::Page, compact_panel(&layout, parts, leaving));
    }
    let facts = [column([verdict]).height(62.0)].into_iter().chain(facts).chain(buttons).collect();
    ui.show(Layer::Page, panel(&layout, facts, vec![leaving]));
    ui.show(Layer::Page, caption(&layout, tip));
}

//! The editor's panel.

use bevy::prelude::*;
use puzzle_core::Size;

use super::editable::{Draft, Editable};
use super::judge::Judge;
use super::saving::begin_saving;
use super::state::Editor;
use crate::interface::screen::Go;
use crate::interface::ui::{
    Layer, Ui, Widget, across, board_title, caption, choice, column, compact_panel, heading, note,
    panel, plate, stepper, text,
};
use crate::platform::exchange::Exchange;
use crate::play::session::Origin;
use crate::play::sharing::given::given_game;
use crate::play::starting::Open;
use crate::tr;

/// Its buttons are many, so they are lower than the usual.
fn compact(button: Widget) -> Widget {
    button.padding(2.0, 0.0).with_node(|node| node.min_height = px(34))
}

fn edits<P: Editable>(
    button: Widget,
    edit: impl Fn(&mut Editor<P>) + Send + Sync + 'static,
) -> Widget {
    compact(button).on_press(move |world| edit(&mut world.resource_mut::<Editor<P>>()))
}

fn side_stepper<P: Editable>(label: String, side: usize, along: (isize, isize)) -> Widget {
    let resize = move |world: &mut World, by: isize| {
        let mut editor = world.resource_mut::<Editor<P>>();
        let size = editor.draft.size();
        let (width, height) = (
            size.width().saturating_add_signed(by * along.0),
            size.height().saturating_add_signed(by * along.1),
        );
        if let Ok(size) = Size::new(width, height) {
            editor.change(|draft| draft.resized(size));
        }
    };
    choice(label, stepper(side.to_string(), 130.0, resize))
}

pub(super) fn show<P: Editable>(editor: Res<Editor<P>>, judge: Res<Judge<P>>, mut ui: Ui) {
    let (locale, draft) = (&ui.locale, &editor.draft);
    let (verdict, ink) = judge.verdict(draft, locale);
    let tools: Vec<_> = P::Draft::TOOLS.iter().copied().enumerate().collect();
    let tool_rows = tools.chunks(P::Draft::TOOLS_IN_A_ROW).map(|tools| {
        across(tools.iter().map(|&(index, tool)| {
            let face = plate([P::Draft::tool_face(tool, locale)]).chosen(index == editor.tool);
            edits::<P>(face, move |editor| editor.choose_tool(index)).height(38.0)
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
    let mut options = draft
        .options(locale)
        .into_iter()
        .map(|(label, change)| edits::<P>(small(label), move |editor| editor.change(change)))
        .peekable();
    let mut buttons = Vec::new();
    while options.peek().is_some() {
        buttons.push(across(options.by_ref().take(2)));
    }
    let with_level = |label, action: fn(&mut World, puzzle_core::Level<P>)| {
        let act = move |world: &mut World| {
            world.resource::<Judge<P>>().level().into_iter().for_each(|level| action(world, level))
        };
        compact(small(label)).on_press(act).enabled(judge.level().is_some())
    };
    buttons.extend([
        across([
            edits::<P>(small(tr!(locale, "undo")), Editor::undo)
                .enabled(!editor.earlier.is_empty()),
            edits::<P>(small(tr!(locale, "redo")), Editor::redo).enabled(!editor.undone.is_empty()),
        ]),
        across([
            with_level(tr!(locale, "test-play"), |world, level| {
                _ = world.write_message(Open::Game(Box::new(given_game(level, Origin::Editor))))
            }),
            with_level(tr!(locale, "copy-code"), |world, level| {
                _ = world.write_message(Exchange::Copy(level.game.share_code()))
            }),
        ]),
    ]);
    let leaving = across([
        with_level(tr!(locale, "save"), |world, _| begin_saving::<P>(world))
            .accented(judge.level().is_some()),
        compact(small(tr!(locale, "back"))).sends(Go::Back),
    ]);
    let (layout, tip) = (*ui.layout, P::Draft::tool_tip(P::Draft::TOOLS[editor.tool], locale));
    let title = board_title(&layout, &tr!(locale, "editor"));
    ui.show(Layer::Page, title);
    if layout.is_compact {
        let parts = facts.into_iter().chain([verdict, note(tip)]).chain(buttons);
        return ui.show(Layer::Page, compact_panel(&layout, parts, leaving));
    }
    let facts = [column([verdict]).height(62.0)].into_iter().chain(facts).collect();
    buttons.push(leaving);
    ui.show(Layer::Page, panel(&layout, facts, vec![column(buttons).gap(5.0)]));
    ui.show(Layer::Page, caption(&layout, tip));
}

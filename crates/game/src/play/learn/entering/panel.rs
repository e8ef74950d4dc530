//! The panel beside a board that is being entered: its rack, how it stands, and Solve.

use std::marker::PhantomData;

use bevy::prelude::*;
use puzzle_core::phrase;

use super::entry::BoardEntry;
use super::entry::Enterable;
use super::reading::{PictureReader, Reread};
use super::state::{Edit, Entering, is_entering};
use crate::interface::screen::{Page, Screen};
use crate::interface::theme::Role;
use crate::interface::ui::{
    GAP, Layer, PANEL_ROOM, Ui, Widget, board_title, button, caption, card, column, compact_panel,
    disc_button, display, main_button, narrow_stepper, panel, plate, row, speech, symbol, text,
};
use crate::platform::exchange::Exchange;
use crate::platform::schedule::Phase;
use crate::tr;

pub(super) fn plugin<P: Enterable>(app: &mut App) {
    app.add_systems(Update, show::<P>.in_set(Phase::Describe).run_if(is_entering::<P>));
}

fn show<P: Enterable>(
    entering: Res<Entering<P>>,
    reader: Option<Res<PictureReader<P>>>,
    screen: Res<State<Screen>>,
    mut ui: Ui,
) {
    let (locale, layout, entry) = (&ui.locale.clone(), *ui.layout, &entering.entry);
    let reader = reader.as_deref();
    let has_picture = **screen == Screen::Of(P::ID, Page::Picture);
    let (is_strip, game) = (has_picture && !layout.is_compact, entering.game());
    let (words, ink) = match (&game, reader.and_then(|it| it.news()).filter(|_| has_picture)) {
        (_, Some(news)) => news,
        (Err((remark, is_fault)), _) => {
            (remark.words.clone(), if *is_fault { Role::Bad } else { Role::Text })
        }
        (Ok(_), _) if has_picture => {
            (phrase!("entry-check", count = entering.doubtful.len()), Role::Text)
        }
        (Ok(_), _) => (entry.advice(), Role::Good),
    };
    let room = match (layout.is_compact, is_strip) {
        (true, _) => layout.panel.width() - 12.0,
        (_, true) => (layout.panel.width() * 0.38).floor(),
        _ => PANEL_ROOM,
    };
    let offer = |widget: Widget, choice: <P::Entry as BoardEntry>::Choice| {
        widget
            .triggers(Edit::<P>::Choose(choice.clone()))
            .on_carry(move |at, is_dropped| Edit::<P>::Carry(choice.clone(), at, is_dropped))
    };
    let rack = entry.rack(room, &ui, &offer);
    let rules = entry.rules(&ui, &|widget, choice| widget.triggers(Edit::<P>::Choose(choice)));
    let sizes = entry.resized(0, 0).map(|_| {
        let side = |key: &str, count: usize, (columns, rows): (isize, isize)| {
            let (words, width) =
                (tr!(locale, key, count), if room > 300.0 { room / 2.0 - 4.0 } else { room });
            match has_picture {
                true => narrow_stepper(&words, width, |by| {
                    Reread::<P>::Resized(by * columns, by * rows, PhantomData)
                }),
                false => {
                    narrow_stepper(&words, width, |by| Edit::<P>::Resize(by * columns, by * rows))
                }
            }
        };
        row([
            side("entry-columns", entry.size().width(), (1, 0)),
            side("entry-rows", entry.size().height(), (0, 1)),
        ])
        .wrapping()
        .gap(4.0)
        .spread()
    });
    let undo = disc_button("undo", if entering.can_undo() { Role::Text } else { Role::Disabled })
        .named_by("undo")
        .triggers(Edit::<P>::Undo)
        .enabled(entering.can_undo());
    let empty = (!has_picture).then(|| {
        disc_button("eraser", Role::Text).named_by("clear-board").triggers(Edit::<P>::Empty)
    });
    let solve = match game {
        Ok(_) => main_button("sign-next", tr!(locale, "entry-solve")).triggers(Edit::<P>::Solve),
        Err(_) => plate([display(tr!(locale, "entry-solve"), 21.0)])
            .radius(18.0)
            .height(54.0)
            .if_compact(|it| it.height(48.0))
            .triggers(Edit::<P>::Solve)
            .enabled(false),
    };
    let foot = row([undo]).with(empty).with([solve.springy(1.0)]).gap(GAP);
    let open = reader.filter(|_| has_picture || layout.is_compact).map(|_| {
        disc_button("sign-picture", Role::Text).named_by("entry-open").sends(Exchange::Open)
    });
    ui.show(Layer::Page, board_title(&layout, &tr!(locale, "door-solve"), open));

    let pictures = reader.filter(|_| !has_picture).map(|_| {
        let open = plate([
            symbol("sign-picture", 18.0, Role::Text),
            text(tr!(locale, "entry-open"), 16.0).one_line(),
        ]);
        row([
            open.springy(1.0).sends(Exchange::Open),
            button(tr!(locale, "entry-paste")).sends(Exchange::Paste),
        ])
        .gap(GAP)
    });
    let words = locale.say(&words);
    if layout.is_compact {
        let words = column([text(words, 14.0).ink(ink).centred_text().live().essential()])
            .centred()
            .with_node(|node| node.min_height = px(36));
        let parts = [words, rack].into_iter().chain(sizes).chain(rules).chain(pictures);
        return ui.show(Layer::Page, compact_panel(&layout, parts, foot));
    }
    if is_strip {
        let width = layout.panel.width() - room - 50.0;
        let settings = column(sizes).with([rack.scrolling()]).gap(2.0).width(room + 8.0);
        let rest = column([
            speech(P::ID, words, ink, width),
            row(rules.map(Widget::share))
                .with([foot.width(230.0).essential()])
                .justify(JustifyContent::End)
                .gap(12.0),
        ]);
        let strip = row([settings, rest.spread().width(width)])
            .align(AlignItems::Stretch)
            .gap(12.0)
            .springy(1.0)
            .with_node(|node| node.min_height = px(0));
        return ui.show(Layer::Page, card([strip]).padding(12.0, 10.0).at(layout.panel));
    }
    let facts = vec![column(pictures).with([rack]).with(sizes).with(rules).gap(10.0)];
    let standing = column([speech(P::ID, words, ink, room)]).justify(JustifyContent::End);
    ui.show(Layer::Page, panel(&layout, facts, vec![standing, foot]));
    let tip = ui.prompts.text(&format!("{}-entry-tip", P::ID));
    ui.show(Layer::Page, caption(&layout, tip));
}

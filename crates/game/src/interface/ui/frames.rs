//! What holds the other widgets: pages, dialogs, cards, and the panel of a board.

use bevy::prelude::*;

use super::controls::{GAP, heading, plate, symbol};
use super::widget::{Widget, column, display, row, text};
use crate::interface::art::width_of;
use crate::interface::layout::Layout;
use crate::interface::locale::Locale;
use crate::interface::screen::Go;
use crate::interface::theme::Role;
use crate::tr;

/// In the middle of the window and no wider than it. What is too long can be scrolled.
fn whole_window(child: Widget, width: f32) -> Widget {
    let frame = child.scrolling().with_node(|node| {
        (node.width, node.max_width) = (px(width + 8.0), percent(100));
    });
    column([frame])
        .centred()
        .padding(4.0, 0.0)
        .with_node(|node| (node.width, node.height) = (percent(100), percent(100)))
}

/// A raised column.
pub fn card(children: impl IntoIterator<Item = Widget>) -> Widget {
    let card = column(children).fill(Role::Panel).border(Role::Rim).radius(22.0).gap(GAP);
    card.padding(20.0, 16.0).if_compact(|card| match card.node.padding.left == px(20) {
        true => card.padding(10.0, 12.0),
        false => card,
    })
}

pub(crate) fn dialog(
    title: String,
    width: f32,
    children: impl IntoIterator<Item = Widget>,
) -> Widget {
    let card = card([text(title, 28.0).in_display_face().centred_text().live()]).with(children);
    whole_window(card, width).fill(Role::Veil)
}

/// A screen without a board, `width` across where there is room.
pub fn page(width: f32, children: impl IntoIterator<Item = Widget>) -> Widget {
    whole_window(column(children).gap(12.0).if_compact(|it| it.gap(GAP)), width)
}

/// The button that leaves a page.
pub fn back_button(locale: &Locale) -> Widget {
    let arrow = || symbol("left", 16.0, Role::Text);
    let back = plate([arrow(), text(tr!(locale, "back"), 18.0).one_line()]).width(100.0);
    back.sends(Go::Back).if_compact(move |_| plate([arrow()]).named_by("back").sends(Go::Back))
}

/// A page's title, with the way back beside it.
pub fn page_header(title: String, locale: &Locale) -> Widget {
    let title =
        display(&title, 32.0).live().if_compact(move |_| heading(&title, 26.0, 250.0).live());
    row([back_button(locale), title, row([]).width(100.0).if_compact(|it| it.width(44.0))]).spread()
}

/// The width within a [`panel`], at the least.
pub(crate) const PANEL_ROOM: f32 = 240.0;

/// The panel beside a board, with `buttons` under `facts`.
pub(crate) fn panel(layout: &Layout, facts: Vec<Widget>, buttons: Vec<Widget>) -> Widget {
    card([column(facts).gap(4.0).springy(1.0), column(buttons).gap(GAP)]).at(layout.panel)
}

/// The panel of a compact layout: `parts` scroll, and `foot` stays in reach.
pub(crate) fn compact_panel(
    layout: &Layout,
    parts: impl IntoIterator<Item = Widget>,
    foot: Widget,
) -> Widget {
    let foot = column([foot]).padding(4.0, 2.0).with_node(|node| node.flex_shrink = 0.0);
    let panel = column([column(parts).gap(6.0).scrolling().share(), foot]);
    panel.fill(Role::Glass).radius(16.0).padding(2.0, 2.0).at(layout.panel)
}

/// The name above a board.
pub(crate) fn board_title(layout: &Layout, words: &str) -> Widget {
    let size = if layout.is_compact { 21.0 } else { 26.0 };
    row([heading(words, size, layout.title.width())]).centred().live().at(layout.title)
}

/// What a [`caption`] is in a [`compact_panel`].
pub(crate) fn note(words: impl Into<String>) -> Widget {
    text(words, 14.0).ink(Role::Muted).centred_text().live()
}

/// A line or two under a board.
pub(crate) fn caption(layout: &Layout, words: impl Into<String>) -> Widget {
    let words: String = words.into();
    let ground = if words.is_empty() { Role::Clear } else { Role::Panel };
    let width = (width_of(&words, false) * 14.0 + 4.0).min(layout.caption.width() - 24.0);
    let line = note(words).at_most(150).width(width);
    column([line.fill(ground).radius(13.0).padding(12.0, 2.0).width(width + 24.0)])
        .centred()
        .at(layout.caption)
}

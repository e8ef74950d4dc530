//! What holds the other widgets: pages, dialogs, cards, and the panel of a board.

use bevy::prelude::*;

use super::controls::{GAP, heading};
use super::ornaments::disc_button;
use super::widget::{Widget, column, display, row, text};
use crate::interface::art::width_of;
use crate::interface::layout::Layout;
use crate::interface::screen::Go;
use crate::interface::theme::Role;

fn whole_window(child: Widget, width: f32) -> Widget {
    let frame = child.with_node(|node| (node.width, node.min_height) = (percent(100), px(0)));
    // The width is settled along a row first. With a `max_width`, text is measured at the wrong one.
    let lane = column([frame]).centred().with_node(|node| {
        (node.width, node.min_width, node.height) = (px(width + 8.0), px(0), percent(100));
        node.flex_shrink = 1.0;
    });
    row([lane])
        .centred()
        .padding(4.0, 14.0)
        .if_compact(|it| it.padding(4.0, 4.0))
        .with_node(|node| (node.width, node.height) = (percent(100), percent(100)))
}

/// Stays in view beside a part that scrolls, and in line with it.
fn steady(part: Widget) -> Widget {
    column([part]).padding(4.0, 2.0).with_node(|node| node.flex_shrink = 0.0)
}

/// A raised column.
pub fn card(children: impl IntoIterator<Item = Widget>) -> Widget {
    let card = column(children).fill(Role::Panel).border(Role::Rim).radius(22.0).gap(GAP);
    card.padding(20.0, 16.0).if_compact(|card| match card.node.padding.left == px(20) {
        true => card.padding(10.0, 12.0),
        false => card,
    })
}

/// The last of `children` holds its buttons, which stay in view while the rest scroll.
pub(crate) fn dialog(
    title: String,
    width: f32,
    children: impl IntoIterator<Item = Widget>,
) -> Widget {
    let mut body = Vec::from_iter(children);
    let foot = body.pop().map(|foot| steady(foot.essential()));
    let title = text(&title, 28.0).in_display_face().centred_text().live();
    let card = card([steady(title), column(body).gap(GAP).scrolling()]).with(foot).gap(2.0);
    whole_window(card.padding(16.0, 14.0).if_compact(|it| it.padding(4.0, 6.0)), width)
        .fill(Role::Veil)
}

/// A screen without a board, `width` across where there is room. The first of `children` is its
/// header, which stays in view while the rest scroll.
pub fn page(width: f32, children: impl IntoIterator<Item = Widget>) -> Widget {
    page_with_foot(width, children, None)
}

/// A [`page`] whose `foot` stays in view too.
pub fn page_with_foot(
    width: f32,
    children: impl IntoIterator<Item = Widget>,
    foot: impl Into<Option<Widget>>,
) -> Widget {
    let mut children = children.into_iter();
    let header = children.next().map(steady);
    let body = column(children).gap(12.0).if_compact(|it| it.gap(GAP)).scrolling().springy(1.0);
    let all = column(header).with([body]).with(foot.into().map(|foot| steady(foot.essential())));
    let all = all.gap(6.0).if_compact(|it| it.gap(0.0).springy(1.0));
    whole_window(all, width)
}

/// The button that leaves a page.
pub fn back_button() -> Widget {
    disc_button("left", Role::Text).named_by("back").sends(Go::Leave)
}

/// A page's title, with the way back before it. Add what belongs at its far end with [`Widget::with`].
pub fn page_header(title: String) -> Widget {
    let small = heading(&title, 24.0, 200.0);
    let title = display(title, 30.0).if_compact(|_| small);
    row([row([back_button(), on_glass(title).live()]).gap(GAP).springy(1.0)]).gap(GAP)
}

/// A [`page_header`] with `tabs` at its end or, on a narrow screen, under it.
pub(crate) fn tabbed_header(title: String, tabs: Widget, layout: &Layout) -> Widget {
    match layout.is_tall {
        true => column([page_header(title), tabs.essential()]).gap(4.0),
        false => page_header(title).with([tabs.essential()]),
    }
}

impl Widget {
    /// Makes a [`page`] as tall as the window allows, whatever is on it.
    pub(crate) fn at_full_height(mut self) -> Self {
        for frame in self.children.iter_mut().flat_map(|lane| &mut lane.children) {
            (frame.node.flex_grow, frame.node.max_height) = (1.0, px(720));
            frame.compact.push(Box::new(|it| it.with_node(|node| node.max_height = Val::Auto)));
        }
        self
    }
}

/// Words that stand over the scene, whose moon or sun may be behind them.
pub(crate) fn on_glass(words: Widget) -> Widget {
    row([words]).gap(12.0).fill(Role::Glass).radius(22.0).padding(14.0, 2.0)
}

/// The width within a [`panel`], at the least.
pub(crate) const PANEL_ROOM: f32 = 240.0;

/// The panel beside a board, with `buttons` under `facts`.
pub(crate) fn panel(layout: &Layout, facts: Vec<Widget>, buttons: Vec<Widget>) -> Widget {
    card([column(facts).gap(4.0).scrolling().share(), steady(column(buttons).gap(GAP).essential())])
        .padding(16.0, 12.0)
        .gap(2.0)
        .at(layout.panel)
}

/// The panel of a compact layout: `parts` scroll, and `foot` stays in reach.
pub(crate) fn compact_panel(
    layout: &Layout,
    parts: impl IntoIterator<Item = Widget>,
    foot: Widget,
) -> Widget {
    let panel = column([column(parts).gap(6.0).scrolling().share(), steady(foot.essential())]);
    panel.fill(Role::Glass).radius(16.0).padding(2.0, 2.0).at(layout.panel)
}

/// The name above a board, with the way back before it.
pub(crate) fn board_title(layout: &Layout, words: &str, ends: Option<Widget>) -> Widget {
    let size = if layout.is_compact { 21.0 } else { 26.0 };
    let name = on_glass(heading(words, size, layout.title.width() - 140.0)).live();
    row([back_button(), name, row(ends).width(44.0)]).spread().padding(4.0, 0.0).at(layout.title)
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

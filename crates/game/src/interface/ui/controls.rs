//! The buttons, rows and frames that screens are made of.

use std::sync::Arc;

use bevy::prelude::*;

use super::ornaments::icon;
use super::widget::{Widget, column, display, picture, row, text};
use crate::interface::art::width_of;
use crate::interface::layout::Layout;
use crate::interface::locale::Locale;
use crate::interface::screen::Go;
use crate::interface::theme::Role;
use crate::tr;

pub(crate) const GAP: f32 = 8.0;
const BUTTON_HEIGHT: f32 = 40.0;

/// A button with anything on it.
pub fn plate(children: impl IntoIterator<Item = Widget>) -> Widget {
    let plate = row(children)
        .centred()
        .gap(6.0)
        .fill(Role::Button)
        .border(Role::Rim)
        .radius(14.0)
        .padding(8.0, 0.0);
    plate.with_node(|node| node.min_height = px(BUTTON_HEIGHT))
}

/// A button with a label. Give it its action with [`Widget::on_press`] or [`Widget::sends`].
pub fn button(label: String) -> Widget {
    plate([text(label, 17.0).one_line()])
}

/// A button with a remark at its far end, such as its key.
pub fn button_with(label: String, remark: impl Into<String>) -> Widget {
    let remark = text(remark, 14.0).ink(Role::Muted).one_line().at_most(26);
    plate([row([text(label, 17.0).one_line()]).gap(GAP), remark]).spread().padding(12.0, 0.0)
}

impl Widget {
    /// Marks a button as the main or the chosen one.
    pub fn accented(self, is_accented: bool) -> Self {
        if is_accented {
            self.fill(Role::Accent).lip(Role::AccentEdge, 3.0).ink(Role::OnAccent)
        } else {
            self
        }
    }

    /// Puts an [`icon`] before the label of a [`button_with`].
    pub fn with_icon(mut self, id: &'static str) -> Self {
        if let Some(label) = self.children.first_mut() {
            label.children.insert(0, icon(id, 28.0));
        }
        self
    }
}

/// Widgets of equal width, side by side.
pub fn across(widgets: impl IntoIterator<Item = Widget>) -> Widget {
    row(widgets.into_iter().map(Widget::share)).gap(GAP).align(AlignItems::Stretch)
}

/// Quiet text that wraps.
pub fn paragraph(words: impl Into<String>) -> Widget {
    text(words, 16.0).ink(Role::Muted)
}

/// One line, in a smaller size where that is needed to fit `width`; failing that, two.
pub fn heading(words: &str, size: f32, width: f32) -> Widget {
    const LETTER_WIDTH: f32 = 0.56;
    /// Smaller text is clearer in the text face.
    const SMALLEST_DISPLAY: f32 = 20.0;
    let is_display = size >= SMALLEST_DISPLAY;
    let fitting = ((width - 2.0) / width_of(words, is_display)).floor();
    let size = fitting.clamp((size * 0.72).floor(), size);
    let line = if is_display { text(words, size).in_display_face() } else { text(words, size) };
    match (width / (size * LETTER_WIDTH)) as usize {
        _ if size <= fitting => line.one_line(),
        room => line.breaking_anywhere().at_most(room * 7 / 4).width(width),
    }
}

/// A label and its value.
pub fn fact(label: String, value: String) -> Widget {
    row([text(label, 15.0).ink(Role::Muted).one_line(), text(value, 17.0).one_line()]).spread()
}

/// A path of the art, by its id, as a picture `size` across.
pub fn symbol(id: &'static str, size: f32, role: Role) -> Widget {
    picture((id, role), Vec2::splat(size), move |canvas| {
        canvas.symbol(id, Vec2::splat(size / 2.0), size * 0.92, canvas.colour(role));
    })
}

/// Three stars, of which those not earned are hollow.
pub fn stars(earned: usize, size: f32) -> Widget {
    picture(("stars", earned), Vec2::new(size * 3.2, size), move |canvas| {
        for index in 0..3 {
            let centre = Vec2::new(0.5 + 1.1 * index as f32, 0.5) * size;
            let id = if index < earned { "star-plain" } else { "star-empty" };
            canvas.icon(id, Rect::from_center_size(centre, Vec2::splat(size)));
        }
    })
}

/// A bar that is filled from 0 to 1.
pub fn progress_bar(fraction: f32) -> Widget {
    let done = row([]).fill(Role::Accent).radius(4.0).height(8.0);
    let done = done.with_node(|node| node.width = percent(fraction.clamp(0.0, 1.0) * 100.0));
    row([done]).fill(Role::Well).radius(4.0).height(8.0)
}

/// `‹ value ›`. `step` is given -1 or 1.
pub fn stepper(
    value: String,
    width: f32,
    step: impl Fn(&mut World, isize) + Send + Sync + 'static,
) -> Widget {
    let step = Arc::new(step);
    let arrow = |id, direction| {
        let step = step.clone();
        let arrow = plate([symbol(id, 16.0, Role::Text)])
            .width(38.0)
            .with_node(|node| node.min_height = px(34));
        arrow.on_press(move |world| step(world, direction))
    };
    row([arrow("left", -1), text(value, 17.0).one_line(), arrow("right", 1)]).spread().width(width)
}

/// A labelled choice among the settings or the like.
pub fn choice(label: String, control: Widget) -> Widget {
    row([text(label, 17.0).one_line(), control]).spread()
}

/// The option `steps` after `present`, going round at the ends.
pub fn cycled<T: Copy + PartialEq>(options: &[T], present: T, steps: isize) -> T {
    let index = options.iter().position(|&option| option == present).unwrap_or(0);
    options[(index as isize + steps).rem_euclid(options.len() as isize) as usize]
}

fn whole_window(child: Widget) -> Widget {
    column([child])
        .centred()
        .with_node(|node| (node.width, node.height) = (percent(100), percent(100)))
}

/// A raised column.
pub fn card(children: impl IntoIterator<Item = Widget>) -> Widget {
    column(children).fill(Role::Panel).border(Role::Rim).radius(22.0).padding(20.0, 16.0).gap(GAP)
}

pub(crate) fn dialog(
    title: String,
    width: f32,
    children: impl IntoIterator<Item = Widget>,
) -> Widget {
    let card = card([text(title, 28.0).in_display_face().centred_text()]).with(children);
    whole_window(card.width(width)).fill(Role::Veil)
}

/// A screen without a board.
pub fn page(width: f32, children: impl IntoIterator<Item = Widget>) -> Widget {
    whole_window(column(children).gap(12.0).width(width))
}

/// A page's title, with the way back beside it.
pub fn page_header(title: String, locale: &Locale) -> Widget {
    let back =
        plate([symbol("left", 16.0, Role::Text), text(tr!(locale, "back"), 18.0).one_line()]);
    row([back.width(100.0).sends(Go::Back), display(title, 32.0), row([]).width(100.0)]).spread()
}

/// The width of each half of a [`panel`], at the least.
pub(crate) const PANEL_ROOM: f32 = 240.0;

/// The panel beside a board, with `buttons` under `facts`; or below the board, with them abreast.
pub(crate) fn panel(layout: &Layout, facts: Vec<Widget>, buttons: Vec<Widget>) -> Widget {
    let (facts, buttons) = (column(facts).gap(4.0), column(buttons).gap(GAP));
    let panel = match layout.is_tall {
        true => card([across([facts, buttons.justify(JustifyContent::End)]).gap(24.0).share()]),
        false => card([facts.with_node(|node| node.flex_grow = 1.0), buttons]),
    };
    panel.at(layout.panel)
}

/// A line or two under a board.
pub(crate) fn caption(layout: &Layout, words: impl Into<String>) -> Widget {
    let words: String = words.into();
    let ground = if words.is_empty() { Role::Clear } else { Role::Glass };
    let width = (width_of(&words, false) * 14.0 + 4.0).min(layout.caption.width() - 24.0);
    let line = text(words, 14.0).ink(Role::Muted).centred_text().at_most(150).width(width);
    column([line.fill(ground).radius(13.0).padding(12.0, 2.0).width(width + 24.0)])
        .centred()
        .at(layout.caption)
}

//! The buttons and rows that screens are made of.

use bevy::prelude::*;

use super::widget::{Content, Widget, column, picture, row, text};
use crate::interface::art::width_of;
use crate::interface::theme::Role;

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

/// A button with a label. Give it its action with [`Widget::triggers`] or [`Widget::sends`].
pub fn button(label: String) -> Widget {
    plate([label_that_may_wrap(label).centred_text()])
}

/// On one line, except in a compact layout.
fn label_that_may_wrap(label: String) -> Widget {
    text(&label, 17.0).one_line().if_compact(move |line| match line.content {
        Content::Text { ink, layout, .. } if layout.justify == Justify::Center => {
            text(label, 16.0).ink(ink).centred_text()
        }
        Content::Text { ink, .. } => text(label, 16.0).ink(ink),
        _ => line,
    })
}

/// A button with a [`symbol`] before its label.
pub fn button_with_sign(id: &'static str, label: String) -> Widget {
    plate([symbol(id, 18.0, Role::Text), text(label, 17.0).one_line()]).gap(GAP)
}

/// A button with a remark at its far end, such as its key.
pub fn button_with(label: String, remark: impl Into<String>) -> Widget {
    let remark = text(remark, 14.0).ink(Role::Muted).one_line().at_most(26);
    plate([text(label, 17.0).one_line(), remark]).spread().padding(12.0, 0.0)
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
}

/// Widgets of equal width, side by side.
pub fn across(widgets: impl IntoIterator<Item = Widget>) -> Widget {
    row(widgets.into_iter().map(Widget::share)).gap(GAP).align(AlignItems::Stretch)
}

/// Rows of `count` widgets of equal width.
pub fn in_columns(
    count: usize,
    widgets: impl IntoIterator<Item = Widget>,
) -> impl Iterator<Item = Widget> {
    let mut widgets = widgets.into_iter().map(|widget| column([widget.springy(1.0)])).peekable();
    std::iter::from_fn(move || {
        widgets.peek()?;
        Some(across((0..count).map(|_| widgets.next().unwrap_or_default())))
    })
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
    row([text(label, 15.0).ink(Role::Muted).one_line(), text(value, 17.0).one_line()])
        .spread()
        .in_one_phrase()
}

/// A path of the art, or one of its white `sign-` drawings, as a picture `size` across.
pub fn symbol(id: &'static str, size: f32, role: Role) -> Widget {
    picture((id, role), Vec2::splat(size), move |canvas| {
        if id.starts_with("sign-") {
            canvas.icon(id, Rect::new(0.0, 0.0, size, size));
            return canvas.recolour(canvas.colour(role));
        }
        canvas.symbol(id, Vec2::splat(size / 2.0), size * 0.92, canvas.colour(role));
    })
}

/// An [`icon`](crate::prelude::Canvas::icon) of the art, by its id, `size` across.
pub fn icon(id: &'static str, size: f32) -> Widget {
    picture(("icon", id), Vec2::splat(size), move |canvas| {
        canvas.icon(id, Rect::new(0.0, 0.0, size, size));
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
    .named_by_count("spoken-stars", earned)
}

/// A bar that is filled from 0 to 1.
pub fn progress_bar(fraction: f32) -> Widget {
    let done = row([]).fill(Role::Accent).radius(4.0).height(8.0);
    let done = done.with_node(|node| node.width = percent(fraction.clamp(0.0, 1.0) * 100.0));
    row([done]).fill(Role::Well).radius(4.0).height(8.0)
}

/// `‹ value ›`. `step` is given -1 or 1, and makes the event of that arrow.
pub fn stepper<E: for<'a> Event<Trigger<'a>: Default> + Clone>(
    value: String,
    width: f32,
    step: impl Fn(isize) -> E,
) -> Widget {
    let value = column([label_that_may_wrap(value).centred_text()]).share();
    between_arrows(
        value.align(AlignItems::Center).if_compact(|it| it.align(AlignItems::Stretch)),
        width,
        step,
    )
}

/// A [`stepper`] whose value may be long, and shrinks to fit.
pub(crate) fn narrow_stepper<E: for<'a> Event<Trigger<'a>: Default> + Clone>(
    value: &str,
    width: f32,
    step: impl Fn(isize) -> E,
) -> Widget {
    between_arrows(
        row([heading(value, 17.0, width - 92.0).centred_text()]).centred().share(),
        width,
        step,
    )
}

fn between_arrows<E: for<'a> Event<Trigger<'a>: Default> + Clone>(
    value: Widget,
    width: f32,
    step: impl Fn(isize) -> E,
) -> Widget {
    let arrow = |id, direction| {
        let arrow = plate([symbol(id, 16.0, Role::Text)])
            .width(38.0)
            .with_node(|node| node.min_height = px(34));
        let arrow = arrow.named_by(if direction < 0 { "spoken-previous" } else { "spoken-next" });
        arrow.triggers(step(direction))
    };
    let stepper = row([arrow("left", -1), value, arrow("right", 1)]).width(width);
    stepper.with_node(|node| node.max_width = percent(100)).in_one_phrase()
}

/// A labelled choice among the settings or the like.
pub fn choice(label: String, control: Widget) -> Widget {
    let control = control.if_compact(|it| it.with_node(|node| node.max_width = percent(62)));
    row([column([label_that_may_wrap(label)]).share(), control]).in_one_phrase()
}

/// The option `steps` after `present`, going round at the ends.
pub fn cycled<T: Clone + PartialEq>(options: &[T], present: T, steps: isize) -> T {
    let index = options.iter().position(|option| *option == present).unwrap_or(0);
    options[(index as isize + steps).rem_euclid(options.len() as isize) as usize].clone()
}

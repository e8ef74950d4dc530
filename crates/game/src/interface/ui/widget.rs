//! The description of a widget, and the means to adjust one.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use bevy::prelude::*;

use super::action::Action;
use super::pressable::{Pressable, Response};
use super::spoken::Spoken;
use crate::interface::art::{Canvas, can_display};
use crate::interface::theme::Role;

/// A UI node and its children. Lengths are in canvas units.
#[derive(Default)]
pub struct Widget {
    pub(super) node: Node,
    pub(super) key: u8,
    pub(super) transform: UiTransform,
    pub(super) fill: Role,
    pub(super) border: Role,
    pub(super) content: Content,
    pub(super) pressable: Option<Pressable>,
    pub(super) spoken: Spoken,
    /// What becomes of it in a compact layout.
    pub(super) compact: Vec<Box<dyn FnOnce(Widget) -> Widget + Send + Sync>>,
    pub(super) children: Vec<Widget>,
}

#[derive(Default)]
pub(super) enum Content {
    #[default]
    None,
    Text {
        words: String,
        size: f32,
        ink: Role,
        layout: TextLayout,
        is_display: bool,
    },
    Picture {
        subject: u64,
        size: Vec2,
        paint: Box<dyn Fn(&mut Canvas) + Send + Sync>,
    },
    /// A line for the player to type in.
    Field {
        most_characters: usize,
    },
}

fn stack(flex_direction: FlexDirection, children: impl IntoIterator<Item = Widget>) -> Widget {
    let node = Node { flex_direction, min_width: px(0), ..default() };
    Widget { node, children: children.into_iter().collect(), ..default() }
}

/// Widgets from top to bottom.
pub fn column(children: impl IntoIterator<Item = Widget>) -> Widget {
    stack(FlexDirection::Column, children)
}

/// Widgets from left to right.
pub fn row(children: impl IntoIterator<Item = Widget>) -> Widget {
    stack(FlexDirection::Row, children).align(AlignItems::Center)
}

/// Text that wraps, with letters of `size` canvas units.
pub fn text(words: impl Into<String>, size: f32) -> Widget {
    let layout = TextLayout::linebreak(LineBreak::WordBoundary);
    Widget {
        content: Content::Text {
            words: words.into(),
            size,
            ink: Role::Text,
            layout,
            is_display: false,
        },
        ..default()
    }
}

/// One line in the rounded display face, for titles and figures.
pub fn display(words: impl Into<String>, size: f32) -> Widget {
    text(words, size).one_line().in_display_face()
}

/// A picture, painted in canvas units. `subject` must tell it from all others.
pub fn picture(
    subject: impl Hash,
    size: Vec2,
    paint: impl Fn(&mut Canvas) + Send + Sync + 'static,
) -> Widget {
    let mut hasher = DefaultHasher::new();
    subject.hash(&mut hasher);
    let content = Content::Picture { subject: hasher.finish(), size, paint: Box::new(paint) };
    Widget { content, ..default() }.width(size.x).height(size.y)
}

/// A line to type in. Read it with [`Typed`](crate::prelude::Typed).
pub fn field(most_characters: usize) -> Widget {
    let content = Content::Field { most_characters };
    let pressable = Some(Pressable::new(Response::None));
    Widget { content, pressable, ..default() }
        .fill(Role::Well)
        .border(Role::Rim)
        .radius(8.0)
        .padding(12.0, 8.0)
}

impl Widget {
    /// The key of the child that lights up in its place when a bare button is hovered.
    pub(super) const FACE: u8 = u8::MAX;

    pub(crate) fn with_node(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.node);
        self
    }

    /// Fixes its width, in canvas units.
    pub fn width(self, width: f32) -> Self {
        // Text that wraps is measured by its parent's width, not by its own.
        let wraps = matches!(&self.content, Content::Text { layout, .. } if layout.linebreak != LineBreak::NoWrap);
        let sized = if wraps { column([self]) } else { self };
        sized.with_node(|node| (node.width, node.flex_shrink) = (px(width), 0.0))
    }

    /// Fixes its height, in canvas units.
    pub fn height(self, height: f32) -> Self {
        self.with_node(|node| (node.height, node.flex_shrink) = (px(height), 0.0))
    }

    /// Takes an equal share of the room with its siblings that do the same.
    pub fn share(self) -> Self {
        self.with_node(|node| {
            (node.flex_grow, node.flex_shrink, node.flex_basis) = (1.0, 1.0, px(0))
        })
    }

    /// Takes the spare room in proportion to `weight`, among its siblings that do the same.
    pub fn springy(self, weight: f32) -> Self {
        self.with_node(|node| node.flex_grow = weight)
    }

    /// The space between its children.
    pub fn gap(self, gap: f32) -> Self {
        self.with_node(|node| (node.row_gap, node.column_gap) = (px(gap), px(gap)))
    }

    /// The space inside its sides, and inside its top and bottom.
    pub fn padding(self, sides: f32, ends: f32) -> Self {
        self.with_node(|node| node.padding = UiRect::axes(px(sides), px(ends)))
    }

    /// Rounds its corners.
    pub fn radius(self, radius: f32) -> Self {
        self.with_node(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    pub(crate) fn align(self, align: AlignItems) -> Self {
        self.with_node(|node| node.align_items = align)
    }

    pub(crate) fn justify(self, justify: JustifyContent) -> Self {
        self.with_node(|node| node.justify_content = justify)
    }

    /// Centres its children both ways.
    pub fn centred(self) -> Self {
        self.align(AlignItems::Center).justify(JustifyContent::Center)
    }

    /// Pushes the first and the last child to the ends.
    pub fn spread(self) -> Self {
        self.justify(JustifyContent::SpaceBetween)
    }

    /// Lets its children go on in another line.
    pub fn wrapping(self) -> Self {
        self.with_node(|node| node.flex_wrap = FlexWrap::Wrap)
    }

    /// Leaves the flow, to stand at a place within its parent.
    pub fn pinned(self, corner: Vec2) -> Self {
        self.with_node(|node| {
            (node.position_type, node.left, node.top) =
                (PositionType::Absolute, px(corner.x), px(corner.y));
        })
    }

    /// Takes it out of the flow, to fill `area` of the canvas.
    pub fn at(self, area: Rect) -> Self {
        self.pinned(area.min).width(area.width()).height(area.height())
    }

    /// Says that it is not the widget that stood here under another key, however alike they are.
    pub(crate) fn keyed(self, key: u8) -> Self {
        Self { key, ..self }
    }

    /// Draws it larger or smaller, and turned clockwise by radians, in the same room.
    pub fn posed(self, scale: f32, turn: f32) -> Self {
        let (scale, rotation) = (Vec2::splat(scale), Rot2::radians(turn));
        Self { transform: UiTransform { scale, rotation, ..default() }, ..self }
    }

    /// The colour behind it.
    pub fn fill(self, fill: Role) -> Self {
        Self { fill, ..self }
    }

    /// Gives it a border.
    pub fn border(self, border: Role) -> Self {
        Self { border, ..self }.with_node(|node| node.border = UiRect::all(px(1.5)))
    }

    /// Makes it stand up from what is behind it, on an edge of this colour.
    pub(crate) fn lip(self, border: Role, height: f32) -> Self {
        Self { border, ..self }.with_node(|node| node.border = UiRect::bottom(px(height)))
    }

    /// Adds children.
    pub fn with(mut self, children: impl IntoIterator<Item = Widget>) -> Self {
        self.children.extend(children);
        self
    }

    /// Takes its children away.
    pub fn emptied(self) -> Self {
        Self { children: Vec::new(), ..self }
    }

    /// Colours its text, and all the text within it.
    pub fn ink(mut self, role: Role) -> Self {
        if let Content::Text { ink, .. } = &mut self.content {
            *ink = role;
        }
        self.children = self.children.into_iter().map(|child| child.ink(role)).collect();
        self
    }

    pub(crate) fn in_display_face(mut self) -> Self {
        if let Content::Text { words, size, is_display, .. } = &mut self.content {
            // Its Chinese characters are hard to read when they are small.
            *is_display = words.is_ascii() || *size >= 20.0 && can_display(words);
        }
        self.children = self.children.into_iter().map(Self::in_display_face).collect();
        self
    }

    /// Centres each line of its text.
    pub fn centred_text(mut self) -> Self {
        if let Content::Text { layout, .. } = &mut self.content {
            layout.justify = Justify::Center;
        }
        self.children = self.children.into_iter().map(Self::centred_text).collect();
        self
    }

    /// Keeps its text from wrapping.
    pub fn one_line(mut self) -> Self {
        if let Content::Text { layout, .. } = &mut self.content {
            layout.linebreak = LineBreak::NoWrap;
        }
        self
    }

    /// For text that may hold a path or a code, which has no spaces to break at.
    pub(crate) fn breaking_anywhere(mut self) -> Self {
        if let Content::Text { layout, .. } = &mut self.content {
            layout.linebreak = LineBreak::WordOrCharacter;
        }
        self
    }

    /// Cuts its text to the width of so many Latin letters; a Chinese character counts as two.
    pub(crate) fn at_most(mut self, letters: usize) -> Self {
        if let Content::Text { words, .. } = &mut self.content {
            let mut used = 0;
            let overflow = words.char_indices().find(|&(_, character)| {
                used += width_in_letters(character);
                used > letters
            });
            if let Some((end, _)) = overflow {
                words.truncate(end);
                words.pop();
                words.push('…');
            }
        }
        self
    }

    /// Makes it a button that triggers `event`, for an observer to answer at once.
    pub fn triggers<E: for<'a> Event<Trigger<'a>: Default> + Clone>(self, event: E) -> Self {
        self.does(Action::triggering(event))
    }

    pub(crate) fn does(self, action: Action) -> Self {
        Self { pressable: Some(Pressable::new(Response::Press(action))), ..self }
    }

    /// Makes it a button that writes `message`.
    pub fn sends(self, message: impl Message + Clone) -> Self {
        self.does(Action::sending(message))
    }

    /// Triggers an event all through a drag, by how far across the widget the pointer is, 0 to 1.
    pub(crate) fn on_scrub<E: for<'a> Event<Trigger<'a>: Default> + Clone>(
        self,
        event: impl Fn(f32) -> E + Send + Sync + 'static,
    ) -> Self {
        let response = Response::Scrub(Arc::new(move |across| Action::triggering(event(across))));
        Self { pressable: Some(Pressable::new(response)), ..self }
    }

    /// Lets the pointer carry something off this button. Call it after giving the action.
    pub(crate) fn on_carry<E: for<'a> Event<Trigger<'a>: Default> + Clone>(
        mut self,
        event: impl Fn(Vec2, bool) -> E + Send + Sync + 'static,
    ) -> Self {
        let carry = Arc::new(move |at, is_dropped| Action::triggering(event(at, is_dropped)));
        self.pressable.iter_mut().for_each(|pressable| pressable.carry = Some(carry.clone()));
        self
    }

    /// The words on it, but for any figures, which may count while it stays the same button.
    pub(super) fn hash_words(&self, hasher: &mut DefaultHasher) {
        if let Content::Text { words, .. } = &self.content {
            words.chars().filter(|it| it.is_alphabetic()).for_each(|it| it.hash(hasher));
        }
        self.children.iter().for_each(|child| child.hash_words(hasher));
    }

    /// Takes the focus when its screen or dialog opens. Call it after giving the action.
    pub fn preferred(mut self) -> Self {
        self.pressable.iter_mut().for_each(|pressable| pressable.is_preferred = true);
        self
    }

    /// Call it after giving the action. A disabled button can keep the focus, but does nothing.
    pub fn enabled(mut self, is_enabled: bool) -> Self {
        self.pressable.iter_mut().for_each(|pressable| pressable.is_enabled = is_enabled);
        if is_enabled { self } else { self.ink(Role::Disabled) }
    }
}

pub(super) fn width_in_letters(character: char) -> usize {
    if character >= '\u{2e80}' || "mwMW".contains(character) { 2 } else { 1 }
}

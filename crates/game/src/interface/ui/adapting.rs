//! How a widget is adapted to a small screen, and to a screen reader.

use bevy::prelude::*;

use super::spoken::Alias;
use super::widget::{Content, Widget, column};

/// The least width and height of what a finger must hit, in canvas units.
const FINGER: f32 = 44.0;

impl Widget {
    /// Changes it where the layout [is compact](crate::prelude::Layout::is_compact).
    pub fn if_compact(mut self, change: impl FnOnce(Self) -> Self + Send + Sync + 'static) -> Self {
        self.compact.push(Box::new(change));
        self
    }

    /// Makes those changes, and every button large enough for a finger.
    pub(super) fn compacted(mut self) -> Self {
        for change in std::mem::take(&mut self.compact) {
            self = change(self);
        }
        if self.pressable.is_some() {
            for least in [&mut self.node.min_width, &mut self.node.min_height] {
                *least = px(if let Val::Px(own) = *least { own.max(FINGER) } else { FINGER });
            }
        }
        self.children = self.children.into_iter().map(Self::compacted).collect();
        self
    }

    /// Enlarges the text that wraps, and so can take the room that it needs.
    pub(super) fn with_larger_text(mut self, factor: f32) -> Self {
        if factor == 1.0
            || self.pressable.is_some()
            || self.node.position_type == PositionType::Relative
                && matches!(self.node.height, Val::Px(_))
        {
            return self;
        }
        if let Content::Text { size, layout, .. } = &mut self.content
            && layout.linebreak != LineBreak::NoWrap
            && *size < 20.0
        {
            *size = (*size * factor).round();
        }
        self.children = self.children.into_iter().map(|it| it.with_larger_text(factor)).collect();
        self
    }

    /// A height that keeps what is below from jumping. A compact layout has no room for that.
    pub fn steady_height(self, height: f32) -> Self {
        self.height(height).if_compact(|it| it.with_node(|node| node.height = Val::Auto))
    }

    /// Gives way to a parent that is too short for it, and can then be scrolled.
    pub(crate) fn scrolling(self) -> Self {
        // The padding leaves room for the ring around the focus.
        let contents = column([self]).padding(4.0, 4.0).with_node(|node| node.flex_shrink = 0.0);
        column([contents])
            .with_node(|node| (node.overflow, node.min_height) = (Overflow::scroll_y(), px(0)))
    }

    /// What a screen reader calls it, in place of the text within it. A picture has no other name.
    pub fn named(mut self, name: impl Into<String>) -> Self {
        self.spoken.name = Some(Alias::Words(name.into()));
        self
    }

    /// Like [`named`](Self::named), by the key of a text.
    pub(crate) fn named_by(self, key: &'static str) -> Self {
        self.named_by_count(key, 0)
    }

    pub(crate) fn named_by_count(mut self, key: &'static str, count: usize) -> Self {
        self.spoken.name = Some(Alias::Text(key, count));
        self
    }

    /// Marks one of several buttons as the chosen one or not, to the eye and to a screen reader.
    pub fn chosen(mut self, is_chosen: bool) -> Self {
        self.spoken.is_chosen = Some(is_chosen);
        self.accented(is_chosen)
    }

    /// Has a screen reader say its text as one phrase, and before the name of each button in it.
    pub fn in_one_phrase(mut self) -> Self {
        self.spoken.is_phrase = true;
        self
    }

    /// Says that the player must see it without scrolling, which a test checks on every screen.
    pub(crate) fn essential(mut self) -> Self {
        self.spoken.is_essential = true;
        self
    }

    pub(crate) fn unessential(mut self) -> Self {
        self.spoken.is_essential = false;
        self
    }

    /// Has a screen reader announce it whenever it appears or changes.
    pub fn live(mut self) -> Self {
        self.spoken.is_live = true;
        self
    }
}

//! The doors of a puzzle's home.

use bevy::prelude::*;

use super::slots::DoorKind;
use super::{
    GAP, MenuItem, Slot, Ui, Widget, column, heading, icon, picture, progress_bar, row, text,
};
use crate::interface::art::{rounded, shade};
use crate::interface::layout::Layout;
use crate::interface::theme::{Role, Theme, rgb};
use crate::tr;

/// One way into a puzzle. Offer it with [`Ui::offer_door`].
pub struct Door {
    kind: DoorKind,
    icon: &'static str,
    title: &'static str,
    detail: String,
    mark: Option<&'static str>,
    progress: Option<f32>,
}

impl Door {
    /// With its usual picture and name, and a few words on how the player stands.
    pub fn new(kind: DoorKind, detail: String) -> Self {
        let name =
            ["door-levels", "door-daily", "door-free", "door-learn", "door-solve", "door-progress"]
                [kind as usize];
        Self { kind, icon: name, title: name, detail, mark: None, progress: None }
    }

    /// With another [`icon`], and the key of another name.
    #[must_use]
    pub fn called(self, icon: &'static str, title: &'static str) -> Self {
        Self { icon, title, ..self }
    }

    /// With a small [`icon`] before its detail, and perhaps a bar under it.
    #[must_use]
    pub(crate) fn marked(self, mark: &'static str, progress: Option<f32>) -> Self {
        Self { mark: Some(mark), progress, ..self }
    }
}

/// The size of every door.
pub(crate) fn door_size(layout: &Layout) -> Vec2 {
    match (layout.is_compact, layout.is_tall) {
        (false, _) => vec2(172.0, 244.0),
        (true, true) => vec2(
            ((layout.page_width(520.0) - 2.0 * GAP) / 3.0).floor(),
            ((layout.canvas.y - 300.0) / 2.0).min(210.0).floor(),
        ),
        (true, false) => vec2(
            ((layout.page_width(900.0) * 0.63 - 2.0 * GAP) / 3.0).floor(),
            ((layout.canvas.y - 76.0) / 2.0).min(210.0).floor(),
        ),
    }
}

impl Ui<'_> {
    /// Puts `door` on the puzzle's home for this frame, to send `message`.
    pub fn offer_door(&mut self, door: Door, message: impl Message + Clone) {
        let (size, is_compact) = (door_size(&self.layout), self.layout.is_compact);
        let (inset, words) = if is_compact { (4.0, 66.0) } else { (7.0, 88.0) };
        let room = size.x - 2.0 * inset - 3.0;
        let arch = arch(door.kind, door.icon, vec2(room, size.y - words - inset));
        let title =
            heading(&tr!(self.locale, door.title), if is_compact { 16.0 } else { 21.0 }, room)
                .in_display_face();
        let small = if is_compact { 12.0 } else { 14.0 };
        let detail = match door.mark {
            Some(mark) => row([
                icon(mark, small + 4.0),
                heading(&door.detail, small, room - 24.0).ink(Role::Muted),
            ])
            .gap(3.0),
            None => text(door.detail, small).ink(Role::Muted).centred_text().width(room),
        };
        let bar = door.progress.map(|done| column([progress_bar(done)]).width(room * 0.72));
        let face = column([arch, title.centred_text(), detail])
            .with(bar)
            .align(AlignItems::Center)
            .gap(if is_compact { 2.0 } else { 6.0 });
        let face = face.fill(Role::Panel).border(Role::Rim).width(size.x).height(size.y).with_node(
            |node| {
                node.padding.top = px(inset);
                node.border_radius = BorderRadius::px(size.x * 0.36, size.x * 0.36, 16.0, 16.0);
            },
        );
        self.offer(Slot::Home, MenuItem::Door(door.kind), face.sends(message).essential());
    }
}

/// The door's picture, on its own colour.
fn arch(kind: DoorKind, id: &'static str, size: Vec2) -> Widget {
    picture(("door", id), size, move |canvas| {
        let hue = rgb([0x2fa384, 0xe8843f, 0x4a7fe0, 0xd9a93f, 0x2c9cba, 0x8c5ad8][kind as usize]);
        let hue = if canvas.theme == Theme::Night { hue } else { hue.mix(&rgb(0xcdbfa0), 0.35) };
        let (whole, middle) = (Rect::from_corners(Vec2::ZERO, size), size * vec2(0.5, 0.55));
        // Round above and nearly square below, as two shapes.
        let upper = rounded(Rect::new(0.0, 0.0, size.x, size.y + size.x), size.x * 0.335);
        canvas.clipped(&rounded(whole, 10.0), |canvas| {
            canvas.gradient(
                &upper,
                Vec2::ZERO,
                Vec2::Y * size.y,
                &[shade(hue, 0.16), shade(hue, -0.14)],
            );
            canvas.disc(middle, size.min_element() * 0.39, Color::WHITE.with_alpha(0.16));
            canvas.disc(
                vec2(size.x / 2.0, size.y * 0.87 + size.x * 2.0),
                size.x * 2.0,
                Color::BLACK.with_alpha(0.13),
            );
        });
        canvas.icon(id, Rect::from_center_size(middle, Vec2::splat(size.min_element() * 0.84)));
    })
}

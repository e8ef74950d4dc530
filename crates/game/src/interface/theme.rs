//! The colours of the interface, by role, in each theme.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// The colours in use.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Theme {
    #[default]
    /// Light on dark.
    Night,
    /// Dark on light.
    Paper,
}

/// What a colour is for. The theme says which colour that is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    #[default]
    /// Nothing is painted.
    Clear,
    /// The middle of the window, which darkens towards `Edge`.
    Backdrop,
    /// The rim of the window.
    Edge,
    /// Cards and dialogs.
    Panel,
    /// A sunken area, such as the one behind the tiles.
    Well,
    /// A button at rest.
    Button,
    /// A button under the pointer.
    ButtonHover,
    /// The edge of a button or a panel.
    Rim,
    /// The button that is most likely wanted.
    Accent,
    /// That button under the pointer.
    AccentHover,
    /// Dims what a dialog covers.
    Veil,
    /// Ordinary text.
    Text,
    /// Text that matters less.
    Muted,
    /// The text of a button that cannot be pressed now.
    Disabled,
    /// Text on the accent.
    OnAccent,
    /// The accent, as readable text and as marks on a board.
    Highlight,
    /// Good news.
    Good,
    /// Bad news.
    Bad,
}

impl Theme {
    /// This theme's colour for `role`.
    pub fn colour(self, role: Role) -> Color {
        let (night, paper) = match role {
            Role::Clear => return Color::NONE,
            Role::Backdrop => (0x232850, 0xf6eddb),
            Role::Edge => (0x10142a, 0xe6d6b8),
            Role::Panel => (0x171b37, 0xfffaf0),
            Role::Well => (0x0f1326, 0xe0cfae),
            Role::Button => (0x2f3763, 0xecdfc4),
            Role::ButtonHover => (0x3b4579, 0xe2d1ae),
            Role::Rim => (0x2f3763, 0xcdb68c),
            Role::Accent => (0xf4c24f, 0xa63a22),
            Role::AccentHover => (0xffd672, 0x8e2e19),
            Role::Veil => return self.colour(Role::Edge).with_alpha(0.96),
            Role::Text => (0xf7f4ec, 0x33231a),
            Role::Muted => (0xb9c0e0, 0x5e4a38),
            Role::Disabled => (0x7780ab, 0x9d8b70),
            Role::OnAccent => (0x2a1e05, 0xfff8ea),
            Role::Highlight => (0xf4c24f, 0x96301a),
            Role::Good => (0x74e0b0, 0x175c3b),
            Role::Bad => (0xffa9a0, 0xa11d1d),
        };
        rgb(if self == Self::Night { night } else { paper })
    }
}

/// A colour from `0xRRGGBB`.
pub const fn rgb(hex: u32) -> Color {
    Color::srgb_u8((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

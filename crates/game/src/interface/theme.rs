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
    /// A card that stands out, and is light in every theme.
    Card,
    /// Its lower edge, and lines on it.
    CardEdge,
    /// Text on it.
    OnCard,
    /// Text on it that matters less.
    OnCardMuted,
    /// The lower edge of the accent.
    AccentEdge,
    /// A small label's ground.
    Badge,
    /// The same, for good news.
    GoodBadge,
    /// The same, for bad news.
    BadBadge,
    /// Text on any of these three.
    OnBadge,
    /// Lets the scene show through, and keeps text readable over it.
    Glass,
}

impl Theme {
    /// This theme's colour for `role`.
    pub fn colour(self, role: Role) -> Color {
        let (night, paper) = match role {
            Role::Clear => return Color::NONE,
            Role::Backdrop => (0x232560, 0xfbf0dc),
            Role::Edge => (0x0f1035, 0xe6d6b8),
            Role::Panel => (0x202260, 0xfffaf0),
            Role::Well => (0x121238, 0xe0cfae),
            Role::Button => (0x33357f, 0xf3e7cf),
            Role::ButtonHover => (0x3f4192, 0xe8d8b6),
            Role::Rim => (0x4d4f9c, 0xcdb68c),
            Role::Accent => (0xf9bd3f, 0xa63a22),
            Role::AccentHover => (0xffd672, 0x8e2e19),
            Role::Veil if self == Self::Paper => return rgb(0x2e2012).with_alpha(0.86),
            Role::Veil => return self.colour(Role::Edge).with_alpha(0.93),
            Role::Text => (0xf7f4ec, 0x33231a),
            Role::Muted => (0xc3c4f0, 0x5e4a38),
            Role::Disabled => (0x7c7fbd, 0x9d8b70),
            Role::OnAccent => (0x2a1e05, 0xfff8ea),
            Role::Highlight => (0xffd25e, 0x96301a),
            Role::Good => (0x8fefc6, 0x175c3b),
            Role::Bad => (0xffb0a8, 0xa11d1d),
            Role::Card => (0xf9eee2, 0xfffdf8),
            Role::CardEdge => (0xbfaec8, 0xcdb68c),
            Role::OnCard => (0x23215c, 0x33231a),
            Role::OnCardMuted => (0x5d5888, 0x5e4a38),
            Role::AccentEdge => (0xc2761c, 0x6e2211),
            Role::Badge => (0x6048c4, 0x7a4a22),
            Role::GoodBadge => (0x177a55, 0x177a55),
            Role::BadBadge => (0xc22f45, 0xb02a2a),
            Role::OnBadge => (0xffffff, 0xffffff),
            Role::Glass => return self.colour(Role::Panel).with_alpha(0.98),
        };
        rgb(if self == Self::Night { night } else { paper })
    }
}

/// A colour from `0xRRGGBB`.
pub const fn rgb(hex: u32) -> Color {
    Color::srgb_u8((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

//! The widgets that dress a screen: badges, bright cards and round buttons.

use bevy::prelude::*;

use super::controls::{GAP, heading, symbol};
use super::widget::{Widget, column, picture, row, text};
use super::{display, plate};
use crate::interface::art::rounded;
use crate::interface::numerals::grouped;
use crate::interface::theme::Role;

/// A word or two on a pill of one of the badge colours.
pub fn badge(words: impl Into<String>, ground: Role) -> Widget {
    row([text(words, 14.0).ink(Role::OnBadge).one_line()])
        .fill(ground)
        .radius(12.0)
        .padding(12.0, 2.0)
}

/// A light card that catches the eye. Text on it wants [`Role::OnCard`].
pub fn bright_card(children: impl IntoIterator<Item = Widget>) -> Widget {
    fn darken_rings(widget: &mut Widget) {
        widget.pressable.iter_mut().for_each(|pressable| pressable.ring = Role::OnCard);
        widget.children.iter_mut().for_each(darken_rings);
    }
    let mut card = column(children);
    darken_rings(&mut card);
    card.fill(Role::Card).lip(Role::CardEdge, 5.0).radius(22.0).padding(14.0, 10.0).gap(GAP)
}

/// A [`bright_card`] with a [`badge`] across its top edge.
pub fn titled_card(title: Widget, children: impl IntoIterator<Item = Widget>) -> Widget {
    let card = bright_card(children).with_node(|node| {
        (node.margin.top, node.padding.top, node.padding.bottom) = (px(11), px(16), px(6))
    });
    let title =
        row([title]).centred().pinned(Vec2::ZERO).with_node(|node| node.width = percent(100));
    column([card, title])
}

/// A [`symbol`], or a sign of `doors.svg`, on a disc. Give it a name with [`Widget::named`].
pub fn disc_button(id: &'static str, ink: Role) -> Widget {
    let disc = row([symbol(id, 21.0, ink)]).centred().width(44.0).height(44.0).radius(22.0);
    disc.fill(Role::Button).border(Role::Rim)
}

/// One of the buttons of a [`tab_bar`].
pub fn tab_button(label: String, is_chosen: bool) -> Widget {
    let words = text(&label, 16.0).one_line().if_compact(|_| text(label, 14.0).one_line());
    let mut tab = row([words
        .ink(if is_chosen { Role::OnCard } else { Role::Text })
        .if_compact(move |it| it.ink(if is_chosen { Role::OnCard } else { Role::Text }))]);
    tab.spoken.is_chosen = Some(is_chosen);
    let tab = tab.centred().radius(19.0).padding(16.0, 0.0).if_compact(|it| it.padding(6.0, 0.0));
    tab.fill(if is_chosen { Role::Card } else { Role::Clear })
        .springy(1.0)
        .with_node(|node| node.min_height = px(38))
}

/// A few choices side by side, of which one is chosen.
pub fn tab_bar(tabs: impl IntoIterator<Item = Widget>) -> Widget {
    row(tabs)
        .fill(Role::Well)
        .border(Role::Rim)
        .radius(24.0)
        .padding(3.0, 3.0)
        .if_compact(|it| it.padding(0.0, 0.0))
}

/// The one large button of a screen, with a [`symbol`] before its label.
pub fn main_button(id: &'static str, label: String) -> Widget {
    let button = plate([symbol(id, 20.0, Role::OnAccent), display(label, 21.0)])
        .gap(10.0)
        .accented(true)
        .radius(18.0);
    button.height(54.0).if_compact(|it| it.height(48.0)).essential()
}

/// A [`symbol`] on a disc, over its label.
pub fn round_button(id: &'static str, label: String, ink: Role) -> Widget {
    let disc = disc_button(id, ink).keyed(Widget::FACE);
    column([disc, heading(&label, 13.0, 56.0)]).centred().gap(2.0).radius(12.0)
}

/// What the coach says, beside the icon `<puzzle>-coach`, or else the owl.
pub(crate) fn speech(puzzle: &'static str, words: String, ink: Role, width: f32) -> Widget {
    const FACE: f32 = 48.0;
    let speaker = picture(("coach", puzzle), Vec2::splat(FACE), move |canvas| {
        let own = Some(format!("{puzzle}-coach")).filter(|id| canvas.has_drawing(id));
        canvas.icon(own.as_deref().unwrap_or("owl"), Rect::new(0.0, 0.0, FACE, FACE));
    });
    let words = text(words, 14.0).ink(ink).width(width - FACE - 31.0);
    let bubble =
        column([words]).fill(Role::Panel).border(Role::Rim).radius(16.0).padding(11.0, 6.0);
    row([speaker, bubble]).gap(4.0).live().essential()
}

/// A bar that `value` fills, with a star at each of three rising `marks`.
///
/// The stars stay unlit while they `are_withheld`.
pub(crate) fn star_track(value: u32, marks: [u32; 3], are_withheld: bool, width: f32) -> Widget {
    const STAR: f32 = 28.0;
    // The stars stand evenly however near their marks are, so the bar fills at three rates.
    let stops = [0.0, 0.33, 0.665, 1.0].map(|share| (share * (width - 19.0)).round());
    // A star that asks for no points stands half way to the next, so that the bar starts empty.
    let spaced = [if marks[0] == 0 { marks[1] / 2 } else { marks[0] }, marks[1], marks[2]];
    let earned = spaced.iter().filter(|&&mark| value >= mark).count();
    let filled = match (earned.checked_sub(1).map_or(0, |last| spaced[last]), spaced.get(earned)) {
        (from, Some(&to)) => {
            stops[earned].lerp(stops[earned + 1], (value - from) as f32 / (to - from) as f32)
        }
        (_, None) => width,
    };
    let earned = if are_withheld { 0 } else { marks.iter().filter(|&&mark| value >= mark).count() };
    let bar = move |length: f32| rounded(Rect::new(0.0, 10.0, length, 21.0), 5.5);
    let track = picture(("track", filled as u32, earned), Vec2::new(width, STAR), move |canvas| {
        canvas.fill(&bar(width), canvas.colour(Role::Well));
        if filled >= 1.0 {
            canvas.fill(&bar(filled.floor()), canvas.colour(Role::Accent));
        }
        for (index, &x) in stops[1..].iter().enumerate() {
            let centre = Vec2::new(x, STAR / 2.0);
            canvas.symbol("star", centre, STAR, canvas.colour(Role::Panel));
            let id = if index < earned { "star" } else { "star-empty" };
            canvas.icon(id, Rect::from_center_size(centre, Vec2::splat(STAR)));
        }
    });
    let labels = marks.iter().zip(&stops[1..]).enumerate().map(|(index, (&mark, &x))| {
        let ink = if index < earned { Role::Highlight } else { Role::Muted };
        let label = text(if mark == 0 { String::new() } else { grouped(mark) }, 12.0);
        row([label.ink(ink).one_line()]).centred().at(Rect::new(
            x - 19.0,
            STAR,
            x + 19.0,
            STAR + 15.0,
        ))
    });
    column([track]).with(labels).height(STAR + 15.0).named_by_count("spoken-stars", earned)
}

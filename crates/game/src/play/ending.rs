//! The card that gives a game's result.

use bevy::prelude::*;

use super::celebration::landing;
use super::scoreboard::Scoreboard;
use crate::interface::locale::Locale;
use crate::interface::numerals::grouped;
use crate::interface::theme::Role;
use crate::interface::ui::{
    Widget, badge, bright_card, column, display, heading, icon, plate, row, text,
};
use crate::tr;

/// How far the stars stand above the card.
const CREST: f32 = 44.0;
const ROOM: f32 = 252.0;

/// What the card shows beyond the [`Scoreboard`].
pub(super) struct Ending {
    pub stars: Option<usize>,
    /// The seconds since the stars began to land.
    pub age: f32,
    /// Its place in the records, from 0.
    pub rank: Option<usize>,
    pub is_assisted: bool,
    pub button: Widget,
}

pub(super) fn main_button(label: String, key: &str) -> Widget {
    plate([display(label, 20.0), text(key, 13.0).one_line()])
        .gap(10.0)
        .accented(true)
        .radius(23.0)
        .height(46.0)
}

pub(super) fn result_card(board: Scoreboard, ending: Ending, locale: &Locale) -> Widget {
    let quiet = |words| text(words, 14.0).ink(Role::OnCardMuted).one_line();
    let record = match ending.rank {
        Some(0) => Some(badge(tr!(locale, "new-best"), Role::GoodBadge)),
        Some(rank) => Some(quiet(tr!(locale, "record-rank", rank = rank + 1))),
        None => ending.is_assisted.then(|| quiet(tr!(locale, "no-record"))),
    };
    let earned = ending.stars.map(|earned| if board.interlude.is_some() { 0 } else { earned });
    let result = board.interlude.unwrap_or_else(|| {
        let verdict = heading(&board.verdict, 21.0, ROOM).centred_text().ink(Role::OnCard);
        let value = display(grouped(board.value), 44.0).ink(Role::OnCard);
        column([verdict, value])
            .with(record)
            .with(board.details)
            .with(board.award)
            .centred()
            .gap(2.0)
    });
    // Of one height, so that the button stays put when an interlude ends.
    let result = column([result]).centred().with_node(|node| node.min_height = px(164));
    let crest = if earned.is_some() { CREST } else { 0.0 };
    let card = bright_card([result, ending.button]).with_node(|node| {
        (node.margin.top, node.padding.top) = (px(crest), px(10.0 + crest * 0.7))
    });
    column([card]).with(earned.map(|earned| three_stars(earned, ending.age)))
}

/// The middle one is the largest, and each that is earned drops into its hollow.
fn three_stars(earned: usize, age: f32) -> Widget {
    let stars = [(62.0, -0.25), (84.0, 0.0), (62.0, 0.25)].into_iter().enumerate().map(
        |(index, (size, lean))| {
            let fallen = if index < earned { landing(index, age) } else { 0.0 };
            let height = 1.0 - EaseFunction::BackOut.sample_clamped(fallen);
            let scale = if fallen > 0.0 { 1.0 + 1.3 * height } else { 0.0 };
            let star = icon("star", size).posed(scale, -0.8 * height).pinned(Vec2::ZERO);
            row([icon("star-hollow", size), star]).posed(1.0, lean)
        },
    );
    row(stars)
        .centred()
        .align(AlignItems::End)
        .pinned(Vec2::ZERO)
        .with_node(|node| node.width = percent(100))
}

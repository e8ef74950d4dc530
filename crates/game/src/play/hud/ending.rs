//! The card that gives a game's result.

use bevy::prelude::*;

use super::celebration::landing;
use super::scoreboard::Scoreboard;
use crate::interface::locale::Locale;
use crate::interface::numerals::grouped;
use crate::interface::theme::Role;
use crate::interface::ui::{
    Widget, badge, bright_card, column, display, heading, icon, plate, row, stars, text,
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
    /// The card counts up to it.
    pub result: u32,
    /// Why it counts for less than it might.
    pub reason: Option<String>,
    pub button: Widget,
}

pub(super) fn onward_button(label: String, prompt: String) -> Widget {
    plate([display(&label, 20.0), text(prompt, 13.0).one_line()])
        .if_compact(move |plate| {
            plate.emptied().with([heading(&label, 18.0, 118.0).centred_text().ink(Role::OnAccent)])
        })
        .gap(10.0)
        .accented(true)
        .radius(23.0)
        .height(46.0)
}

impl Ending {
    fn record(&self, locale: &Locale) -> Option<Widget> {
        let quiet = |words| text(words, 14.0).ink(Role::OnCardMuted).one_line();
        let rank = self.rank.map(|rank| match rank {
            0 => badge(tr!(locale, "new-best"), Role::GoodBadge),
            _ => quiet(tr!(locale, "record-rank", rank = rank + 1)),
        });
        let reason = self
            .reason
            .as_ref()
            .map(|it| text(it, 13.0).ink(Role::OnCardMuted).centred_text().width(ROOM));
        (rank.is_some() || reason.is_some())
            .then(|| column(rank.into_iter().chain(reason).map(Widget::live)).centred())
    }

    fn spoken(&self, board: &Scoreboard, locale: &Locale) -> String {
        let earned = self.stars.map(|earned| tr!(locale, "spoken-stars", count = earned));
        let parts = [board.verdict.clone(), format!("{} {}", board.label, self.result)];
        parts.into_iter().chain(board.headline.clone()).chain(earned).collect::<Vec<_>>().join(", ")
    }
}

/// The card in a few lines, and its button apart, so that the button is always in reach.
pub(super) fn compact_result(
    board: Scoreboard,
    ending: Ending,
    locale: &Locale,
) -> (Widget, Widget) {
    let spoken = ending.spoken(&board, locale);
    let result = board.interlude.unwrap_or_else(|| {
        let verdict = heading(&board.verdict, 19.0, 176.0).ink(Role::OnCard);
        let value =
            display(board.headline.unwrap_or_else(|| grouped(board.value)), 28.0).ink(Role::OnCard);
        let earned = ending.stars.map(|earned| stars(earned, 28.0).named(""));
        let head = row([column([verdict, value]).named(spoken).live()]).with(earned);
        let rest = column(ending.record(locale)).with(board.details).with(board.award).centred();
        column([head.spread().essential(), rest]).springy(1.0)
    });
    (bright_card([row([result]).centred()]).padding(10.0, 6.0).radius(16.0), ending.button)
}

pub(super) fn result_card(board: Scoreboard, ending: Ending, locale: &Locale) -> Widget {
    let (record, spoken) = (ending.record(locale), ending.spoken(&board, locale));
    let earned = ending.stars.map(|earned| if board.interlude.is_some() { 0 } else { earned });
    let result = board.interlude.unwrap_or_else(|| {
        let verdict = heading(&board.verdict, 21.0, ROOM).centred_text().ink(Role::OnCard);
        let value =
            display(board.headline.unwrap_or_else(|| grouped(board.value)), 44.0).ink(Role::OnCard);
        column([column([verdict, value]).centred().gap(2.0).named(spoken).live()])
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

//! The card that gives the score or the moves while a game goes on.

use bevy::prelude::*;

use super::scoreboard::Scoreboard;
use crate::interface::numerals::grouped;
use crate::interface::theme::Role;
use crate::interface::ui::{Widget, card, column, display, progress_bar, row, star_track, text};

const WIDTH: f32 = 284.0;
const INSET: f32 = 15.0;

pub(super) fn plain_card(children: impl IntoIterator<Item = Widget>) -> Widget {
    card(children).padding(INSET, 11.0).gap(6.0)
}

pub(super) fn tally_card(board: Scoreboard, facts: Widget) -> Widget {
    let label = text(board.label, 15.0).ink(Role::Muted).one_line();
    let value = |size| display(grouped(board.value), size).ink(Role::Highlight);
    let head = match board.dial {
        Some(dial) => row([dial, column([label, value(28.0)]).align(AlignItems::End)]).spread(),
        None => {
            let aim = text(board.aim, 15.0).ink(Role::Muted).one_line();
            column([row([label, aim]).spread(), value(44.0)])
        }
    };
    let track = board.star_track.map(|marks| {
        star_track(board.value, marks, board.withholds_stars, WIDTH - 2.0 * INSET - 4.0)
    });
    let rule = row([]).fill(Role::Rim).height(1.0);
    plain_card([
        head.in_one_phrase(),
        column(track.or(board.progress.map(progress_bar))),
        rule,
        facts,
    ])
}

/// One line of the same.
pub(super) fn compact_tally(board: Scoreboard) -> Widget {
    let label = text(board.label, 13.0).ink(Role::Muted).one_line();
    let value = column([label, display(grouped(board.value), 24.0).ink(Role::Highlight)]);
    let gauge = match board.star_track {
        Some(marks) => star_track(board.value, marks, board.withholds_stars, 132.0),
        None => column([text(board.aim, 14.0).ink(Role::Muted).one_line()])
            .with(board.progress.map(progress_bar))
            .gap(3.0)
            .width(132.0),
    };
    row(board.dial).with([value.in_one_phrase(), gauge]).spread().padding(6.0, 0.0)
}

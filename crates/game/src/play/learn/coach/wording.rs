//! How a stage and a hint are put to the player, in a game and in an exercise alike.

use bevy::prelude::*;
use puzzle_core::Phrase;
use puzzle_core::teaching::{Guidance, MoveName};

use super::coachable::Coachable;
use crate::interface::locale::Locale;
use crate::interface::theme::Role;
use crate::interface::ui::{Widget, column, row, text};
use crate::play::board::playable::thumbnail;
use crate::tr;

const SMALL: Vec2 = Vec2::new(96.0, 116.0);
const LARGE: Vec2 = Vec2::new(224.0, 190.0);

/// The picture of where a stage ends, with its name and its count.
pub(crate) fn stage_card<P: Coachable>(
    guidance: &Guidance<P>,
    is_large: bool,
    locale: &Locale,
) -> Widget {
    let Guidance { stage, number, count, end, .. } = guidance;
    let quiet = |words| text(words, 14.0).ink(Role::Muted);
    aim_card(
        end,
        is_large,
        [
            quiet(tr!(locale, "stage-of", number = *number, count = *count)),
            text(locale.say(&stage.title), 17.0).at_most(34),
            quiet(tr!(locale, "moves-to-picture", count = stage.moves.len())),
        ],
    )
}

/// A picture of `end`, with `lines` beside it, or under it if it is large.
pub(crate) fn aim_card<P: Coachable>(
    end: &P,
    is_large: bool,
    lines: impl IntoIterator<Item = Widget>,
) -> Widget {
    let card = match is_large {
        true => column([thumbnail::<P>(end.save(), 0, LARGE), column(lines).centred_text()]),
        false => row([thumbnail::<P>(end.save(), 0, SMALL), column(lines).gap(3.0).share()]),
    };
    card.gap(6.0).fill(Role::Well).radius(14.0).padding(7.0, 6.0).live()
}

/// What goes with a hint of this `detail` for the first move of `line`.
pub(crate) fn hint_words<P: Coachable>(
    game: &P,
    line: &[P::Move],
    detail: u8,
    locale: &Locale,
) -> String {
    let name = line.first().and_then(|action| game.name_move(action));
    match (name, game.reason(line)) {
        (None, _) if detail < P::HINT_STAGES => String::new(),
        (Some(MoveName { piece, .. }), _) if detail < P::HINT_STAGES => {
            tr!(locale, "hint-piece", piece)
        }
        (Some(MoveName { piece, way, .. }), reason) if P::HINT_STAGES > 1 => match reason {
            None if line.len() == 1 => tr!(locale, "hint-last", piece, way),
            reason => tr!(
                locale,
                "hint-move",
                piece,
                way,
                reason = reason.unwrap_or(Phrase::verbatim(""))
            ),
        },
        (_, reason) => reason.map(|reason| locale.say(&reason)).unwrap_or_default(),
    }
}

//! How a stage and a hint are put to the player, in a game and in an exercise alike.

use bevy::prelude::*;
use puzzle_core::Phrase;
use puzzle_core::teaching::{Guidance, MoveName};

use super::coachable::Coachable;
use crate::interface::locale::Locale;
use crate::tr;

/// Which stage it is, and how much of it is left.
pub(crate) fn stage_line<P: Coachable>(guidance: &Guidance<P>, locale: &Locale) -> String {
    let &Guidance { number, count, worth, .. } = guidance;
    tr!(locale, "stage-and-rest", number, count, rest = worth)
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

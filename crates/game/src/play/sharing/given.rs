//! Games on boards that do not ship with us.

use puzzle_core::Level;

use super::shareable::Shareable;
use crate::interface::locale::{Locale, in_both_languages};
use crate::interface::notice::Notice;
use crate::play::dealer::ready;
use crate::play::playable::{Dealt, Heading};
use crate::play::registry::Opener;
use crate::play::session::{Origin, Play};
use crate::play::starting::Open;
use crate::tr;

/// Opens `level`, and says what the reader took it for.
pub(crate) fn opener_of<P: Shareable>(level: Level<P>) -> Opener {
    Box::new(move |world| {
        let locale = world.resource::<Locale>().clone();
        let notes = level.reading_notes.iter().map(|note| locale.pick(note).to_owned());
        world.write_message_batch(notes.map(Notice::caution));
        let play = given_game(level, Origin::Given);
        // A bare board resumes the game on it; a shared game is that game.
        world.write_message(match play.game.moves() {
            [] => Open::Category(play.heading.category.clone(), ready(play)),
            _ => Open::Game(Box::new(play)),
        });
    })
}

pub(crate) fn given_game<P: Shareable>(level: Level<P>, origin: Origin<P::Mode>) -> Play<P> {
    let subtitle = in_both_languages(|locale| match origin {
        Origin::Editor => tr!(locale, "test-play"),
        _ if level.game.moves().is_empty() => tr!(locale, "own-board"),
        _ => tr!(locale, "shared-game"),
    });
    let untitled = || in_both_languages(|locale| tr!(locale, P::ID));
    let title = if level.name.is_empty() { untitled() } else { level.name.clone() };
    let heading = Heading {
        subtitle,
        note: level.note.clone(),
        ..Heading::new(board_category(&level.game), title)
    };
    Play::new(dealt_of(&level), origin, heading)
}

pub(crate) fn dealt_of<P: Shareable>(level: &Level<P>) -> Dealt<P> {
    Dealt { game: level.game.clone(), star_marks: level.target.as_ref().map(P::star_marks) }
}

/// A board that does not ship with the game is known by its text, since its name can change.
pub(crate) fn board_category<P: Shareable>(game: &P) -> String {
    format!("board/{}", game.board_text().trim_end().replace('\n', "/"))
}

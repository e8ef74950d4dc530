//! Games on boards that do not ship with us.

use bevy::prelude::*;
use puzzle_core::{Level, Phrase, Words};

use super::shareable::Shareable;
use crate::interface::locale::Locale;
use crate::interface::notice::Notice;
use crate::interface::ui::Action;
use crate::play::board::playable::Dealt;
use crate::play::games::dealer::ready;
use crate::play::games::starting::Open;
use crate::play::session::origin::{Label, Origin};
use crate::play::session::state::Session;

/// Opens a game, and says what the reader took its text for.
#[derive(Event, Clone)]
pub(crate) struct OpenGiven<P: Shareable> {
    pub session: Session<P>,
    pub notes: Vec<Phrase>,
}

pub(crate) fn opener_of<P: Shareable>(level: Level<P>) -> Action {
    Action::triggering(OpenGiven {
        session: given_game(&level, Origin::Given, None),
        notes: level.reading_notes.clone(),
    })
}

pub(super) fn open_given<P: Shareable>(
    request: On<OpenGiven<P>>,
    locale: Res<Locale>,
    mut commands: Commands,
) {
    let OpenGiven { session, notes } = request.clone();
    notes.iter().for_each(|note| _ = commands.write_message(Notice::caution(locale.say(note))));
    // A bare board resumes the game on it; a shared game is that game.
    commands.write_message(match session.game.moves() {
        [] => Open::Category(session.heading.category.clone(), ready(session)),
        _ => Open::Game(Box::new(session)),
    });
}

/// `pack` is the name of the level's pack, and how many that has.
pub(crate) fn given_game<P: Shareable>(
    level: &Level<P>,
    origin: Origin<P::Mode>,
    pack: Option<(Words, usize)>,
) -> Session<P> {
    let is_shared_game = !level.game.moves().is_empty();
    let label = Label { name: level.name.clone(), note: level.note.clone(), pack, is_shared_game };
    let heading = label.heading::<P>(&origin, board_category(&level.game));
    let mut session = Session::new(dealt_of(level), origin, heading);
    session.label = Some(Box::new(label));
    session
}

pub(crate) fn dealt_of<P: Shareable>(level: &Level<P>) -> Dealt<P> {
    Dealt { game: level.game.clone(), star_marks: level.target.as_ref().map(P::star_marks) }
}

/// A board that does not ship with the game is known by its text, since its name can change.
pub(crate) fn board_category<P: Shareable>(game: &P) -> String {
    format!("board/{}", game.board_text().trim_end().replace('\n', "/"))
}

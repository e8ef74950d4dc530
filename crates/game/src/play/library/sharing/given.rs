//! Games on boards that do not ship with us.

use bevy::prelude::*;
use puzzle_core::{Level, Phrase, Words};

use super::shareable::Shareable;
use crate::interface::locale::{Language, Locale};
use crate::interface::notice::Notice;
use crate::interface::ui::Action;
use crate::play::board::catalogue::Catalogue;
use crate::play::board::playable::Dealt;
use crate::play::games::dealer::ready;
use crate::play::games::starting::{Open, Start};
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
    (locale, catalogue): (Res<Locale>, Res<Catalogue<P>>),
    mut commands: Commands,
) {
    let OpenGiven { session, notes } = request.clone();
    notes.iter().for_each(|note| _ = commands.write_message(Notice::caution(locale.say(note))));
    if let Some(level) = catalogue.with_board(&session.game).filter(|_| {
        session.origin == Origin::Given && session.label.as_ref().is_some_and(|it| it.is_shared)
    }) {
        commands.write_message(Start::<P>::Level(level.id.clone()));
        return;
    }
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
    let label = Label {
        name: level.name.clone(),
        note: level.note.clone(),
        pack,
        is_shared_game,
        is_shared: level.came_as_code(),
    };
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

/// The board of `session` as a level, with whatever name and marks it has.
pub(crate) fn level_of<P: Shareable>(session: &Session<P>) -> Level<P> {
    let in_both = |phrase| {
        Words::new(Locale(Language::English).say(phrase), Locale(Language::Chinese).say(phrase))
    };
    let mut level = Level::new(session.game.restarted());
    (level.name, level.note) = match (&session.origin, &session.label) {
        (Origin::Level(_), _) => (in_both(&session.heading.title), Words::default()),
        (Origin::Daily(_), _) => (in_both(&session.heading.category_name), Words::default()),
        (_, Some(label)) => (label.name.clone(), label.note.clone()),
        (_, None) => default(),
    };
    level.target = session.star_marks.and_then(P::target_for);
    level
}

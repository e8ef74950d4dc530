//! A game as a screen reader is told it: the board, the cursor, and each move.

use bevy::prelude::*;
use puzzle_core::{Cell, Size};

use crate::interface::geometry::{Geometry, corner};
use crate::interface::layout::Layout;
use crate::interface::locale::Locale;
use crate::interface::reader::{Announcement, SpokenBoard};
use crate::platform::accessibility::is_read_aloud;
use crate::platform::input::Input;
use crate::platform::keys::Shortcut;
use crate::platform::schedule::{Phase, Respond, Step};
use crate::play::board::conditions::game_is_shown;
use crate::play::board::playable::{Playable, spoken_place};
use crate::play::session::cursor::Cursor;
use crate::play::session::messages::GameChanged;
use crate::play::session::shown::Play;
use crate::tr;

pub(super) fn plugin<P: Playable>(app: &mut App) {
    let is_wanted = || is_read_aloud.and_then(game_is_shown::<P>);
    app.add_systems(Respond, announce::<P>.in_set(Step::Follow).run_if(is_wanted()))
        .add_systems(Update, describe::<P>.in_set(Phase::Describe).run_if(is_wanted()));
}

fn spoken_rows(size: Size, locale: &Locale, name: impl Fn(Cell) -> String) -> Vec<String> {
    let row = |row| {
        let cells: Vec<String> = (0..size.width()).map(|it| name(Cell::new(row, it))).collect();
        tr!(locale, "spoken-row", row = row + 1, cells = cells.join(", "))
    };
    (0..size.height()).map(row).collect()
}

fn spoken_board(
    geometry: Geometry,
    rows: Vec<String>,
    (cell, words): (Cell, String),
    (locale, layout): (&Locale, &Layout),
) -> SpokenBoard {
    let (rows_count, columns) = (geometry.size.height(), geometry.size.width());
    let top_left = geometry.to_window(corner(cell)) * layout.density;
    SpokenBoard {
        name: tr!(locale, "spoken-board", rows = rows_count, columns = columns),
        rows,
        cursor: Some((words, Rect::from_corners(top_left, top_left + geometry.pixels))),
    }
}

fn rows_of<P: Playable>(game: &P, locale: &Locale) -> Vec<String> {
    spoken_rows(game.size(), locale, |cell| game.spoken_cell(cell, locale))
}

fn describe<P: Playable>(
    play: Res<Play<P>>,
    cursor: Res<Cursor>,
    (locale, layout): (Res<Locale>, Res<Layout>),
    mut board: ResMut<SpokenBoard>,
) {
    let cell = Some(cursor.cell).filter(|&it| play.game.size().contains(it)).unwrap_or_default();
    let cursor = (cell, play.game.spoken_cursor(cell, &locale));
    let rows = rows_of(&play.game, &locale);
    *board = spoken_board(play.geometry(&layout), rows, cursor, (&locale, &layout));
}

fn announce<P: Playable>(
    mut changes: MessageReader<GameChanged<P>>,
    input: Res<Input>,
    play: Res<Play<P>>,
    locale: Res<Locale>,
    mut announcements: MessageWriter<Announcement>,
) {
    let game = &play.game;
    let tally =
        || format!("{} {}", tr!(locale, format!("{}-tally", P::ID)), game.result(play.mode()));
    let lines = match changes.read().last() {
        _ if input.is(Shortcut::ReadBoard) => rows_of(game, &locale),
        Some(GameChanged::Played(_)) => {
            let mut before = game.clone();
            before.undo();
            game.moves()
                .last()
                .map(|it| before.spoken_move(it, &locale))
                .into_iter()
                .chain([tally()])
                .collect()
        }
        Some(GameChanged::Undone(_)) => vec![tr!(locale, "undone"), tally()],
        _ => Vec::new(),
    };
    announcements.write_batch(lines.into_iter().map(Announcement));
}

/// A board that is no game yet, whose cells `name` tells.
pub(crate) fn spoken_grid(
    geometry: Geometry,
    cursor: Cell,
    name: impl Fn(Cell) -> String,
    (locale, layout): (&Locale, &Layout),
) -> SpokenBoard {
    let cell = Some(cursor).filter(|&cell| geometry.size.contains(cell)).unwrap_or_default();
    let words = tr!(locale, "spoken-at", what = name(cell), place = spoken_place(cell, locale));
    spoken_board(
        geometry,
        spoken_rows(geometry.size, locale, name),
        (cell, words),
        (locale, layout),
    )
}

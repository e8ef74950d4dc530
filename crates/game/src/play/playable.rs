//! What the play-through asks of a puzzle.

use std::fmt::Debug;

use bevy::prelude::*;
use chrono::NaiveDate;
use puzzle_core::{Advice, Cell, Coached, Level, Notation, Size, Words};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::editor::Draft;
use super::session::{Heading, Origin};
use crate::shell::art::Canvas;
use crate::shell::layout::extent;
use crate::shell::locale::Locale;
use crate::shell::ui::{Widget, picture};

/// Implemented on a game type of `puzzle_core`. Texts that every puzzle has are found by key, as
/// `<ID>-blurb` and so on.
pub(crate) trait Playable: Notation + Coached {
    /// The puzzle's own ways of making a board, beside levels and the daily one. It is saved.
    type Mode: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static;
    type Draft: Draft<Puzzle = Self>;

    /// The cells of room that the view needs around the board.
    const BORDER: f32;
    /// How many times asking for a hint shows more.
    const HINT_STAGES: u8;
    const SHOWS_CLOCK: bool;

    // Where boards come from. `make` and `daily` run in the background.

    /// What to play when nothing else is asked for.
    fn opening() -> Origin<Self::Mode>;
    fn seeded(seed: u64) -> Option<Self::Mode>;
    fn make(mode: &Self::Mode) -> Result<Level<Self>, Words>;
    fn daily(date: NaiveDate) -> Result<Level<Self>, Words>;
    fn heading(mode: &Self::Mode) -> Heading;
    /// What N starts after this game, which was made by `mode` if by any.
    fn sequel(&self, mode: Option<&Self::Mode>) -> Sequel<Self::Mode>;

    // How a game is judged.

    /// The tallies that earn one, two and three stars.
    fn star_marks(target: &Self::Target) -> [u32; 3];
    /// A target for this starting board, from the best line that the coach has found.
    fn target_from(&self, advice: &Advice<Self::Move>) -> Option<Self::Target>;
    /// Whether a game that has ended is a success, stars or no stars.
    fn is_won(&self, mode: Option<&Self::Mode>) -> bool;
    /// What the records keep.
    fn result(&self, _mode: Option<&Self::Mode>) -> u32 {
        self.tally()
    }
    /// What the review charts, where `result` is still within reach after `moves`.
    fn outlook(result: u32, moves: usize) -> u32;
    /// The fields of the `finished` log line.
    fn summary(&self) -> String;

    // How it looks.

    fn size(&self) -> Size;
    /// The board that stands for the puzzle in menus.
    fn emblem() -> Self;
    /// Paints the whole board, in board space.
    fn paint(&self, canvas: &mut Canvas);
    /// Paints one of the three pictures of the how-to-play, within `frame`.
    fn paint_lesson(lesson: usize, frame: Rect, canvas: &mut Canvas);
    /// What the debug overlay writes on a cell.
    fn cell_label(&self, cell: Cell) -> String;
    /// Its own buttons for its home page.
    fn mode_buttons(locale: &Locale) -> Vec<Widget>;
    /// The starting board in an outside notation, with that notation's name.
    fn outside_code(&self) -> Option<(&'static str, String)> {
        None
    }
}

pub(crate) enum Sequel<M> {
    Another(M),
    /// The same run goes on, and makes one record.
    Onward(M),
}

/// A game on a board that is written in our own code.
pub(crate) fn game_of<P: Playable>(text: &str) -> P {
    Level::read(text.as_bytes(), None, &[]).expect("our own boards are valid").game
}

/// A small picture of a game's starting board.
pub(crate) fn thumbnail<P: Playable>(game: &P, size: Vec2) -> Widget {
    let start = game.restarted();
    picture((P::ID, start.board_text()), size, move |canvas| {
        let board = Rect::from_corners(Vec2::ZERO, extent(start.size())).inflate(0.25);
        canvas.fitted(board, Rect::from_corners(Vec2::ZERO, size), |canvas| start.paint(canvas));
    })
}

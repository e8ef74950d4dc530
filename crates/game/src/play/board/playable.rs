//! What every puzzle must say about itself.

use bevy::prelude::*;
use puzzle_core::{BoardError, Cell, Phrase, Puzzle, ReadError, Size, phrase};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::stage::{Root, Stage};
use crate::interface::art::Canvas;
use crate::interface::geometry::extent;
use crate::interface::locale::Locale;
use crate::interface::screen::Page;
use crate::interface::ui::{Widget, picture};
use crate::tr;

/// A puzzle that can be played: its boards, how it is stored, and how it looks.
///
/// Implement it on the type that holds the rules, and add a
/// [`PuzzlePlugin`](crate::prelude::PuzzlePlugin) of that type. Its texts are found by key: `<ID>`
/// is its name, `<ID>-blurb` one line about it, and `<ID>-keys` its controls.
pub trait Playable: Puzzle {
    /// All that it takes to make one of the puzzle's own boards again, such as a seed. It is saved.
    type Mode: Clone
        + std::fmt::Debug
        + PartialEq
        + Serialize
        + DeserializeOwned
        + Send
        + Sync
        + 'static;

    /// The cells of room that the view needs around the board.
    const BORDER: f32 = 0.3;
    /// Whether the panel shows the time, and so must be drawn every second.
    const SHOWS_CLOCK: bool = true;
    /// Whether it is played for speed: the clock waits for the first move, and is drawn in hundredths.
    const IS_TIMED: bool = false;
    /// Whether a result is a score, and not a count of moves.
    const HIGHER_IS_BETTER: bool = false;
    /// The id of the level to open with. Without one, a board is dealt.
    const FIRST_LEVEL: Option<&'static str> = None;
    /// The id of each level that no longer ships, with that of the level that has its board. The
    /// records and games of the first become those of the second.
    const FORMER_LEVELS: &'static [(&'static str, &'static str)] = &[];
    /// The pictures of its how-to-play, whose texts are `<ID>-lesson-1` and so on.
    const LESSONS: usize = 0;

    /// Where "Levels" leads: the picker, or a page of the puzzle's own such as a map.
    const LEVELS_PAGE: Page = Page::Levels;

    /// The usual kind of board, from a seed.
    fn seeded(seed: u64) -> Self::Mode;

    /// Makes the board of `mode`. This runs in the background.
    fn make(mode: &Self::Mode) -> Result<Dealt<Self>, NoBoard>;

    /// The starting board and every move, as text to store.
    fn save(&self) -> String;

    /// The game that [`save`](Self::save) wrote, with its moves ready to be undone.
    fn load(saved: &str) -> Result<Self, NoBoard>;

    /// Tells the starting board from all others, however it was made or written down. Help and
    /// attempts belong to it.
    fn identity(&self) -> String {
        self.restarted().save()
    }

    /// Whether `mode` is a board of a run, which is over for good once it is lost.
    fn is_run(mode: &Self::Mode) -> bool {
        let _ = mode;
        false
    }

    /// The size of the board.
    fn size(&self) -> Size;

    /// Paints the whole board in board space, for menus.
    fn paint(&self, canvas: &mut Canvas);

    /// Spawns the board as it stands. This is called again whenever the stage has been cleared.
    fn spawn(&self, stage: &mut Stage, root: Root);

    /// What a game of `mode` is called, and which others it competes with.
    fn heading(mode: &Self::Mode) -> Heading {
        let _ = mode;
        Heading::new("usual", phrase!(Self::ID))
    }

    /// What N starts after this game, which was made by `mode` if by any.
    fn sequel(&self, mode: Option<&Self::Mode>) -> Sequel<Self::Mode> {
        let _ = mode;
        Sequel::Another(Self::seeded(short_seed()))
    }

    /// What the records keep. With a `mode`, it includes the earlier boards of a run.
    fn result(&self, mode: Option<&Self::Mode>) -> u32 {
        let _ = mode;
        self.moves().len() as u32
    }

    /// Whether a game that has ended is a success, stars or no stars.
    fn is_won(&self, mode: Option<&Self::Mode>) -> bool {
        let _ = mode;
        true
    }

    /// Whether a game that ends here has failed at its task, and so earns no stars and no record.
    fn has_failed(&self) -> bool {
        false
    }

    /// Whether a game that has ended can still be taken up again by a move, and so is kept.
    fn can_be_rescued(&self, mode: Option<&Self::Mode>) -> bool {
        let _ = mode;
        false
    }

    /// The fields of the `finished` log line.
    fn summary(&self) -> String {
        format!("moves={}", self.moves().len())
    }

    /// The board that stands for the puzzle in menus. It is asked for once.
    fn emblem() -> Option<Self> {
        Self::make(&Self::seeded(0)).ok().map(|dealt| dealt.game)
    }

    /// Paints a picture of the how-to-play within `frame`, counting from 1.
    fn paint_lesson(lesson: usize, frame: Rect, canvas: &mut Canvas) {
        let _ = (lesson, frame, canvas);
    }

    /// What the debug overlay writes on a cell.
    fn cell_label(&self, cell: Cell) -> String {
        let _ = cell;
        String::new()
    }

    /// What a screen reader says is in a cell, in a word or two, as it reads a row.
    fn spoken_cell(&self, cell: Cell, locale: &Locale) -> String {
        let _ = locale;
        self.cell_label(cell)
    }

    /// All that it says with the cursor on `cell`: the place, what is there, and what can be done.
    fn spoken_cursor(&self, cell: Cell, locale: &Locale) -> String {
        tr!(
            locale,
            "spoken-at",
            what = self.spoken_cell(cell, locale),
            place = spoken_place(cell, locale)
        )
    }

    /// What it says of a move from this position: enough for a listener to make that move.
    fn spoken_move(&self, action: &Self::Move, locale: &Locale) -> String {
        let _ = (action, locale);
        String::new()
    }

    /// The stages of a finished timed game, each with the number of moves made by its end.
    fn splits(&self) -> Vec<Split> {
        Vec::new()
    }
}

/// One stage of a timed game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Split {
    /// What it is called. Stages of one name are compared between games.
    pub name: Phrase,
    /// The number of moves that had been made when it was done.
    pub end: usize,
}

impl Split {
    /// Pairs the two.
    pub fn new(name: Phrase, end: usize) -> Self {
        Self { name, end }
    }
}

/// A new board.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "P: Playable")]
#[non_exhaustive]
pub struct Dealt<P> {
    /// The game, before its first move.
    #[serde(serialize_with = "save_game", deserialize_with = "load_game")]
    pub game: P,
    /// The results that earn one, two and three stars.
    pub star_marks: Option<[u32; 3]>,
}

pub(crate) fn save_game<P: Playable, S: Serializer>(
    game: &P,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    game.save().serialize(serializer)
}

pub(crate) fn load_game<'de, P: Playable, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<P, D::Error> {
    P::load(&String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
}

impl<P> Dealt<P> {
    /// A board that earns no stars.
    pub fn new(game: P) -> Self {
        Self { game, star_marks: None }
    }

    /// With the results that earn one, two and three stars.
    #[must_use]
    pub fn with_stars(self, marks: [u32; 3]) -> Self {
        Self { star_marks: Some(marks), ..self }
    }
}

/// Why a board could not be made or loaded, in words for the player.
#[derive(Clone, Debug, Serialize, Deserialize, thiserror::Error)]
#[error("{0}")]
pub struct NoBoard(pub Phrase);

impl NoBoard {
    /// From an error that speaks one language only.
    pub fn because(cause: impl std::fmt::Display) -> Self {
        Self(Phrase::verbatim(puzzle_core::printable(&cause.to_string())))
    }
}

impl From<BoardError> for NoBoard {
    fn from(error: BoardError) -> Self {
        Self(error.message())
    }
}

impl From<ReadError> for NoBoard {
    fn from(error: ReadError) -> Self {
        Self(error.message())
    }
}

/// What comes after a game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Sequel<M> {
    /// A new game.
    Another(M),
    /// The same run goes on, and makes one record.
    Onward(M),
}

/// What a game is called.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Heading {
    /// The table of records that the game competes in. Each has one game under way at a time.
    pub category: String,
    /// The title of that table.
    pub category_name: Phrase,
    /// Shown at the top of the panel.
    pub title: Phrase,
    /// Shown under the title.
    pub subtitle: Phrase,
    /// Shown under the board.
    pub note: Phrase,
}

impl Heading {
    /// A heading whose table of records has the same title.
    pub fn new(category: impl Into<String>, title: Phrase) -> Self {
        let (category, category_name) = (category.into(), title.clone());
        Self {
            category,
            category_name,
            title,
            subtitle: Phrase::verbatim(""),
            note: Phrase::verbatim(""),
        }
    }
}

/// "Row 1, column 1", for the top-left cell.
pub fn spoken_place(cell: Cell, locale: &Locale) -> String {
    tr!(locale, "spoken-place", row = cell.row + 1, column = cell.column + 1)
}

/// A random seed that is short enough to read out.
pub(crate) fn short_seed() -> u64 {
    rand::random_range(0..1_000_000)
}

/// Orders results from the best to the worst.
pub(crate) fn best_first<P: Playable>(a: u32, b: u32) -> std::cmp::Ordering {
    if P::HIGHER_IS_BETTER { b.cmp(&a) } else { a.cmp(&b) }
}

/// How many of `marks` a result has reached.
pub(crate) fn stars_for<P: Playable>(marks: [u32; 3], result: u32) -> usize {
    marks.into_iter().filter(|&mark| best_first::<P>(result, mark).is_le()).count()
}

/// A small picture of the game that `saved` holds, less so many moves. It is loaded only to be painted.
pub(crate) fn thumbnail<P: Playable>(saved: String, undone: usize, size: Vec2) -> Widget {
    picture((P::ID, saved.clone(), undone), size, move |canvas| {
        let Ok(mut game) = P::load(&saved) else { return };
        (0..undone).map_while(|_| game.undo()).count();
        paint_within(&game, Rect::from_corners(Vec2::ZERO, size), canvas, |_| {});
    })
}

/// Paints `game` as large as it fits in `frame`, and then `marks` over it in board space.
pub(crate) fn paint_within<P: Playable>(
    game: &P,
    frame: Rect,
    canvas: &mut Canvas,
    marks: impl FnOnce(&mut Canvas),
) {
    let board = Rect::from_corners(Vec2::ZERO, extent(game.size())).inflate(P::BORDER.min(0.3));
    canvas.fitted(board, frame, |canvas| {
        game.paint(canvas);
        marks(canvas);
    });
}

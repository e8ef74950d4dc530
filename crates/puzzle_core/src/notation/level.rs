//! Levels and packs.

use super::level_file;
use super::{Notation, ReadError, Reader, messages, text};
use crate::{Grid, Words};

messages! {
    which_level(count: usize) =>
        "there are {count} levels here; choose one with --level N:",
        "这里有 {count} 个关卡，请用 --level N 选择一个：";
    no_such_level(number: usize, count: usize) =>
        "there is no level {number}; choose from 1 to {count}:",
        "没有第 {number} 关，请在 1 到 {count} 之间选择：";
}

/// A game, with what a level file says about it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Level<P: Notation> {
    /// What records are kept under; empty if the level has none.
    pub id: String,
    /// Its name, which may be empty.
    pub name: Words,
    /// A sentence that teaches something about it, which may be empty.
    pub note: Words,
    /// The game. Only one from a share code has moves.
    pub game: P,
    /// What the level asks of the player.
    pub target: Option<P::Target>,
    /// Each choice that the reader made between two readings, and how to get the other.
    pub reading_notes: Vec<Words>,
    /// Names in the board text that the game does not keep, such as letters for colours.
    pub(super) names: Vec<String>,
}

impl<P: Notation> Level<P> {
    /// A level with no name and no target.
    pub fn new(game: P) -> Self {
        let (name, note) = Default::default();
        Self {
            id: String::new(),
            name,
            note,
            game,
            target: None,
            reading_notes: Vec::new(),
            names: Vec::new(),
        }
    }

    /// Keeps names from the board text that the game does not, for [`Notation::cells`].
    #[must_use]
    pub fn with_names(self, names: Vec<String>) -> Self {
        Self { names, ..self }
    }

    /// Adds to [`Level::reading_notes`].
    #[must_use]
    pub fn with_reading_note(mut self, note: impl Into<Option<Words>>) -> Self {
        self.reading_notes.extend(note.into());
        self
    }

    /// The same as a [`Reader`] with [`Reader::with_level`] and a [`Reader::with_key`] for each of
    /// `overrides`, which says more plainly what it does.
    pub fn read(
        bytes: &[u8],
        number: Option<usize>,
        overrides: &[(&str, &str)],
    ) -> Result<Self, ReadError> {
        let reader = Reader::new(bytes).with_level(number);
        overrides.iter().fold(reader, |reader, &(key, value)| reader.with_key(key, value)).read()
    }

    /// The starting board's cells as board text writes them, under the names that were read.
    pub fn cells(&self) -> Grid<String> {
        self.game.cells(&self.names)
    }

    /// The starting board's rows as they were read, joined by `/`.
    pub fn rows(&self) -> String {
        text::write_rows::<P>(&self.cells())
    }
}

/// Levels in playing order.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pack<P: Notation> {
    /// Its name, which may be empty.
    pub name: Words,
    /// The levels.
    pub levels: Vec<Level<P>>,
}

impl<P: Notation> Pack<P> {
    /// A pack of `levels`.
    pub fn new(name: Words, levels: Vec<Level<P>>) -> Self {
        Self { name, levels }
    }

    /// Reads a level file, board text in any form, a share code, a Same Game ID or a CommonCode.
    ///
    /// Anything but a level file gives one level without a target. The pack is never empty.
    ///
    /// ```
    /// use puzzle_core::{Pack, star_pop};
    ///
    /// let pack = Pack::<star_pop::Game>::read(b"Warm-up\r\nR,,\r\nR,G,G\r\n")?;
    /// let level = pack.pick(None)?;
    /// assert_eq!(level.name.english(), "Warm-up");
    /// assert_eq!(level.game.board().remaining(), 4);
    /// # Ok::<(), puzzle_core::ReadError>(())
    /// ```
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        Reader::new(bytes).read_pack()
    }

    /// Reads a level file, and nothing else.
    pub fn from_ron(bytes: &[u8]) -> Result<Self, ReadError> {
        Reader::new(bytes).read_level_file()
    }

    /// Takes level `number`, counting from 1, or else the only level. The error lists them all.
    pub fn pick(mut self, number: Option<usize>) -> Result<Level<P>, ReadError> {
        let index = choose(self.levels.iter().map(|level| &level.name), number)?;
        Ok(self.levels.swap_remove(index))
    }

    /// The pack as a level file, which holds each game's starting board.
    pub fn to_ron(&self) -> String {
        level_file::write(self)
    }
}

pub(super) fn choose<'a>(
    names: impl ExactSizeIterator<Item = &'a Words>,
    number: Option<usize>,
) -> Result<usize, ReadError> {
    match (number, names.len()) {
        (None, 1) => Ok(0),
        (None, count) => Err(which_level(count).listing(names)),
        (Some(number), count) if (1..=count).contains(&number) => Ok(number - 1),
        (Some(number), count) => Err(no_such_level(number, count).listing(names)),
    }
}

//! Levels and packs, and the one reader that makes them of any input.

use super::level_file::{self, LevelFile};
use super::{Notation, ReadError, encoding, messages, share_code, text};
use crate::{Grid, Words};

messages! {
    not_a_level_file() =>
        "this is not a level file, which starts with `(version: 1,`",
        "这不是关卡文件；关卡文件以 `(version: 1,` 开头";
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
    /// Names in the board text that the game does not keep, such as letters for colours.
    pub(super) names: Vec<String>,
}

impl<P: Notation> Level<P> {
    /// A level with no name and no target.
    pub fn new(game: P) -> Self {
        let (name, note) = Default::default();
        Self { id: String::new(), name, note, game, target: None, names: Vec::new() }
    }

    /// Reads one level of whatever [`Pack::read`] takes, choosing as [`Pack::pick`] does.
    ///
    /// Each of `overrides` is a key of board text and a value that replaces the text's own. With
    /// any, the level's target and a shared game's moves no longer apply, and are dropped.
    ///
    /// ```
    /// use puzzle_core::{Cell, Level, klotski};
    ///
    /// let level = Level::<klotski::Game>::read(b"AB./C..", None, &[("goal", "A=1,2")])?;
    /// assert_eq!(level.game.board().pieces()[0].goal(), Some(Cell::new(1, 2)));
    /// # Ok::<(), puzzle_core::ReadError>(())
    /// ```
    pub fn read(
        bytes: &[u8],
        number: Option<usize>,
        overrides: &[(&str, &str)],
    ) -> Result<Self, ReadError> {
        let text = encoding::decode(bytes)?;
        if level_file::is_level_file(&text) {
            let file = LevelFile::parse(&text)?;
            return file.level(choose(file.names(), number)?, overrides);
        }
        let level = Self::from_text(&text, overrides)?;
        Pack::new(Words::default(), vec![level]).pick(number)
    }

    /// The starting board's cells as board text writes them, under the names that were read.
    pub fn cells(&self) -> Grid<String> {
        self.game.cells(&self.names)
    }

    /// Reads anything but a level file.
    pub(super) fn from_text(text: &str, overrides: &[(&str, &str)]) -> Result<Self, ReadError> {
        match share_code::read::<P>(text).transpose()? {
            Some(game) if overrides.is_empty() => Ok(Self::new(game)),
            Some(game) => text::read(&game.board_text(), overrides),
            None => text::read(text, overrides),
        }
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
        let text = encoding::decode(bytes)?;
        if level_file::is_level_file(&text) {
            return LevelFile::parse(&text)?.into_pack();
        }
        let level = Level::from_text(&text, &[])?;
        Ok(Self::new(level.name.clone(), vec![level]))
    }

    /// Reads a level file, and nothing else.
    pub fn from_ron(bytes: &[u8]) -> Result<Self, ReadError> {
        let text = encoding::decode(bytes)?;
        if !level_file::is_level_file(&text) {
            return Err(not_a_level_file());
        }
        LevelFile::parse(&text)?.into_pack()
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

fn choose<'a>(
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

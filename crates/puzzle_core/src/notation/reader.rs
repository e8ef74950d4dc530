//! The one way from bytes to levels.

use std::ops::Range;

use super::level::choose;
use super::level_file::{self, LevelFile};
use super::limits::{Limits, MAX_NAME_CHARS};
use super::text::{self, Passage};
use super::{Level, Notation, Pack, ReadError, encoding, messages};
use crate::Words;

messages! {
    not_a_level_file() =>
        "this is not a level file, which starts with `(version: 1,`",
        "这不是关卡文件；关卡文件以 `(version: 1,` 开头";
}

/// Reads a level file, board text in any form, a share code or an outside notation.
///
/// ```
/// use puzzle_core::{Cell, Reader, klotski};
///
/// let level = Reader::new("AB./C..").with_key("goal", "A=1,2").read::<klotski::Game>()?;
/// assert_eq!(level.game.board().pieces()[0].goal(), Some(Cell::new(1, 2)));
/// # Ok::<(), puzzle_core::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Reader<'a> {
    bytes: &'a [u8],
    number: Option<usize>,
    overrides: Vec<(String, String)>,
    limits: Limits,
}

impl<'a> Reader<'a> {
    /// A reader of text, or of the bytes of a file in any usual encoding.
    pub fn new(input: &'a (impl AsRef<[u8]> + ?Sized)) -> Self {
        Self { bytes: input.as_ref(), number: None, overrides: Vec::new(), limits: Limits::Stated }
    }

    /// Has [`Reader::read`] take level `number`, counting from 1.
    #[must_use]
    pub fn with_level(self, number: impl Into<Option<usize>>) -> Self {
        Self { number: number.into(), ..self }
    }

    /// Sets a key of board text, in place of what the text says for it.
    ///
    /// A level's target and a shared game's moves then no longer apply, and are dropped.
    #[must_use]
    pub fn with_key(mut self, key: impl Into<String>, value: impl Into<String>) -> Self {
        self.overrides.push((key.into(), value.into()));
        self
    }

    /// Takes any size of input, name and pack: for what the program itself has stored.
    #[must_use]
    pub fn without_limits(self) -> Self {
        Self { limits: Limits::Lifted, ..self }
    }

    /// Reads the chosen level, or else the only one. The error for several lists them.
    pub fn read<P: Notation>(self) -> Result<Level<P>, ReadError> {
        let text = self.text()?;
        if level_file::is_level_file(&text) {
            let file = LevelFile::<P>::parse(&text, self.limits)?;
            return file.level(choose(file.names(), self.number)?, &self.overrides, self.limits);
        }
        let level = read_passage(&Passage::whole(&text), &self.overrides, self.limits)?;
        choose([&level.name].into_iter(), self.number)?;
        Ok(level)
    }

    /// Reads every level in turn, so that one that is broken does not hide the rest.
    ///
    /// The input is a pack, boards parted by blank lines, or a board on each line. The error here
    /// is for an input that is unreadable as a whole.
    pub fn read_each<P: Notation>(self) -> Result<Levels<P>, ReadError> {
        let text = self.text()?;
        let (count, source) = if level_file::is_level_file(&text) {
            let file = LevelFile::parse_each(&text, self.limits)?;
            let count = file.names().len();
            (count, Source::File(file))
        } else {
            let passages = text::each_board::<P>(&text);
            (passages.len(), Source::Text(passages))
        };
        Ok(Levels { source, left: 0..count, overrides: self.overrides, limits: self.limits })
    }

    /// Reads all of a level file. Anything else gives a pack of one level.
    pub fn read_pack<P: Notation>(self) -> Result<Pack<P>, ReadError> {
        if level_file::is_level_file(&self.text()?) {
            return self.read_level_file();
        }
        let level = self.read::<P>()?;
        Ok(Pack::new(level.name.clone(), vec![level]))
    }

    pub(super) fn read_level_file<P: Notation>(self) -> Result<Pack<P>, ReadError> {
        let text = self.text()?;
        if !level_file::is_level_file(&text) {
            return Err(not_a_level_file());
        }
        let file = LevelFile::<P>::parse(&text, self.limits)?;
        let levels =
            (0..file.names().len()).map(|index| file.level(index, &self.overrides, self.limits));
        Ok(Pack::new(file.name(), levels.collect::<Result<_, _>>()?))
    }

    fn text(&self) -> Result<String, ReadError> {
        self.limits.check_bytes(self.bytes.len())?;
        encoding::decode(self.bytes)
    }
}

/// The levels of one input, each read when it is asked for. There is at least one.
pub struct Levels<P: Notation> {
    source: Source<P>,
    left: Range<usize>,
    overrides: Vec<(String, String)>,
    limits: Limits,
}

enum Source<P: Notation> {
    File(LevelFile<P>),
    Text(Vec<Passage>),
}

impl<P: Notation> Levels<P> {
    /// The name of the pack, which may be empty.
    pub fn name(&self) -> Words {
        match &self.source {
            Source::File(file) => file.name(),
            Source::Text(_) => Words::default(),
        }
    }

    /// Whether the input is a level file, and not board text or a code.
    pub fn is_level_file(&self) -> bool {
        matches!(self.source, Source::File(_))
    }
}

impl<P: Notation> Iterator for Levels<P> {
    type Item = Result<Level<P>, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let index = self.left.next()?;
        Some(match &self.source {
            Source::File(file) => file.level(index, &self.overrides, self.limits),
            Source::Text(passages) => read_passage(&passages[index], &self.overrides, self.limits),
        })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.left.size_hint()
    }
}

impl<P: Notation> ExactSizeIterator for Levels<P> {}

fn read_passage<P: Notation>(
    passage: &Passage,
    overrides: &[(String, String)],
    limits: Limits,
) -> Result<Level<P>, ReadError> {
    let level = text::read::<P>(passage, overrides)?;
    limits.check_words(&level.name, MAX_NAME_CHARS)?;
    Ok(level)
}

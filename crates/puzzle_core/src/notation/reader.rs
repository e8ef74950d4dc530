//! The one way from bytes to levels.

use super::encoding;
use super::error::ReadError;
use super::fault::{ReadFault, ReadingNote};
use super::level::{Fit, Level, Notation};
use super::level_file::{self, LevelFile};
use super::limits::{Limits, MAX_LEVELS, MAX_NAME_CHARS};
use super::text::{self, Line};
use crate::Words;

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
        let (text, note) = self.text()?;
        let level = if level_file::is_level_file(&text) {
            let file = LevelFile::<P>::parse(&text, self.limits)?;
            file.level(choose(file.names(), self.number)?, &self.overrides, self.limits)?
        } else {
            let level = text::only_board(&text, &self.overrides)?;
            choose([&level.name].into_iter(), self.number)?;
            level
        };
        self.limits.check_words(&level.name, MAX_NAME_CHARS)?;
        Ok(level.with_reading_notes(note))
    }

    /// Reads every level in turn, so that one that is broken does not hide the rest.
    ///
    /// The input is a pack, boards parted by blank lines, or a board on each line. The error here
    /// is for an input that is unreadable as a whole.
    pub fn read_each<P: Notation>(self) -> Result<Levels<P>, ReadError> {
        let (text, note) = self.text()?;
        let Self { overrides, limits, .. } = self;
        let (mut name, is_level_file) = (Words::default(), level_file::is_level_file(&text));
        let levels: Box<Each<P>> = if is_level_file {
            let file = LevelFile::<P>::parse_each(&text, limits)?;
            let count = file.names().len();
            name = file.name();
            Box::new((0..count).map(move |index| file.level(index, &overrides, limits)))
        } else {
            let boards = text::each_board::<P>(&text).into_iter();
            Box::new(boards.map(move |lines| text::one_board(&lines, &overrides)))
        };
        let levels = levels.map(move |level| {
            let level = level?.with_reading_notes(note.clone());
            limits.check_words(&level.name, MAX_NAME_CHARS).map(|()| level)
        });
        Ok(Levels { name, is_level_file, levels: Box::new(levels) })
    }

    /// How likely it is that the input was meant for `P`, even if it has a fault.
    ///
    /// Where the user has not said which puzzle a text is, take the one that it fits best.
    ///
    /// ```
    /// use puzzle_core::{Fit, Reader, numbers, star_pop};
    ///
    /// let mistyped = Reader::new("8 1 3/4 3 2/7 6 0");
    /// assert_eq!(mistyped.fit::<numbers::Game>(), Fit::Likely);
    /// assert_eq!(mistyped.fit::<star_pop::Game>(), Fit::Doubtful);
    /// ```
    pub fn fit<P: Notation>(&self) -> Fit {
        let Ok((text, _)) = self.text() else { return Fit::No };
        match self.clone().read::<P>() {
            Err(error) if error.is_other_puzzle() => Fit::No,
            _ if level_file::is_level_file(&text) => Fit::Likely,
            read => Line::of_one_board::<P>(&text)
                .map_or(Fit::No, |it| text::fit::<P>(&it, read.is_ok())),
        }
    }

    fn text(&self) -> Result<(String, Option<ReadingNote>), ReadError> {
        self.limits.check_bytes(self.bytes.len())?;
        encoding::decode(self.bytes)
    }
}

type Each<P> = dyn ExactSizeIterator<Item = Result<Level<P>, ReadError>>;

/// The levels of one input, each read when it is asked for. There is at least one.
pub struct Levels<P: Notation> {
    name: Words,
    is_level_file: bool,
    levels: Box<Each<P>>,
}

impl<P: Notation> Levels<P> {
    /// The name of the pack, which may be empty.
    pub fn name(&self) -> Words {
        self.name.clone()
    }

    /// Whether the input is a level file, and not board text or a code.
    pub fn is_level_file(&self) -> bool {
        self.is_level_file
    }
}

impl<P: Notation> Iterator for Levels<P> {
    type Item = Result<Level<P>, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.levels.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.levels.size_hint()
    }
}

impl<P: Notation> ExactSizeIterator for Levels<P> {}

fn choose<'a>(
    names: impl ExactSizeIterator<Item = &'a Words>,
    number: Option<usize>,
) -> Result<usize, ReadError> {
    let fault = match (number, names.len()) {
        (None, 1) => return Ok(0),
        (None, count) => ReadFault::WhichLevel(count),
        (Some(number), count) if (1..=count).contains(&number) => return Ok(number - 1),
        (Some(number), count) => ReadFault::NoSuchLevel(number, count),
    };
    Err(ReadError::new(fault).listing(names.take(MAX_LEVELS)))
}

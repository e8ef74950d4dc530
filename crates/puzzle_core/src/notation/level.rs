//! What a puzzle implements to be read and written, and the level that reading gives.

use std::fmt::Debug;

use super::bits::{BitReader, BitWriter};
use super::characters::printable;
use super::error::ReadError;
use super::keys::Keys;
use super::sheet::Sheet;
use super::target::TargetFields;
use super::{share_code, writing};
use crate::{Grid, Phrase, Puzzle, Words, phrase};

/// A puzzle whose games can be written as text, which a [`Reader`](crate::Reader) reads back.
///
/// ```
/// use puzzle_core::{Notation, Reader, klotski};
///
/// let game: klotski::Game = Reader::new("1A9BF0C").read()?.game;
/// assert_eq!(game.board_text(), "BAAC/BAAC/DEEF/DGHF/I..J\ngoal: A=3,1");
/// assert_eq!(game.share_code().parse(), Ok(game));
/// # Ok::<(), puzzle_core::ReadError>(())
/// ```
///
/// Any crate may implement it, with a target and four methods: [`from_sheet`](Self::from_sheet)
/// and [`cells`](Self::cells) for board text and level files, and [`encode`](Self::encode) and
/// [`decode`](Self::decode) for share codes.
pub trait Notation: Puzzle {
    /// What a level asks of the player: `()` for nothing, `usize` for a par, or a type of its own.
    type Target: TargetFields + Clone + Debug + PartialEq + Send + Sync + 'static;

    /// The puzzle's own keys in board text, in small letters. `name` and `empty` are common to all.
    const KEYS: &'static [&'static str] = &[];

    /// Whether a board with no other mark for its empty cells may use spaces.
    const SPACES_MAY_BE_EMPTY: bool = false;

    /// Whether each cell is a different number. The grammar then has the rules of Numbers.
    const CELLS_ARE_NUMBERS: bool = false;

    /// The widths and heights of the boards that people write on one line, with no row ends.
    const ONE_LINE_SIZES: &'static [(usize, usize)] = &[];

    /// The newest version of the puzzle's share codes and level files that this code can read.
    const FORMAT_VERSION: u64 = 1;

    /// Makes a game of board text.
    ///
    /// Where it chooses between two readings, it says so with [`Level::with_reading_notes`].
    fn from_sheet(sheet: &Sheet, keys: &Keys) -> Result<Level<Self>, ReadError>;

    /// The starting board's cells as board text writes them.
    ///
    /// `names` is what [`from_sheet`](Self::from_sheet) gave to [`Level::with_names`], or empty.
    fn cells(&self, names: &[String]) -> Grid<String>;

    /// Writes the body of a share code: the starting board, the rules and the moves.
    fn encode(&self, bits: &mut BitWriter);

    /// Reads the body of a share code, and [`replay`]s its moves.
    fn decode(bits: &mut BitReader) -> Result<Self, ReadError>;

    /// The keys and values that board text needs beside the [`cells`](Self::cells).
    fn key_values(&self) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// Reads another program's notation for the puzzle, if that is what `text` could be.
    ///
    /// It is asked before the text is cut into cells, and gives `None` to let that happen.
    fn from_outside(text: &str, keys: &Keys) -> Option<Result<Level<Self>, ReadError>> {
        let _ = (text, keys);
        None
    }

    /// Whether `text` is so plainly such a notation that it cannot be a row of any board.
    fn is_plainly_outside(text: &str) -> bool {
        let _ = text;
        false
    }

    /// How likely it is that `sheet` was meant for this puzzle, whether or not it `is_valid`.
    fn fit(sheet: &Sheet, is_valid: bool) -> Fit {
        let _ = sheet;
        if is_valid { Fit::Possible } else { Fit::No }
    }

    /// The oldest version of the formats that can hold this game.
    ///
    /// Codes and files are written in it, so that older releases open all that they can, and know
    /// the rest to be newer. [`BitReader::version`] gives it back.
    fn format_version(&self) -> u64 {
        1
    }

    /// The starting board on one line, then its keys on a line each.
    ///
    /// Klotski pieces read back in reading order. In every notation, a piece whose name is not
    /// made of letters and digits is given an unused letter.
    fn board_text(&self) -> String {
        writing::board_text(&self.cells(&[]), Self::CELLS_ARE_NUMBERS, &self.key_values())
    }

    /// The board, the rules and every move, as one word with a version and a checksum.
    fn share_code(&self) -> String {
        let mut body = BitWriter::default();
        self.encode(&mut body);
        share_code::write(Self::ID, self.format_version(), body)
    }
}

/// How likely it is that a text was meant for a puzzle, from the least. It may be so and have faults.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// It cannot be read, and does not look like the puzzle's boards.
    No,
    /// It can be read, but hardly anybody would mean it so: `hello` is a row of five tiles.
    Doubtful,
    /// It is like the puzzle's boards, and perhaps like another's.
    Possible,
    /// It names the puzzle, or has what only that puzzle's boards have.
    Likely,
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
    pub reading_notes: Vec<Phrase>,
    /// Names in the board text that the game does not keep, such as letters for colours.
    pub(super) names: Vec<String>,
    pub(super) came_as_code: bool,
}

/// A level's name, note and target, as its share code carries them.
type Label<P> = (Words, Words, Option<<<P as Notation>::Target as TargetFields>::Fields>);

impl<P: Notation> Level<P> {
    /// The share code of its game, with a label that carries its name, note and target.
    pub fn share_code(&self) -> String {
        let (name, note) = (self.name.clone(), self.note.clone());
        let is_bare = name.is_empty() && note.is_empty() && self.target.is_none();
        let label: Label<P> = (name, note, self.target.as_ref().map(TargetFields::to_fields));
        let label = ron::to_string(&label).ok().filter(|_| !is_bare);
        self.game.share_code() + &label.as_deref().map(share_code::write_label).unwrap_or_default()
    }

    /// Whether it was read from a share code, and not from board text or a level file.
    pub fn came_as_code(&self) -> bool {
        self.came_as_code
    }

    /// The board is worth having even if its label has been cut short, so that is only noted.
    pub(super) fn labelled(self, label: &[u8]) -> Self {
        let read = || {
            let (name, note, target): Label<P> = ron::de::from_bytes(label).ok()?;
            let target = target.as_ref().map(P::Target::from_fields).transpose().ok()?;
            let [name, note] =
                [name, note].map(|it| Words::new(printable(it.english()), printable(it.chinese())));
            Some((name, note, target))
        };
        match read() {
            Some((name, note, target)) => Self { name, note, target, ..self },
            None => self.with_reading_notes([phrase!("note-label-damaged")]),
        }
    }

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
            came_as_code: false,
        }
    }

    /// Keeps names from the board text that the game does not, for [`Notation::cells`].
    #[must_use]
    pub fn with_names(self, names: Vec<String>) -> Self {
        Self { names, ..self }
    }

    /// Adds to [`Level::reading_notes`].
    #[must_use]
    pub fn with_reading_notes(mut self, notes: impl IntoIterator<Item: Into<Phrase>>) -> Self {
        self.reading_notes.extend(notes.into_iter().map(Into::into));
        self
    }

    /// The starting board's cells as board text writes them, under the names that were read.
    pub fn cells(&self) -> Grid<String> {
        self.game.cells(&self.names)
    }

    /// The starting board's rows as they were read, joined by `/`.
    pub fn rows(&self) -> String {
        writing::rows(&self.cells(), P::CELLS_ARE_NUMBERS)
    }
}

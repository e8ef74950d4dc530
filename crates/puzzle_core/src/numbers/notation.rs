//! The part that Numbers has in board text, level files and share codes.

use std::fmt;
use std::str::FromStr;

use super::{Board, Game, InvalidBoard, Move};
use crate::Direction::{self, Down, Left, Right, Up};
use crate::notation::{BitReader, BitWriter, Keys, Mark, Sheet, damaged_code, notes, replay};
use crate::{Grid, Level, Notation, Puzzle, ReadError, Reader, Size};

/// Saved games are share codes, so this order is fixed for good.
const WAYS: [Direction; 4] = [Up, Down, Left, Right];

notes! {
    highest_as_gap(number: usize) =>
        "The board has no gap, so {number} was read as the gap. If another cell is empty, write `0` there.",
        "棋盘上没有空格，所以 {number} 被当作空格。如果空格在别处，请在那里写 `0`。";
}

impl Notation for Game {
    /// The fewest steps.
    type Target = usize;

    const CELLS_ARE_SPACED: bool = true;
    const ONE_LINE_SIZES: &'static [(usize, usize)] = &[(3, 3), (4, 4), (5, 5)];

    fn from_sheet(sheet: &Sheet, _: &Keys) -> Result<Level<Self>, ReadError> {
        let size = Board::solved(sheet.marks().size())?.size();
        let mut numbers = Grid::filled(size, 0);
        for (cell, &mark) in sheet.marks().iter() {
            numbers[cell] = match mark {
                Mark::Empty | Mark::Zero(_) => 0,
                Mark::Name(name) => name.parse().map_err(|_| sheet.refuse(cell))?,
                Mark::Symbol(_) => return Err(sheet.refuse(cell)),
            };
        }
        // Many programs number the gap as they would one more tile.
        let has = |wanted| numbers.iter().any(|(_, &number)| number == wanted);
        let note = (1..=size.area()).all(has).then(|| highest_as_gap(size.area()));
        if note.is_some() {
            numbers = Grid::from_fn(size, |cell| numbers[cell] % size.area());
        }
        let board = Board::new(&numbers).map_err(|error| match error {
            InvalidBoard::Repeated { cell, .. } | InvalidBoard::TooHigh { cell, .. } => {
                sheet.locate(error.into(), cell)
            }
            InvalidBoard::Size(_) => error.into(),
        })?;
        Ok(Level::new(Self::new(board)).with_reading_note(note))
    }

    fn cells(&self, _: &[String]) -> Grid<String> {
        let board = self.start();
        Grid::from_fn(board.size(), |cell| board.get(cell).unwrap_or(0).to_string())
    }

    fn encode(&self, bits: &mut BitWriter) {
        let size = self.start().size();
        bits.size(size);
        self.start().tiles.iter().for_each(|&tile| bits.choice(tile.into(), size.area()));
        bits.number(self.moves().len());
        for action in self.moves() {
            bits.one_of(&action.way, &WAYS);
            bits.choice(action.tiles - 1, longest_line(size));
        }
    }

    fn decode(bits: &mut BitReader) -> Result<Self, ReadError> {
        let size = bits.size()?;
        let mut numbers = Grid::filled(size, 0);
        for cell in size.cells() {
            numbers[cell] = bits.choice(size.area())?;
        }
        let game = Self::new(Board::new(&numbers).map_err(|_| damaged_code())?);
        replay(game, bits.number()?, || {
            Ok(Move::new(bits.one_of(&WAYS)?, bits.choice(longest_line(size))? + 1))
        })
    }
}

fn longest_line(size: Size) -> usize {
    size.width().max(size.height()) - 1
}

/// Reads whatever a [`Reader`] does.
impl FromStr for Game {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(Reader::new(text).read()?.game)
    }
}

/// Reads whatever a [`Reader`] does. A share code gives the board after its moves.
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        text.parse().map(|game: Game| game.board().clone())
    }
}

/// Writes board text.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Game::new(self.clone()).board_text().fmt(f)
    }
}

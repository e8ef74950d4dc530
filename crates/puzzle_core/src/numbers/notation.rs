//! The part that Numbers has in board text, level files and share codes.

use std::collections::HashSet;

use super::{Board, Game, Goal, InvalidBoard, Move};
use crate::Direction::{self, Down, Left, Right, Up};
use crate::notation::{
    BitReader, BitWriter, GameId, Keys, Mark, Sheet, damaged_code, excerpt, replay,
};
use crate::words::phrase_enum;
use crate::{Fit, Grid, Level, Notation, Puzzle, ReadError, Size};

/// Saved games are share codes, so this order is fixed for good.
const WAYS: [Direction; 4] = [Up, Down, Left, Right];
/// The version of the formats that brought goals other than gap-last.
const WITH_GOAL: u64 = 2;

phrase_enum! {
    enum NumbersNote {
        HighestAsGap(number: usize) => "read-numbers-highest-as-gap";
        SolvableForOtherGoal(goal: String) => "read-numbers-solvable-for-other-goal";
        NearerToOtherGoal(goal: String) => "read-numbers-nearer-to-other-goal";
    }
}

phrase_enum! {
    enum NumbersFault {
        UnknownGoal(goal: String) => "read-numbers-unknown-goal";
    }
}

impl Notation for Game {
    /// The fewest steps.
    type Target = usize;

    const KEYS: &'static [&'static str] = &["goal"];
    const FORMAT_VERSION: u64 = WITH_GOAL;
    const CELLS_ARE_NUMBERS: bool = true;
    const ONE_LINE_SIZES: &'static [(usize, usize)] =
        &[(2, 2), (3, 3), (4, 4), (5, 5), (6, 6), (7, 7), (8, 8), (9, 9), (10, 10)];

    fn from_sheet(sheet: &Sheet, keys: &Keys) -> Result<Level<Self>, ReadError> {
        let numbers = numbers_of(sheet);
        // One mark that is no number is the gap, unless the board has another.
        let has_gap = numbers.iter().any(|(_, &number)| number == Some(0));
        let mut marks = numbers.iter().filter(|(_, number)| number.is_none());
        if let Some((cell, _)) = marks.nth(usize::from(!has_gap)) {
            return Err(sheet.refuse(cell));
        }
        // Many programs number the gap as they would one more tile.
        let size = numbers.size();
        let has = |wanted| numbers.iter().any(|(_, &number)| number == Some(wanted));
        let gap = (1..=size.area()).all(has).then_some(size.area());
        let number = |cell| numbers[cell].filter(|&number| Some(number) != gap).unwrap_or(0);
        let board = Board::new(&Grid::from_fn(size, number)).map_err(|error| match error {
            InvalidBoard::Repeated { cell, .. } | InvalidBoard::TooHigh { cell, .. } => {
                sheet.locate(error, cell)
            }
            InvalidBoard::Size(_) => error.into(),
        })?;
        let goal = keys.one("goal", |value| goal_of(value, &board))?;
        let doubt = goal.is_none().then(|| other_goal(&board)).flatten();
        let notes = gap.map(NumbersNote::HighestAsGap).into_iter().chain(doubt);
        let board = board.with_goal(goal.unwrap_or_default());
        Ok(Level::new(Self::new(board)).with_reading_notes(notes))
    }

    fn key_values(&self) -> Vec<(&'static str, String)> {
        let goal = Some(self.start().goal()).filter(|&goal| goal != Goal::GapLast);
        goal.map(|goal| ("goal", goal.name().to_owned())).into_iter().collect()
    }

    fn format_version(&self) -> u64 {
        if self.start().goal() == Goal::GapLast { 1 } else { WITH_GOAL }
    }

    /// Reads a game ID of Simon Tatham's Fifteen, or a board as one number with `0x` before it.
    fn from_outside(text: &str, keys: &Keys) -> Option<Result<Level<Self>, ReadError>> {
        let cells = match GameId::parse(text) {
            Some(id) => id.is_of_fifteen().then(|| id.tiles())?,
            None => Ok(hexadecimal(text)?),
        };
        Some(cells.and_then(|cells| Self::from_sheet(&Sheet::of(&cells, keys)?, keys)))
    }

    fn is_plainly_outside(text: &str) -> bool {
        GameId::parse(text).is_some_and(|id| id.is_of_fifteen()) || hexadecimal(text).is_some()
    }

    /// A board with a slip or two still has nearly every number once.
    fn fit(sheet: &Sheet, is_valid: bool) -> Fit {
        let (numbers, size) = (numbers_of(sheet), sheet.marks().size());
        let different: HashSet<usize> = numbers.iter().filter_map(|(_, &number)| number).collect();
        let found = (0..=size.area()).filter(|number| different.contains(number)).count();
        let is_near = found + 2 >= size.area() && size.area() > 4 && size.height() > 1;
        if is_valid || is_near { Fit::Likely } else { Fit::No }
    }

    fn cells(&self, _: &[String]) -> Grid<String> {
        let board = self.start();
        Grid::from_fn(board.size(), |cell| board.get(cell).unwrap_or(0).to_string())
    }

    fn encode(&self, bits: &mut BitWriter) {
        let size = self.start().size();
        if self.format_version() >= WITH_GOAL {
            bits.one_of(&self.start().goal(), &Goal::ALL);
        }
        bits.size(size);
        self.start().tiles.iter().for_each(|&tile| bits.choice(tile.into(), size.area()));
        bits.number(self.moves().len());
        for action in self.moves() {
            bits.one_of(&action.way, &WAYS);
            bits.choice(action.tiles - 1, longest_line(size));
        }
    }

    fn decode(bits: &mut BitReader) -> Result<Self, ReadError> {
        let goal =
            if bits.version() >= WITH_GOAL { bits.one_of(&Goal::ALL)? } else { Goal::GapLast };
        let size = bits.size()?;
        let mut numbers = Grid::filled(size, 0);
        for cell in size.cells() {
            numbers[cell] = bits.choice(size.area())?;
        }
        let game = Self::new(Board::new(&numbers).map_err(|_| damaged_code())?.with_goal(goal));
        replay(game, bits.number()?, || {
            Ok(Move::new(bits.one_of(&WAYS)?, bits.choice(longest_line(size))? + 1))
        })
    }
}

/// A goal by its name, or by its rows as an answer shows them.
fn goal_of(value: &str, board: &Board) -> Result<Goal, ReadError> {
    let name = value.to_ascii_lowercase().replace([' ', '_'], "-");
    let numbers = value.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse::<u8>().ok());
    let is_meant = |&goal: &Goal| {
        goal.name() == name || numbers.clone().eq(board.clone().with_goal(goal).finished().tiles)
    };
    let unknown = || ReadError::new(NumbersFault::UnknownGoal(excerpt(value)));
    Goal::ALL.into_iter().find(is_meant).ok_or_else(unknown)
}

fn other_goal(board: &Board) -> Option<NumbersNote> {
    let goal = board.likelier_goal()?;
    Some(match board.clone().with_goal(goal).is_solvable() && !board.is_solvable() {
        true => NumbersNote::SolvableForOtherGoal(goal.name().to_owned()),
        false => NumbersNote::NearerToOtherGoal(goal.name().to_owned()),
    })
}

/// The number in each cell, if it holds one. The gap is 0.
fn numbers_of(sheet: &Sheet) -> Grid<Option<usize>> {
    let marks = sheet.marks();
    // Sixteen tiles of one character each can only be hexadecimal.
    let is_hexadecimal =
        marks.size().area() == 16 && sheet.names().keys().all(|name| name.len() == 1);
    Grid::from_fn(marks.size(), |cell| match marks[cell] {
        Mark::Empty | Mark::Zero(_) => Some(0),
        Mark::Name(name) => usize::from_str_radix(name, if is_hexadecimal { 16 } else { 10 }).ok(),
        Mark::Symbol(_) => None,
    })
}

/// A program leaves out the first digit where that is the gap.
fn hexadecimal(text: &str) -> Option<Grid<&str>> {
    let digits = text.strip_prefix("0x").or_else(|| text.strip_prefix("0X"))?;
    let is_board = matches!(digits.len(), 15 | 16) && u64::from_str_radix(digits, 16).is_ok();
    let mut cells =
        ["0"].into_iter().chain(digits.split_inclusive(|_| true)).skip(digits.len() / 16);
    is_board.then_some(Grid::from_fn(Size::new(4, 4).ok()?, |_| cells.next().unwrap_or("0")))
}

fn longest_line(size: Size) -> usize {
    size.width().max(size.height()) - 1
}

crate::notation::parse_and_display!(Game::new);

//! Printing answers and failures, and the exit status that goes with them.

use std::io::{self, ErrorKind, Write};

use puzzle_core::{Argument, Cell, Grid, Level, Notation, Phrase, Puzzle, phrase};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::language::word;

/// The exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Answered = 0,
    BadInput = 2,
    GaveUp = 3,
}

impl Status {
    /// The graver of the two.
    pub fn or(self, other: Self) -> Self {
        if self == Self::Answered || other == Self::BadInput { other } else { self }
    }
}

/// Why a command has no answer.
pub type Failure = Phrase;

/// `cause`, after the file or the level that it is about.
pub fn at(place: &Phrase, cause: impl Into<Argument>) -> Failure {
    phrase!("cli-at", place, cause)
}

fn cannot_print(error: impl ToString) -> Failure {
    phrase!("cli-cannot-print", cause = error.to_string())
}

/// Prints a line. A reader that has stopped listening, as `head` does, is no failure.
pub fn print(text: &str) -> Result<(), Failure> {
    match io::stdout().write_all(format!("{text}\n").as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(cannot_print(error)),
        _ => Ok(()),
    }
}

pub fn print_json(answer: &impl Serialize) -> Result<(), Failure> {
    print(&serde_json::to_string(answer).map_err(cannot_print)?)
}

/// Prints an answer of `solve`, with the board as it was read and the reader's notes.
pub fn print_answer<P: Notation>(answer: &impl Serialize, level: &Level<P>) -> Result<(), Failure> {
    #[derive(Serialize)]
    struct Answer<'a, T> {
        #[serde(flatten)]
        answer: &'a T,
        board: String,
        notes: Vec<String>,
    }
    let notes = level.reading_notes.iter().map(word).collect();
    print_json(&Answer { answer, board: level.rows(), notes })
}

/// Reports one board of several that cannot be read.
pub fn refuse(failure: &Failure, json: bool) -> Result<Status, Failure> {
    if json {
        print_json(&serde_json::json!({ "error": word(failure) }))?;
    } else {
        complain(failure);
    }
    Ok(Status::BadInput)
}

pub fn complain(cause: &Failure) {
    tell(&phrase!("cli-error", cause));
}

/// Prints a line to standard error, where there is nobody left to tell if that fails.
pub fn tell(message: &Phrase) {
    let _ = writeln!(io::stderr(), "{}", word(message));
}

/// Whether an answer is proven the best, as the end of a sentence.
pub fn proof(optimal: bool) -> Phrase {
    if optimal { phrase!("cli-optimal") } else { phrase!("cli-not-proven-optimal") }
}

/// Pads `text` to `width` columns of a terminal, where a Chinese character takes two.
pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// The level's name and starting board, as they were read.
pub fn level<P: Notation>(level: &Level<P>) -> String {
    let mut text = match [level.name.english(), level.name.chinese()] {
        ["", _] => String::new(),
        [english, chinese] if english == chinese => format!("{english}\n\n"),
        [english, chinese] => format!("{english} ({chinese})\n\n"),
    };
    text += &board(&level.cells());
    for note in &level.reading_notes {
        text += &format!("\n{}\n", word(&phrase!("cli-reading-note", note)));
    }
    if let count @ 1.. = Puzzle::moves(&level.game).len() {
        let moves = phrase!("cli-moves", count);
        text += &format!("\n{}\n", word(&phrase!("cli-shared-game", moves)));
    }
    text
}

fn board(cells: &Grid<String>) -> String {
    let widest = cells.iter().map(|(_, name)| name.width()).max().unwrap_or(1);
    let line = |row| {
        let cell = |column| padded(&cells[Cell::new(row, column)], widest + 1);
        format!("  {}\n", (0..cells.size().width()).map(cell).collect::<String>().trim_end())
    };
    (0..cells.size().height()).map(line).collect()
}

/// The first line of a game's board text, and its keys.
pub fn rows_and_keys(game: &impl Notation) -> (String, String) {
    let text = game.board_text();
    let (rows, keys) = text.split_once('\n').unwrap_or((&text, ""));
    (rows.trim_end_matches('/').to_owned(), keys.to_owned())
}

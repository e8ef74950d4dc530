//! Printing answers and failures, and the exit status that goes with them.

use std::io::{self, ErrorKind, Write};

use puzzle_core::{Cell, Grid, Level, Notation, Puzzle, ReadError, Words};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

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

/// Why a command has no answer. Files are given by their printable names.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}: an argument holds a control character, or is not valid text")]
    Usage(clap::error::ErrorKind),
    #[error("{0}: {1}")]
    Open(String, io::Error),
    #[error("{0}: {1}")]
    Read(String, ReadError),
    #[error("{0}")]
    Refused(String),
    #[error("could not write the answer: {0}")]
    Write(io::Error),
    #[error("could not write {0}: {1}")]
    Save(String, io::Error),
}

/// Prints a line. A reader that has stopped listening, as `head` does, is no failure.
pub fn print(text: &str) -> Result<(), Failure> {
    match io::stdout().write_all(format!("{text}\n").as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Failure::Write(error)),
        _ => Ok(()),
    }
}

pub fn print_json(answer: &impl Serialize) -> Result<(), Failure> {
    print(&serde_json::to_string(answer).map_err(|error| Failure::Write(error.into()))?)
}

/// Prints an answer of `solve`, with the board as it was read and the reader's notes.
pub fn print_answer<P: Notation>(answer: &impl Serialize, level: &Level<P>) -> Result<(), Failure> {
    #[derive(Serialize)]
    struct Answer<'a, T> {
        #[serde(flatten)]
        answer: &'a T,
        board: String,
        notes: Vec<&'a str>,
    }
    print_json(&Answer { answer, board: level.rows(), notes: notes(level).collect() })
}

/// Reports one board of several that cannot be read.
pub fn refuse(failure: &Failure, json: bool) -> Result<Status, Failure> {
    if json {
        print_json(&serde_json::json!({ "error": failure.to_string() }))?;
    } else {
        complain(failure);
    }
    Ok(Status::BadInput)
}

/// The reader's notes, in the user's language.
pub fn notes<P: Notation>(level: &Level<P>) -> impl Iterator<Item = &str> {
    level.reading_notes.iter().map(language())
}

/// Picks the user's language.
pub fn language() -> fn(&Words) -> &str {
    let is_chinese = sys_locale::get_locale().is_some_and(|locale| locale.starts_with("zh"));
    if is_chinese { Words::chinese } else { Words::english }
}

pub fn complain(failure: &impl std::fmt::Display) {
    tell(&format!("error: {failure}"));
}

/// Prints a line to standard error, where there is nobody left to tell if that fails.
pub fn tell(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}

/// `1 move`, `2 moves`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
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
    notes(level).for_each(|note| text += &format!("\nNote: {note}\n"));
    if let played @ 1.. = Puzzle::moves(&level.game).len() {
        let played = counted(played, "move");
        text += &format!("\nThe shared game has {played}. This is its starting board.\n");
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

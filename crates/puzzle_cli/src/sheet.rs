//! `--sheet`: a Klotski solution as a file to print.

use std::fs;
use std::path::Path;

use puzzle_core::klotski::{Game, Move, sheet};
use puzzle_core::{Level, Phrase, Puzzle, phrase};

use crate::input;
use crate::language::word;
use crate::output::Failure;

/// Refuses, before any search, a path that could not take the sheet or would cost the user a board.
pub fn check_path(path: &Path, board: &Path) -> Result<(), Failure> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let cause = if input::is_standard_input(path) {
        return Err(phrase!("cli-sheet-needs-a-file"));
    } else if path.is_dir() {
        phrase!("cli-is-a-folder")
    } else if folder.is_some_and(|folder| !folder.is_dir()) {
        phrase!("cli-no-such-folder")
    } else if path
        .canonicalize()
        .is_ok_and(|it| board.canonicalize().is_ok_and(|board| board == it))
    {
        phrase!("cli-is-the-board")
    } else {
        return Ok(());
    };
    Err(phrase!("cli-sheet-refused", file = input::name(path), cause))
}

pub fn write(path: &Path, level: &Level<Game>, line: &[Move]) -> Result<(), Failure> {
    let mut game = level.game.restarted();
    for action in line {
        game.play(action).expect("the solver's moves are legal");
    }
    let title = word(&Phrase::verbatim(&level.name));
    fs::write(path, sheet(&game, &title, &word)).map_err(|error| {
        phrase!("cli-cannot-save", file = input::name(path), cause = error.to_string())
    })
}

//! `--sheet`: a Klotski solution as a file to print.

use std::fs;
use std::path::Path;

use puzzle_core::klotski::{Game, Move, sheet};
use puzzle_core::{Level, Puzzle};

use crate::input;
use crate::output::{self, Failure};

/// Refuses, before any search, a path that could not take the sheet or would cost the user a board.
pub fn check_path(path: &Path, board: &Path) -> Result<(), Failure> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let cause = if input::is_standard_input(path) {
        return Err(Failure::Refused("--sheet takes the name of a file, not -".to_owned()));
    } else if path.is_dir() {
        "it is a folder"
    } else if folder.is_some_and(|folder| !folder.is_dir()) {
        "its folder does not exist"
    } else if path
        .canonicalize()
        .is_ok_and(|it| board.canonicalize().is_ok_and(|board| board == it))
    {
        "it is the board's own file"
    } else {
        return Ok(());
    };
    Err(Failure::Refused(format!("cannot write the sheet to {}: {cause}", input::name(path))))
}

pub fn write(path: &Path, level: &Level<Game>, line: &[Move]) -> Result<(), Failure> {
    let mut game = level.game.restarted();
    for action in line {
        game.play(action).expect("the solver's moves are legal");
    }
    fs::write(path, sheet(&game, &level.name, output::language()))
        .map_err(|error| Failure::Save(input::name(path), error))
}

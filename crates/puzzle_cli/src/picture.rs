//! Getting a board from a picture.

use puzzle_core::{Phrase, Puzzle, phrase};
use puzzle_vision::{Guidance, Kind, Picture, Reading};

use crate::output::{self, Failure};

/// If `bytes` are a picture, its board text and the notes to go with it. Otherwise `bytes`.
pub fn as_text<P: Puzzle>(
    name: &Phrase,
    bytes: Vec<u8>,
) -> Result<(Vec<u8>, Vec<Phrase>), Failure> {
    let mut kinds = [Kind::StarPop, Kind::Klotski, Kind::Numbers].into_iter();
    match kinds.find(|kind| kind.id() == P::ID).filter(|_| puzzle_vision::is_picture(&bytes)) {
        Some(kind) => {
            let reading = read(kind, name, &bytes)?;
            let notes = [phrase!("picture-note")].into_iter().chain(doubts(&reading));
            Ok((reading.board_text().into_bytes(), notes.collect()))
        }
        None => Ok((bytes, Vec::new())),
    }
}

/// `name` is what a failure calls the file.
pub fn read(kind: Kind, name: &Phrase, bytes: &[u8]) -> Result<Reading, Failure> {
    Picture::decode(bytes)
        .and_then(|picture| puzzle_vision::read(kind, &picture, Guidance::default()))
        .map_err(|error| output::at(name, error.phrase()))
}

pub fn doubts(reading: &Reading) -> Option<Phrase> {
    let cells = reading.doubtful.iter().map(|[row, column]| format!("{row},{column}"));
    let cells = cells.collect::<Vec<_>>().join(" ");
    (!cells.is_empty()).then(|| phrase!("picture-doubts", cells))
}

//! Names for pieces that have none that text can hold.

use crate::klotski::Board;
use crate::notation::is_name;

/// More single letters than a board has pieces, from `A`.
pub(super) fn letters() -> impl Iterator<Item = String> {
    let alphabets = ['A'..='Z', 'a'..='z', 'α'..='ω', 'А'..='я'];
    alphabets.into_iter().flatten().map(String::from)
}

/// Each piece's name, or else an unused letter.
pub(super) fn writable(board: &Board) -> Vec<String> {
    let pieces = board.pieces();
    let mut unused = letters().filter(|letter| pieces.iter().all(|piece| piece.name() != letter));
    let name = |name: &str| match is_name(name) {
        true => name.to_owned(),
        false => unused.next().expect("there are more letters than pieces"),
    };
    pieces.iter().map(|piece| piece.name()).map(name).collect()
}

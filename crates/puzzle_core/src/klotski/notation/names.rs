//! Names for pieces that have none that text can hold.

use crate::klotski::{Board, Piece};
use crate::notation::is_name;

/// More single letters than a board has pieces, from `A`.
pub(super) fn letters() -> impl Iterator<Item = String> {
    let alphabets = ['A'..='Z', 'a'..='z', 'α'..='ω', 'А'..='я'];
    alphabets.into_iter().flatten().map(String::from)
}

/// In board text, every cell of these is a piece of its own.
pub(super) const SOLDIERS: [&str; 2] = ["卒", "兵"];

/// Each piece's name, or else an unused letter.
pub(super) fn in_codes(board: &Board) -> Vec<String> {
    keeping(board, |piece| is_name(piece.name()))
}

/// As [`in_codes`], but a larger piece does not keep a soldier's name.
pub(super) fn in_text(board: &Board) -> Vec<String> {
    keeping(board, |piece| {
        is_name(piece.name()) && (piece.shape().len() == 1 || !SOLDIERS.contains(&piece.name()))
    })
}

fn keeping(board: &Board, keeps_name: impl Fn(&Piece) -> bool) -> Vec<String> {
    let pieces = board.pieces();
    let mut unused = letters().filter(|letter| pieces.iter().all(|piece| piece.name() != letter));
    let name = |piece: &Piece| match keeps_name(piece) {
        true => piece.name().to_owned(),
        false => unused.next().expect("there are more letters than pieces"),
    };
    pieces.iter().map(name).collect()
}

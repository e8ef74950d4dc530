//! Why a set that has been copied cannot be solved: the small change that would mend it.

use puzzle_core::klotski::{self, Answer, Board, Game, Metric, Piece};
use puzzle_core::teaching::{Mark, Remark};
use puzzle_core::{Budget, Cell};

use crate::prelude::*;

pub(super) fn obstacle(game: &Game, budget: &Budget) -> Option<Remark> {
    let answer = |game: &Game| klotski::solve(game, Metric::Moves, budget).answer;
    if answer(game) != Answer::Unsolvable {
        return None;
    }
    let board = game.board();
    let open = board.size().cells().filter(|&cell| board.piece_at(cell).is_none()).count();
    if open < 2 {
        return Some(phrase!("klotski-slip-crowded", open).into());
    }
    let mends = |(_, changes): &(&str, Vec<(usize, Piece)>)| {
        let mut pieces = board.pieces().to_vec();
        changes.iter().for_each(|(index, piece)| pieces[*index] = piece.clone());
        Board::new(board.ground().clone(), pieces).is_ok_and(|it| {
            !it.is_solved() && matches!(answer(&Game::new(it)), Answer::Solved { .. })
        })
    };
    Some(match likely_slips(board).into_iter().take_while(|_| !budget.is_cancelled()).find(mends) {
        Some((key, changes)) => Remark::new(
            phrase!(key),
            changes
                .iter()
                .map(|(index, piece)| Mark::new(board.pieces()[*index].cells(), piece.cells())),
        ),
        None => phrase!("klotski-slip-unknown").into(),
    })
}

/// Each with the key of its text, and the pieces that it changes. The likeliest come first.
fn likely_slips(board: &Board) -> Vec<(&'static str, Vec<(usize, Piece)>)> {
    let pieces = || board.pieces().iter().enumerate();
    let is_domino = |piece: &Piece| piece.shape().len() == 2;
    let turned = |piece: &Piece, place: Cell| {
        Piece::new(
            piece.name(),
            piece.shape().iter().map(|it| Cell::new(place.row + it.column, place.column + it.row)),
        )
    };
    let mut slips = Vec::new();
    // Two generals side by side, who lie the other way in the same square.
    for (index, piece) in pieces().filter(|(_, it)| is_domino(it)) {
        let Cell { row, column } = piece.place();
        let [beside, below] = [Cell::new(row, column + 1), Cell::new(row + 1, column)];
        let (now, then) = if piece.width() == 1 { (beside, below) } else { (below, beside) };
        let pair = pieces().find(|(_, it)| it.place() == now && it.shape() == piece.shape());
        slips.extend(pair.map(|(other, it)| {
            (
                "klotski-slip-turned",
                vec![(index, turned(piece, piece.place())), (other, turned(it, then))],
            )
        }));
    }
    // Two neighbours that have changed places.
    for ((index, piece), (other, it)) in
        pieces().flat_map(|one| pieces().map(move |other| (one, other)))
    {
        let (Cell { row, column }, is_unlike) = (piece.place(), piece.shape() != it.shape());
        let behind = match it.place() {
            place if place == Cell::new(row + piece.height(), column) => {
                Cell::new(row + it.height(), column)
            }
            place if place == Cell::new(row, column + piece.width()) => {
                Cell::new(row, column + it.width())
            }
            _ => continue,
        };
        slips.extend(is_unlike.then(|| {
            (
                "klotski-slip-swapped",
                vec![
                    (index, piece.clone().with_place(behind)),
                    (other, it.clone().with_place(piece.place())),
                ],
            )
        }));
    }
    // One piece that belongs in the empty cells.
    for (index, piece) in pieces() {
        let moved = board.size().cells().flat_map(|place| {
            [piece.clone().with_place(place)]
                .into_iter()
                .chain(is_domino(piece).then(|| turned(piece, place)))
        });
        let is_free = |moved: &Piece| {
            moved != piece
                && moved.cells().all(|cell| {
                    board.size().contains(cell) && board.piece_at(cell).is_none_or(|it| it == index)
                })
        };
        slips.extend(
            moved.filter(is_free).map(|moved| ("klotski-slip-moved", vec![(index, moved)])),
        );
    }
    slips
}

//! Why a move is made.

use super::names::{Names, bearing, both};
use super::trace::Trace;
use crate::Words;
use crate::klotski::{Board, Move};
use crate::teaching::words;

/// A reason that lies further ahead than this is of no use to a person.
const HORIZON: usize = 12;

/// Why the first move of `line` is made; empty if nothing within the horizon says.
pub(in crate::klotski) fn reason(board: &Board, line: &[Move], names: &Names) -> Words {
    let trace = Trace::new(board, &line[..line.len().min(HORIZON)]);
    let Some(&Move { piece: mover, .. }) = trace.line.first() else { return Words::default() };
    match (trace.distance(mover, 0), trace.distance(mover, 1)) {
        _ if trace.is_solved(1) => return words!("That wins.", "这一步就过关了。"),
        (_, Some(0)) => return words!("That puts it on its goal.", "它就到终点了。"),
        (before, after) if after < before && names.has_exit => {
            return words!("That takes him nearer the exit.", "离出口更近了。");
        }
        _ => {}
    }
    let Some(next) = follower(&trace, 0) else {
        return match closer(&trace).map(|index| names.mention(trace.line[index].piece)) {
            Some((piece, name)) => {
                words!("It must go before {piece} blocks the way.", "趁{name}还没挡路，先走过去。")
            }
            None => Words::default(),
        };
    };
    let going = |index: usize| {
        let piece = trace.line[index].piece;
        (names.mention(piece), bearing(trace.place(piece, index), trace.place(piece, index + 1)))
    };
    // Room for a small piece is only a means, so the chain is followed to a large one.
    let is_large = |&index: &usize| {
        let piece = trace.piece(trace.line[index].piece);
        piece.shape().len() > 1 || piece.goal().is_some()
    };
    let large = std::iter::successors(Some(next), |&index| follower(&trace, index)).find(is_large);
    let large = large.filter(|&index| trace.line[index].piece != mover).unwrap_or(next);
    let ((piece, name), bearing) = going(large);
    let (way, side) = both(&bearing);
    if large == next {
        return words!(
            "That makes room for {piece} to go {way}.",
            "腾出位置，好让{name}向{side}走。"
        );
    }
    let ((small, little), _) = going(next);
    words!(
        "That makes room for {small}, and in turn for {piece} to go {way}.",
        "先给{little}腾出位置，随后{name}才能向{side}走。",
    )
}

/// The moves after the one at `index`, until its piece moves again.
fn meanwhile(trace: &Trace, index: usize) -> std::ops::Range<usize> {
    index + 1..index + 1 + trace.rest_after(index)
}

/// The first later move that needs a cell which the move at `index` left.
fn follower(trace: &Trace, index: usize) -> Option<usize> {
    let vacated = trace.vacated(index);
    meanwhile(trace, index).find(|&later| trace.swept(later).iter().any(|it| vacated.contains(it)))
}

/// The first later move that ends on the way which the first move took.
fn closer(trace: &Trace) -> Option<usize> {
    let way = trace.swept(0);
    meanwhile(trace, 0).find(|&later| {
        let piece = trace.line[later].piece;
        trace.piece(piece).cells_at(trace.place(piece, later + 1)).any(|cell| way.contains(&cell))
    })
}

//! Why a move is made.

use super::names::{Names, bearing};
use super::trace::Trace;
use crate::klotski::{Board, Move};
use crate::phrase;
use crate::teaching::Remark;

/// A reason that lies further ahead than this is of no use to a person.
const HORIZON: usize = 12;

/// Why the first move of `line` is made, if anything within the horizon says.
pub(in crate::klotski) fn reason(board: &Board, line: &[Move], names: &Names) -> Option<Remark> {
    let trace = Trace::new(board, &line[..line.len().min(HORIZON)]);
    let mover = trace.line.first()?.piece;
    match (trace.distance(mover, 0), trace.distance(mover, 1)) {
        _ if trace.is_solved(1) => return Some(phrase!("klotski-reason-wins").into()),
        (_, Some(0)) => return Some(phrase!("klotski-reason-on-goal").into()),
        (before, after) if after < before && names.has_exit => {
            return Some(phrase!("klotski-reason-nearer").into());
        }
        _ => {}
    }
    let mention = |index: usize| names.mention(trace.line[index].piece);
    let Some(next) = follower(&trace, 0) else {
        let closer = closer(&trace)?;
        let words = phrase!("klotski-reason-in-time", piece = mention(closer));
        return Some(Remark::new(words, [trace.mark(trace.line[closer].piece, 0)]));
    };
    // Room for a small piece is only a means, so the chain is followed to a large one.
    let is_large = |&index: &usize| {
        let piece = trace.piece(trace.line[index].piece);
        piece.shape().len() > 1 || piece.goal().is_some()
    };
    let large = std::iter::successors(Some(next), |&index| follower(&trace, index)).find(is_large);
    let large = large.filter(|&index| trace.line[index].piece != mover).unwrap_or(next);
    let other = trace.line[large].piece;
    let way = bearing(trace.place(other, large), trace.place(other, large + 1));
    // One that must move in between does not go there from where it stands.
    let waits = trace.place(other, large) == trace.place(other, 0);
    let words = phrase!("klotski-reason-room", piece = mention(large), way, moves = large);
    Some(Remark::new(words, [trace.mark(other, if waits { large + 1 } else { 0 })]))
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

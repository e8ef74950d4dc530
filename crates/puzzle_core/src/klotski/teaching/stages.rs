//! The title and the sentence of each stage.

use std::cmp::Reverse;
use std::ops::Range;

use super::cuts::split;
use super::names::{Names, bearing, region};
use super::opening;
use super::trace::{Trace, apart};
use crate::klotski::{Board, Move};
use crate::teaching::{Remark, Stage};
use crate::{Phrase, phrase};

/// The pieces that a sentence places, besides the one that ends the stage.
const MOST_NAMED: usize = 2;

pub(in crate::klotski) fn stages(board: &Board, line: &[Move], names: &Names) -> Vec<Stage> {
    let trace = Trace::new(board, line);
    let passings = trace.passings();
    let stage = |moves: Range<usize>| {
        let passed = passings.iter().find(|(index, _)| moves.contains(index));
        let teller = Teller { trace: &trace, names, moves: moves.clone() };
        Stage::new(moves, teller.title(passed.map(|&(_, bar)| bar)), teller.aim())
    };
    let Some(cuts) = opening::stages(&trace) else {
        return split(&trace).into_iter().map(stage).collect();
    };
    cuts.into_iter()
        .map(|(number, moves)| Stage { title: opening::title(number), ..stage(moves) })
        .collect()
}

/// What `moves` still have to do, with only the pieces that it names marked.
pub(in crate::klotski) fn aim(board: &Board, moves: &[Move], names: &Names) -> Option<Remark> {
    let trace = Trace::new(board, moves);
    let end = Some(trace.line.len()).filter(|&end| end > 0)?;
    let teller = Teller { trace: &trace, names, moves: 0..end };
    let named = teller.travellers().into_iter().chain([teller.closer()]);
    Some(Remark::new(teller.aim(), named.map(|piece| trace.mark(piece, end))))
}

struct Teller<'a> {
    trace: &'a Trace<'a>,
    names: &'a Names,
    moves: Range<usize>,
}

impl Teller<'_> {
    /// The piece whose move ends the stage.
    fn closer(&self) -> usize {
        self.trace.line[self.moves.end - 1].piece
    }

    fn last_bearing(&self) -> Phrase {
        let place = |made| self.trace.place(self.closer(), made);
        bearing(place(self.moves.end - 1), place(self.moves.end))
    }

    fn region(&self, piece: usize, made: usize) -> Phrase {
        region(self.trace.board, self.trace.piece(piece), self.trace.place(piece, made))
    }

    fn changes_region(&self, piece: usize) -> bool {
        self.region(piece, self.moves.start) != self.region(piece, self.moves.end)
    }

    /// Whether one that goes by the same name is already in the region that `piece` is going to.
    fn is_stood_in_for(&self, piece: usize) -> bool {
        let wanted = (self.names.mention(piece), self.region(piece, self.moves.end));
        let now = |other| (self.names.mention(other), self.region(other, self.moves.start));
        (0..self.trace.board.pieces().len()).any(|other| now(other) == wanted)
    }

    fn title(&self, passed: Option<usize>) -> Phrase {
        let (closer, end) = (self.closer(), self.moves.end);
        let piece = self.names.label(closer);
        match (passed, self.trace.distance(closer, end)) {
            _ if self.trace.is_solved(end) && self.names.has_exit => {
                phrase!("klotski-stage-escapes", piece)
            }
            (_, Some(0)) => phrase!("klotski-stage-home", piece),
            (Some(bar), _) => {
                let (piece, mention) = (self.names.label(bar), self.names.mention(bar));
                phrase!("klotski-stage-past", piece, mention)
            }
            _ if self.changes_region(closer) => {
                phrase!("klotski-stage-to-region", piece, region = self.region(closer, end))
            }
            _ => phrase!("klotski-stage-way", piece, way = self.last_bearing()),
        }
    }

    fn aim(&self) -> Phrase {
        let (ending, travellers) = (self.ending(), self.travellers());
        let placing = |&piece: &usize| {
            let region = self.region(piece, self.moves.end);
            phrase!("klotski-placing", piece = self.names.mention(piece), region)
        };
        let placings =
            Phrase::list(phrase!("klotski-between-placings"), travellers.iter().map(placing));
        match self.moves.len() {
            1 => phrase!("klotski-aim-one-move", ending),
            _ if travellers.is_empty() => phrase!("klotski-aim-make-room", ending),
            _ => phrase!("klotski-aim-bring", placings, ending),
        }
    }

    /// The last move of the stage, as a clause.
    fn ending(&self) -> Phrase {
        let (closer, end) = (self.closer(), self.moves.end);
        let piece = self.names.mention(closer);
        match self.trace.distance(closer, end) {
            Some(0) if self.names.has_exit => phrase!("klotski-ending-out", piece),
            Some(0) => phrase!("klotski-ending-on-goal", piece),
            None if self.changes_region(closer) => {
                phrase!("klotski-ending-to-region", piece, region = self.region(closer, end))
            }
            _ => phrase!("klotski-ending-way", piece, way = self.last_bearing()),
        }
    }

    /// The other pieces that change the picture most, in the order in which they arrive.
    fn travellers(&self) -> Vec<usize> {
        let trace = self.trace;
        let weight = |piece: usize| {
            let cells = trace.piece(piece).shape().len();
            let way =
                apart(trace.place(piece, self.moves.start), trace.place(piece, self.moves.end));
            (cells > 1, cells * way)
        };
        let mut pieces: Vec<usize> = (0..trace.board.pieces().len())
            .filter(|&piece| {
                piece != self.closer() && self.changes_region(piece) && !self.is_stood_in_for(piece)
            })
            .collect();
        pieces.sort_by_key(|&piece| Reverse(weight(piece)));
        // "A soldier to the top and a soldier to the top" says it twice.
        pieces.dedup_by_key(|piece| {
            (self.names.mention(*piece), self.region(*piece, self.moves.end))
        });
        pieces.truncate(MOST_NAMED);
        pieces.sort_by_key(|&piece| self.moves.clone().rfind(|&it| trace.line[it].piece == piece));
        pieces
    }
}

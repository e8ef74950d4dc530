//! The title and the sentence of each stage.

use std::cmp::Reverse;
use std::ops::Range;

use super::cuts::split;
use super::names::{Names, bearing, both, capitalised, region};
use super::trace::{Trace, apart};
use crate::Words;
use crate::klotski::{Board, Move};
use crate::teaching::{Stage, words};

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
    split(&trace).into_iter().map(stage).collect()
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

    fn last_bearing(&self) -> Words {
        let place = |made| self.trace.place(self.closer(), made);
        bearing(place(self.moves.end - 1), place(self.moves.end))
    }

    fn region(&self, piece: usize, made: usize) -> (&'static str, &'static str) {
        region(self.trace.board, self.trace.piece(piece), self.trace.place(piece, made))
    }

    fn changes_region(&self, piece: usize) -> bool {
        self.region(piece, self.moves.start) != self.region(piece, self.moves.end)
    }

    fn title(&self, passed: Option<usize>) -> Words {
        let (closer, bearing) = (self.closer(), self.last_bearing());
        let ((piece, name), (way, side)) = (both(self.names.label(closer)), both(&bearing));
        let is_solved = self.trace.is_solved(self.moves.end);
        match (passed, self.trace.distance(closer, self.moves.end)) {
            _ if is_solved && self.names.has_exit => words!("{piece} escapes", "{name}出关"),
            (_, Some(0)) => words!("{piece} home", "{name}到位"),
            (Some(bar), _) => {
                let (bar, name) = (self.names.mention(bar).0, self.names.label(bar).chinese());
                words!("Past {bar}", "绕过{name}")
            }
            _ if self.changes_region(closer) => {
                let (region, place) = self.region(closer, self.moves.end);
                let region = region.trim_start_matches("the ");
                words!("{piece} to {region}", "{name}到{place}")
            }
            _ => words!("{piece} {way}", "{name}{side}移"),
        }
    }

    fn aim(&self) -> Words {
        let ending = self.ending();
        let (ending, last) = both(&ending);
        let placing = |piece: usize| {
            let ((piece, name), (region, place)) =
                (self.names.mention(piece), self.region(piece, self.moves.end));
            (format!("{piece} to {region}"), format!("{name}调到{place}"))
        };
        let (english, chinese): (Vec<_>, Vec<_>) =
            self.travellers().into_iter().map(placing).unzip();
        let (placings, first) = (english.join(" and "), chinese.join("、"));
        match self.moves.len() {
            1 => Words::new(capitalised(ending) + ".", format!("{last}。")),
            _ if english.is_empty() => {
                words!("Make room, then {ending}.", "先腾出位置，再{last}。")
            }
            _ => words!("Bring {placings}, then {ending}.", "先把{first}，再{last}。"),
        }
    }

    /// The last move of the stage, as a clause.
    fn ending(&self) -> Words {
        let (closer, bearing) = (self.closer(), self.last_bearing());
        let ((piece, name), (way, side)) = (self.names.mention(closer), both(&bearing));
        match self.trace.distance(closer, self.moves.end) {
            Some(0) if self.names.has_exit => words!("lead {piece} out", "送{name}出关"),
            Some(0) => words!("slide {piece} onto its goal", "把{name}送到终点"),
            None if self.changes_region(closer) => {
                let (region, place) = self.region(closer, self.moves.end);
                words!("move {piece} to {region}", "让{name}走到{place}")
            }
            _ => words!("move {piece} {way}", "让{name}向{side}走"),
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
            .filter(|&piece| piece != self.closer() && self.changes_region(piece))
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

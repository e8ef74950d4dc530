//! The six stages of Blade and Steed, as a teacher would split and name them.

use std::ops::Range;

use super::trace::Trace;
use crate::{Phrase, phrase};

/// Where each ends: `C` is Cao Cao, `U` an upright general, `L` a lying one and `s` a soldier.
const ENDS: [&str; 6] = [
    "UCCU/UCCU/..ss/LLUU/ssUU",
    "U.CC/U.CC/sUUU/sUUU/LLss",
    "s..U/sCCU/sCCU/UUsU/UULL",
    "ssUU/UsUU/U.CC/U.CC/UsLL",
    "UUsU/UUsU/CC.U/CC.U/ssLL",
    "UUUU/UUUU/ssLL/.CCs/.CCs",
];
/// A line that takes longer to come to one of them is not following these stages.
const LONGEST_STAGE: usize = 20;

/// Each stage that the line has still to finish, with its number, if it goes this way or its mirror image.
pub(super) fn stages(trace: &Trace) -> Option<Vec<(usize, Range<usize>)>> {
    let size = trace.board.size();
    if (size.width(), size.height()) != (4, 5) {
        return None;
    }
    let (mut stages, mut start) = (Vec::<(usize, Range<usize>)>::new(), 0);
    for made in 1..=trace.line.len() {
        let picture = picture(trace, made);
        let mirrored = picture.each_ref().map(|row| row.chars().rev().collect::<String>());
        let number = (1..)
            .zip(ENDS)
            .find(|(_, end)| *end == picture.join("/") || *end == mirrored.join("/"));
        match (number, stages.last()) {
            (Some((number, _)), Some((last, _))) if number != last + 1 => return None,
            (Some((number, _)), _) => {
                stages.push((number, std::mem::replace(&mut start, made)..made))
            }
            (None, _) if made - start > LONGEST_STAGE => return None,
            (None, _) => {}
        }
    }
    (start == trace.line.len()).then_some(stages)
}

fn picture(trace: &Trace, made: usize) -> [String; 5] {
    let mut rows = [['.'; 4]; 5];
    for (index, piece) in trace.board.pieces().iter().enumerate() {
        let mark = match (piece.width(), piece.height(), piece.shape().len()) {
            (2, 2, 4) => 'C',
            (1, 2, _) => 'U',
            (2, 1, _) => 'L',
            (1, 1, _) => 's',
            _ => '?',
        };
        piece
            .cells_at(trace.place(index, made))
            .for_each(|cell| rows[cell.row][cell.column] = mark);
    }
    rows.map(String::from_iter)
}

pub(super) fn title(number: usize) -> Phrase {
    phrase!(format!("klotski-opening-{number}"))
}

/// How to think of the stage.
pub(super) fn idea(number: usize) -> Phrase {
    phrase!(format!("klotski-opening-{number}-idea"))
}

//! Texts that hold more than one board.

use std::slice;

use super::board::one_board;
use super::lines::{Line, Role};
use crate::notation::fault::{ReadFault, ReadingNote};
use crate::notation::{Level, Notation, ReadError, share_code};

/// The lines of each board of `text`; of one, if it has none.
pub(in crate::notation) fn each_board<P: Notation>(text: &str) -> Vec<Vec<Line>> {
    let lines: Vec<Line> = Line::all::<P>(text).collect();
    let (mut boards, mut waiting) = (Vec::<Vec<Line>>::new(), Vec::new());
    let mut paragraphs = paragraphs(&lines).peekable();
    while let Some(paragraph) = paragraphs.next() {
        let has_board = paragraph.iter().any(Line::is_filled)
            && !paragraphs.peek().is_some_and(|next| is_heading_of::<P>(paragraph, next));
        let adds_keys = filled(paragraph).next().is_none() && has_keys(paragraph);
        match boards.last_mut() {
            Some(last) if adds_keys && !has_keys(last) => last.extend_from_slice(paragraph),
            _ => waiting.extend_from_slice(paragraph),
        }
        if has_board {
            boards.extend(by_lines::<P>(&std::mem::take(&mut waiting)));
        }
    }
    match boards.last_mut() {
        Some(last) => last.append(&mut waiting),
        None => boards.push(waiting),
    }
    // Keys above the first board are for all of them, unless others have their own.
    let (first, rest) = boards.split_at_mut(1);
    let heading = first[0].iter().take_while(|line| !line.is_filled()).filter(|line| is_key(line));
    if heading.clone().count() <= P::KEYS.len() + 1 && !rest.iter().any(|board| has_keys(board)) {
        rest.iter_mut().for_each(|board| _ = board.splice(..0, heading.clone().cloned()));
    }
    boards
}

/// Reads a text that should hold one board. Two are an error, and what just might be two has a note.
pub(in crate::notation) fn only_board<P: Notation>(
    text: &str,
    overrides: &[(String, String)],
) -> Result<Level<P>, ReadError> {
    let lines = Line::of_one_board::<P>(text)?;
    let second_of = |parts: Vec<Vec<Line>>| {
        let start = |part: &Vec<Line>| {
            let first = filled(part).next()?;
            let is_whole = filled(part).nth(1).is_some() || holds_board::<P>(first);
            (is_whole && one_board::<P>(part, overrides).is_ok()).then_some(first.number)
        };
        (parts.len() > 1).then(|| parts.iter().filter_map(start).nth(1))?
    };
    if filled(&lines).any(|line| share_code::is_in(&line.text)) {
        return one_board(&lines, overrides);
    } else if let Some(second) = second_of(paragraphs(&lines).flat_map(by_lines::<P>).collect()) {
        return Err(ReadFault::SecondBoard.on_line(second));
    }
    // A comment or a key between rows parts them less plainly than a blank line does.
    let rows: Vec<Line> = filled(&lines).cloned().collect();
    let runs = rows.chunk_by(|line, next| line.number + 1 == next.number).map(<[Line]>::to_vec);
    let note = second_of(runs.collect()).map(ReadingNote::ReadAsOne);
    Ok(one_board(&lines, overrides)?.with_reading_notes(note))
}

fn filled(lines: &[Line]) -> impl Iterator<Item = &Line> {
    lines.iter().filter(|line| line.is_filled())
}

/// A name is not shared, and says nothing of where a board's other keys stand.
fn is_key(line: &Line) -> bool {
    matches!(line.role, Role::Key(key) if key != "name")
}

fn has_keys(lines: &[Line]) -> bool {
    lines.iter().any(is_key)
}

/// The runs of lines between blank ones. A line of tabs is a spreadsheet's row.
fn paragraphs(lines: &[Line]) -> impl Iterator<Item = &[Line]> {
    lines.split(|line| line.role == Role::Blank && !line.is_spacer()).filter(|run| !run.is_empty())
}

/// Whether `paragraph` is one line that changes nothing of the board below it.
fn is_heading_of<P: Notation>(paragraph: &[Line], next: &[Line]) -> bool {
    let [line] = filled(paragraph).collect::<Vec<_>>()[..] else { return false };
    let cells = |lines: &[Line]| one_board::<P>(lines, &[]).ok().map(|level| level.cells());
    !holds_board::<P>(line)
        && cells(&[paragraph, next].concat()).is_some_and(|it| cells(next) == Some(it))
}

/// Whether `line` is a whole board: a code, rows with slashes between them, or one of a set size.
fn holds_board<P: Notation>(line: &Line) -> bool {
    let text = line.text.trim();
    let is_long_enough = |&(width, height): &(usize, usize)| text.chars().count() >= width * height;
    let has_rows = |level: Level<P>| level.cells().size().height() > 1;
    line.is_filled()
        && (share_code::is_in(text)
            || P::is_plainly_outside(text)
            || (text.contains('/') && !text.starts_with('/') && !text.ends_with('/'))
            || (P::ONE_LINE_SIZES.iter().any(is_long_enough)
                && one_board(slice::from_ref(line), &[]).is_ok_and(has_rows)))
}

/// If two of `lines` are whole boards, each is a board or the title of one. Otherwise all are one.
fn by_lines<P: Notation>(lines: &[Line]) -> Vec<Vec<Line>> {
    if filled(lines).nth(1).is_none()
        || lines.iter().filter(|line| holds_board::<P>(line)).nth(1).is_none()
    {
        return vec![lines.to_vec()];
    }
    let keys_lead = lines.iter().find(|line| is_key(line) || line.is_filled()).is_some_and(is_key);
    let (mut boards, mut waiting) = (Vec::<Vec<Line>>::new(), Vec::new());
    for (index, line) in lines.iter().enumerate() {
        match boards.last_mut() {
            Some(last) if is_key(line) && !keys_lead => last.push(line.clone()),
            _ => waiting.push(line.clone()),
        }
        let is_heading = |next| is_heading_of::<P>(slice::from_ref(line), slice::from_ref(next));
        if line.is_filled() && !filled(&lines[index + 1..]).next().is_some_and(is_heading) {
            boards.push(std::mem::take(&mut waiting));
        }
    }
    boards.last_mut().into_iter().for_each(|last| last.append(&mut waiting));
    boards
}
